/** What pit teams and medics do for those in trouble. */

import { setDownOn } from '#main/simulation/crowd/crowd';
import { NOBODY, tileOfPerson } from '#main/simulation/crowd/people';
import { JOBS } from '#shared/content/crew';
import { PEOPLE_PER_TILE } from '#shared/content/danger';
import { MAX_ATTENDEES } from '#shared/content/progression';
import type { Team } from '#shared/festival/state';
import { tilesApart, tileUnder } from '#shared/grid';
import { Activity, Goal } from '../people/columns';
import { setGoal } from '../people/steering';
import type { FestivalWorld } from '../world';
import { handsOf, paceOf, reachOfTeam } from './hands';
import { tileBeforeVenue, venueNear } from './posts';

const RESCUES = {
  /** A pit team lifts one person over the barrier this often, and sets them down this far behind the stage's front. */
  pullSeconds: 4,
  behindMetres: 14,
  /** They come back no nearer than this. */
  backMetres: 20,
  /** It takes someone who has been in the press for this long, if nobody is worse off. */
  wiltingSeconds: 120,
  /** Medics treat someone from this near, in this long. */
  treatTiles: 2,
  treatSeconds: 3,
  /** They would walk this much further for someone who is down than for someone who is only hurt. */
  fallenFirstTiles: 30,
} as const;

/** Scratch space: everyone whom a team might help. */
const casualties = { people: new Int32Array(MAX_ATTENDEES), count: 0 };

export function findCasualties({ crowd: { people } }: FestivalWorld): void {
  const { isDown, injured, crushedSeconds, swelterSeconds } = people.columns;
  casualties.count = 0;
  for (let person = 0; person < people.count; person++) {
    if (
      isDown[person] ||
      injured[person] ||
      crushedSeconds[person] > 0 ||
      swelterSeconds[person] > RESCUES.wiltingSeconds
    ) {
      casualties.people[casualties.count++] = person;
    }
  }
}

/** The casualty within a team's reach who has the greatest urgency, if that is above 0. */
function mostUrgent(world: FestivalWorld, team: Team, urgencyOf: (person: number) => number): number {
  const [{ people }, reach] = [world.crowd, reachOfTeam(world, team)];
  let [worst, most] = [NOBODY, 0];
  for (let index = 0; index < casualties.count; index++) {
    const person = casualties.people[index];
    if (tilesApart(tileOfPerson(people, person), team.post) > reach) continue;
    const urgency = urgencyOf(person);
    if (urgency > most) [worst, most] = [person, urgency];
  }
  return worst;
}

/** A team whose leader has a name is cheered for the first person whom it helps each day. */
function credit(world: FestivalWorld, team: Team, tile: number): void {
  const name = handsOf(world, team)?.names.at(0);
  if (team.rescues++ === 0 && name)
    world.events.push({ type: 'firstRescue', name, isFromPit: team.job === 'pit', tile });
  world.festival.today.rescues++;
}

/** Gets someone on their feet, and out of the press to a tile if they are in one. */
function rescue(world: FestivalWorld, team: Team, person: number, refuge: number): void {
  const { people } = world.crowd;
  const { isDown, risingSeconds, crushedSeconds, swelterSeconds, pressure, eager, backMetres } = people.columns;
  isDown[person] = risingSeconds[person] = crushedSeconds[person] = swelterSeconds[person] = 0;
  credit(world, team, tileOfPerson(people, person));
  const isSafe = (tile: number): boolean => people.occupancy[tile] < PEOPLE_PER_TILE.warning;
  if (isSafe(tileOfPerson(people, person)) || !isSafe(refuge)) return;
  eager[person] = pressure[person] = 0;
  backMetres[person] = RESCUES.backMetres;
  setGoal(world, person, Goal.roam);
  setDownOn(world.crowd, person, refuge);
}

/** One second in the pit. */
export function workThePit(world: FestivalWorld, team: Team): void {
  if (++team.workSeconds * paceOf(world, team) < RESCUES.pullSeconds) return;
  team.workSeconds = 0;
  const { isDown, crushedSeconds, swelterSeconds } = world.crowd.people.columns;
  const worst = mostUrgent(
    world,
    team,
    (person) =>
      isDown[person] * 10 +
      crushedSeconds[person] +
      Math.max(0, swelterSeconds[person] - RESCUES.wiltingSeconds) / 1000,
  );
  const stage =
    worst === NOBODY ? undefined : venueNear(world.venues.stageById.values(), team.post, JOBS.pit.reachTiles);
  if (!stage) return;
  const backstage = tileBeforeVenue(world, stage, -RESCUES.behindMetres);
  rescue(world, team, worst, world.venues.reachable[backstage] ? backstage : team.post);
}

/** One second for a team of medics. Returns the tile of their patient, or of their post if they have none. */
export function tendTheHurt(world: FestivalWorld, team: Team): number {
  const { people } = world.crowd;
  const { isDown, injured, hurt, activity } = people.columns;
  const here = tileUnder(team.x, team.z);
  const patient = mostUrgent(world, team, (person) => {
    if (!isDown[person] && (!injured[person] || activity[person] === Activity.beingServed)) return 0;
    return 1000 + isDown[person] * RESCUES.fallenFirstTiles - tilesApart(tileOfPerson(people, person), here);
  });
  if (patient === NOBODY) return team.post;
  const tile = tileOfPerson(people, patient);
  if (
    tilesApart(tile, here) <= RESCUES.treatTiles &&
    ++team.workSeconds * paceOf(world, team) >= RESCUES.treatSeconds
  ) {
    team.workSeconds = hurt[patient] = injured[patient] = 0;
    setGoal(world, patient, Goal.roam);
    rescue(world, team, patient, team.post);
  }
  return tile;
}
