/** What pressure does to a body. No dice are rolled here: a death follows from where someone stood, and for how long. */
import { TICK_SECONDS } from '#shared/clock';
import { DEATH_LIMIT, PEOPLE_PER_TILE } from '#shared/danger';
import { tileOfPerson } from '../crowd/people';
import type { World } from '../world';
import { removeAttendee } from './attendee';

const HARM = {
  /** Someone is injured after this many times their stamina on a Dangerous tile. */
  injuredAfterStaminas: 3,
  /** A crush injures this many times as fast. */
  crushFactor: 3,
  /** Off a Dangerous tile, a second's rest undoes this many seconds of crush. */
  breathRegained: 1,
  recoverySeconds: 240,
} as const;

function die(world: World, person: number, tile: number): void {
  const { festival } = world;
  removeAttendee(world, person);
  festival.deathCount++;
  festival.today.deaths++;
  festival.deaths.push({ tile, time: world.time });
  world.events.push({ type: 'personDied', tile });
}

export function sufferPressure(world: World): void {
  const { festival } = world;
  const { people } = world.crowd;
  const { crushedSeconds, staminaSeconds, hurt, injured } = people.columns;
  for (let person = people.count - 1; person >= 0; person--) {
    const tile = tileOfPerson(people, person);
    const pressure = people.occupancy[tile];
    if (pressure >= PEOPLE_PER_TILE.crush) crushedSeconds[person] += TICK_SECONDS;
    else if (crushedSeconds[person] > 0 && pressure < PEOPLE_PER_TILE.dangerous) {
      crushedSeconds[person] = Math.max(0, crushedSeconds[person] - TICK_SECONDS * HARM.breathRegained);
    }
    if (pressure < PEOPLE_PER_TILE.dangerous) continue;

    const harm = TICK_SECONDS * (pressure >= PEOPLE_PER_TILE.crush ? HARM.crushFactor : 1);
    hurt[person] = Math.min(1, hurt[person] + harm / (staminaSeconds[person] * HARM.injuredAfterStaminas));
    if (hurt[person] === 1 && !injured[person]) {
      injured[person] = 1;
      festival.today.injuries++;
    }
    if (crushedSeconds[person] >= staminaSeconds[person]) {
      die(world, person, tile);
      if (festival.deathCount === DEATH_LIMIT) return;
    }
  }
}

/** One second's healing without first aid. */
export function recoverInTheOpen({ crowd: { people } }: World, person: number): void {
  const { hurt, injured } = people.columns;
  if (hurt[person] === 0 || people.occupancy[tileOfPerson(people, person)] >= PEOPLE_PER_TILE.dangerous) return;
  hurt[person] = Math.max(0, hurt[person] - 1 / HARM.recoverySeconds);
  if (hurt[person] === 0) injured[person] = 0;
}
