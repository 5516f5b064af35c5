/** What pressure does to a body. No dice are rolled for a death: it follows from where someone stood, and for how long. */

import { chance } from '#main/simulation/core/random';
import { tileOfPerson } from '#main/simulation/crowd/people';
import { TICK_SECONDS } from '#shared/clock';
import { DEATH_LIMIT, PEOPLE_PER_TILE } from '#shared/content/danger';
import { removeAttendee } from '../people/attendee';
import type { FestivalWorld } from '../world';

const HARM = {
  /** Someone is injured after this many times their stamina on a Dangerous tile. */
  injuredAfterStaminas: 3,
  /** A crush injures this many times as fast. */
  crushFactor: 3,
  /** Off a Dangerous tile, a second's rest undoes this many seconds of crush. */
  breathRegained: 1,
  /** How long an injury takes to heal without first aid. */
  recoverySeconds: 240,
  /** The chance each second of a blister or a sting that wants first aid, and what a heat wave multiplies it by. */
  mishapChance: 0.00006,
  mishapHeatFactor: 1.6,
} as const;

function die(world: FestivalWorld, person: number, tile: number): void {
  const { festival } = world;
  removeAttendee(world, person);
  festival.deathCount++;
  festival.today.deaths++;
  festival.deaths.push({ tile, time: world.time });
  world.events.push({ type: 'personDied', tile });
}

/** One tick on a Dangerous tile, or of getting their breath back after one. Says whether it has killed them. */
function endure({ festival, crowd: { people } }: FestivalWorld, person: number): boolean {
  const { crushedSeconds, staminaSeconds, hurt, injured } = people.columns;
  const pressure = people.occupancy[tileOfPerson(people, person)];
  if (pressure < PEOPLE_PER_TILE.dangerous) {
    crushedSeconds[person] = Math.max(0, crushedSeconds[person] - TICK_SECONDS * HARM.breathRegained);
    return false;
  }
  const isCrush = pressure >= PEOPLE_PER_TILE.crush;
  if (isCrush) crushedSeconds[person] += TICK_SECONDS;
  const harm = TICK_SECONDS * (isCrush ? HARM.crushFactor : 1);
  hurt[person] = Math.min(1, hurt[person] + harm / (staminaSeconds[person] * HARM.injuredAfterStaminas));
  if (hurt[person] === 1 && !injured[person]) {
    injured[person] = 1;
    festival.today.injuries++;
  }
  return crushedSeconds[person] >= staminaSeconds[person];
}

export function sufferPressure(world: FestivalWorld): void {
  const { people, kernels } = world.crowd;
  for (
    let place = kernels.run.listPressed(people.count, people.columns.crushedSeconds.byteOffset) - 1;
    place >= 0;
    place--
  ) {
    const person = kernels.scratch.listed[place];
    if (!endure(world, person)) continue;
    die(world, person, tileOfPerson(people, person));
    if (world.festival.deathCount === DEATH_LIMIT) return;
  }
}

/** One second's bad luck. It never kills. */
export function riskMishap({ crowd, festival }: FestivalWorld, person: number, isHot: boolean): void {
  if (!chance(festival.random.attendees, HARM.mishapChance * (isHot ? HARM.mishapHeatFactor : 1))) return;
  const { hurt, injured } = crowd.people.columns;
  hurt[person] = injured[person] = 1;
}

/** One second's healing without first aid. */
export function recoverInTheOpen({ crowd: { people } }: FestivalWorld, person: number): void {
  const { hurt, injured } = people.columns;
  if (hurt[person] === 0 || people.occupancy[tileOfPerson(people, person)] >= PEOPLE_PER_TILE.dangerous) return;
  hurt[person] = Math.max(0, hurt[person] - 1 / HARM.recoverySeconds);
  if (hurt[person] === 0) injured[person] = 0;
}
