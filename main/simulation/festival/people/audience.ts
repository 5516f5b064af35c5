/** Getting to a stage, and watching it. */

import { isOpenGround } from '#main/simulation/crowd/floor';
import { Pushing, Steering, tileOfPerson } from '#main/simulation/crowd/people';
import { TILE_METRES, tileUnder } from '#shared/grid';
import { leastBy } from '#shared/maths';
import type { Stage } from '../grounds/venues';
import { stateOf } from '../lineup/programme';
import type { StageSet } from '../state';
import type { FestivalWorld } from '../world';
import { Activity, Plan } from './columns';
import { followRoute } from './steering';

const AUDIENCE = {
  /** The audience area is a half-disc before the stage, with room for the set's crowd at this density. */
  density: 0.8,
  leastMetres: 14,
  /** Once watching, people can be jostled this far out of it and still be watching. */
  slackMetres: 2,
  /** The front row stands this far from the stage. */
  frontRowMetres: 0.25,
  /** What makes a spot in the audience less attractive, in tiles of walking: its distance from the stage, and its density. */
  costPerTileOut: 0.6,
  costPerDensity: 4,
  /** Someone has seen their act once they have watched it for this long. */
  seenAfterSeconds: 10,
} as const;

/** Directions from the stage's front, as steps out from it and along it. */
const SPOKES = [
  { before: 0, aside: -1 },
  { before: 0.7, aside: -0.7 },
  { before: 1, aside: 0 },
  { before: 0.7, aside: 0.7 },
  { before: 0, aside: 1 },
];

export const hasSeenTheirAct = ({ crowd }: FestivalWorld, person: number): boolean =>
  crowd.people.columns.watchedSeconds[person] >= AUDIENCE.seenAfterSeconds;

/** The radius of the half-disc that a set's audience fills. */
const reachOf = (set: StageSet | undefined): number =>
  Math.max(AUDIENCE.leastMetres, Math.sqrt((2 * (set?.crowd ?? 0)) / (Math.PI * AUDIENCE.density)));

function countAsSeen(world: FestivalWorld, person: number, set: StageSet): void {
  const { setId, watchedSeconds } = world.crowd.people.columns;
  if (setId[person] !== set.id || hasSeenTheirAct(world, person)) return;
  if (++watchedSeconds[person] === AUDIENCE.seenAfterSeconds) world.festival.today.sawTheirAct++;
}

/**
 * Walks the stage's route until inside its audience area, and from there makes for the nearest point of its front.
 * Most of the crowd comes through here every second, so the geometry is written out rather than called for.
 */
export function headForStage(world: FestivalWorld, person: number, stage: Stage, set: StageSet | undefined): void {
  const { people } = world.crowd;
  const { x, z, activity, route, pushing, injured, steering, targetX, targetZ } = people.columns;
  const { front, out, halfWidthMetres } = stage;
  const before = (x[person] - front.x) * out.x + (z[person] - front.z) * out.z;
  const aside = (z[person] - front.z) * out.x - (x[person] - front.x) * out.z;
  const nearestAside = Math.min(halfWidthMetres, Math.max(-halfWidthMetres, aside));
  const slack = activity[person] === Activity.watching ? AUDIENCE.slackMetres : 0;
  const reach = slack + reachOf(set);
  const inAudience =
    before > -slack && before * before + (aside - nearestAside) * (aside - nearestAside) < reach * reach;

  // A stage that is fenced off from the gates is out of sight as well as out of reach.
  if (inAudience && !(stage.cutOff && world.venues.reachable[tileOfPerson(people, person)])) {
    activity[person] = Activity.watching;
    route[person] = stage.route;
    steering[person] = Steering.watch;
    targetX[person] = front.x + out.x * AUDIENCE.frontRowMetres - out.z * nearestAside;
    targetZ[person] = front.z + out.z * AUDIENCE.frontRowMetres + out.x * nearestAside;
    if (set && stateOf(set, world.time) === 'performing') countAsSeen(world, person, set);
  } else {
    followRoute(world, person, stage.route);
  }
  if (set && set === stage.show && !injured[person]) pushing[person] = fervourOf(world, person, set);
}

/** Whether someone who came for another act joins a headliner's surge. The same share do as of the headliner's own fans. */
export function isSweptUp({ crowd, terms }: FestivalWorld, person: number, set: StageSet): boolean {
  const percent = set.artist.eagerShare * terms.factors.pushing * 100;
  return set.role === 'headliner' && (crowd.people.columns.identity[person] * 37) % 100 < percent;
}

function fervourOf(world: FestivalWorld, person: number, set: StageSet): number {
  const { eager, plan, setId } = world.crowd.people.columns;
  if (set.role !== 'headliner')
    return eager[person] && plan[person] !== Plan.awaitingSet ? Pushing.eagerly : Pushing.no;
  const isEager = setId[person] === set.id ? eager[person] === 1 : isSweptUp(world, person, set);
  return isEager ? Pushing.surging : Pushing.no;
}

/**
 * Where a stage's route leads: to tiles along five spokes that fan out across its audience area, with the emptier ones
 * preferred. If it led only to the stage's front, everyone who came from behind would be pressed round one corner.
 */
export function offerAudience(
  { festival, crowd, time }: FestivalWorld,
  stage: Stage,
  offer: (tile: number, cost: number) => void,
): void {
  const { front, out, approach, id } = stage;
  const offerTile = (tile: number, tilesOut: number): void =>
    offer(tile, Math.round(tilesOut * AUDIENCE.costPerTileOut + AUDIENCE.costPerDensity * crowd.smoothedDensity[tile]));
  for (const tile of approach) offerTile(tile, 0);
  if (!stage.billed) return;

  const next = leastBy(festival.sets, (set) => (set.stageId === id && set.end > time ? set.start : Infinity));
  const reach = reachOf(next);
  for (const spoke of SPOKES) {
    for (let metres = 1; metres < reach - AUDIENCE.slackMetres; metres += TILE_METRES) {
      const before = 1 + spoke.before * metres;
      const aside = spoke.aside * (stage.halfWidthMetres + metres);
      const x = front.x + out.x * before - out.z * aside;
      const z = front.z + out.z * before + out.x * aside;
      if (!isOpenGround(crowd.floor, x, z)) break;
      offerTile(tileUnder(x, z), metres / TILE_METRES);
    }
  }
}
