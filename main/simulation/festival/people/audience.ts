/** Getting to a stage, and watching it. */

import { isOpenGround } from '#main/simulation/crowd/floor';
import { Pushing, tileOfPerson } from '#main/simulation/crowd/people';
import { TILE_METRES, tileUnder } from '#shared/grid';
import { leastBy } from '#shared/maths';
import { createViewpoint, hasView, type Sight, survey, type Viewpoint } from '#shared/grounds/sight';
import { sightOf, type Stage } from '../grounds/venues';
import { stateOf } from '../lineup/programme';
import type { StageSet } from '../state';
import type { FestivalWorld } from '../world';
import { Activity, Plan } from './columns';
import { Question, tasteOf, TASTES } from './groups';
import { pressForward, takeAStand } from './standing';
import { followRoute } from './steering';

const AUDIENCE = {
  /** The audience area is a half-disc before the stage, with room for the set's crowd at this density. */
  density: 0.8,
  leastMetres: 14,
  /** Once watching, people can be jostled this far out of it and still be watching. */
  slackMetres: 2,
  /** What makes a spot in the audience less attractive, in tiles of walking: its distance from the stage, and its density. */
  costPerTileOut: 0.6,
  costPerDensity: 4,
  /** Someone has seen their act once they have watched it for this long. */
  seenAfterSeconds: 10,
} as const;

/** Directions from the stage's front, as steps out from it and along it. */
const SPOKES = [
  { before: 0.3, aside: -0.95 },
  { before: 0.7, aside: -0.7 },
  { before: 1, aside: 0 },
  { before: 0.7, aside: 0.7 },
  { before: 0.3, aside: 0.95 },
];

export const hasSeenTheirAct = ({ crowd }: FestivalWorld, person: number): boolean =>
  crowd.people.columns.watchedSeconds[person] >= AUDIENCE.seenAfterSeconds;

/** The radius of the half-disc that a set's audience fills. */
const reachOf = (set: StageSet | undefined): number =>
  Math.max(AUDIENCE.leastMetres, Math.sqrt((2 * (set?.crowd ?? 0)) / (Math.PI * AUDIENCE.density)) | 0);

function countAsSeen(world: FestivalWorld, person: number, set: StageSet): void {
  const { setId, watchedSeconds } = world.crowd.people.columns;
  if (setId[person] !== set.id || hasSeenTheirAct(world, person)) return;
  if (++watchedSeconds[person] === AUDIENCE.seenAfterSeconds) world.festival.today.sawTheirAct++;
}

const viewpoint = createViewpoint();

function viewpointOf({ crowd }: FestivalWorld, person: number, { front, out }: Stage): Viewpoint {
  const dx = crowd.people.columns.x[person] - front.x;
  const dz = crowd.people.columns.z[person] - front.z;
  viewpoint.before = dx * out.x + dz * out.z;
  viewpoint.aside = dz * out.x - dx * out.z;
  return survey(viewpoint);
}

/**
 * Walks the stage's route until inside its audience area and in sight of it. From there someone who is pushing makes for
 * the nearest point of its front, and anyone else finds a place to stand.
 */
export function headForStage(world: FestivalWorld, person: number, stage: Stage, set: StageSet | undefined): void {
  const { people } = world.crowd;
  const { activity, route, pushing, injured } = people.columns;
  if (set && set === stage.show && !injured[person]) pushing[person] = fervourOf(world, person, set);
  const from = viewpointOf(world, person, stage);
  const reach = reachOf(set);
  const slack = activity[person] === Activity.watching ? AUDIENCE.slackMetres : 0;
  const inAudience =
    from.before > -slack && from.metres < reach + slack && hasView(sightOf(stage, world.grounds), from, slack);
  // A stage that is fenced off from the gates is out of sight as well as out of reach.
  if (!inAudience || (stage.cutOff && world.venues.reachable[tileOfPerson(people, person)])) {
    return followRoute(world, person, stage.route);
  }
  activity[person] = Activity.watching;
  route[person] = stage.route;
  if (set && stateOf(set, world.time) === 'performing') countAsSeen(world, person, set);
  if (pushing[person] === Pushing.no) takeAStand(world, person, stage, from, reach);
  else pressForward(world, person, stage, from);
}

/** Whether someone who came for another act joins a headliner's surge. The same share do as of the headliner's own fans. */
export function isSweptUp(world: FestivalWorld, person: number, set: StageSet): boolean {
  const share = set.artist.eagerShare * world.terms.factors.pushing;
  return set.role === 'headliner' && tasteOf(world, person, Question.sweptUp) / TASTES < share;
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
export function offerAudience(world: FestivalWorld, stage: Stage, offer: (tile: number, cost: number) => void): void {
  const { festival, crowd, time } = world;
  const { front, out, approach, id } = stage;
  const offerTile = (tile: number, tilesOut: number): void =>
    offer(tile, Math.round(tilesOut * AUDIENCE.costPerTileOut + AUDIENCE.costPerDensity * crowd.smoothedDensity[tile]));
  for (const tile of approach) offerTile(tile, 0);
  if (!stage.billed) return;

  const next = leastBy(festival.sets, (set) => (set.stageId === id && set.end > time ? set.start : Infinity));
  const reach = reachOf(next);
  const sight = sightOf(stage, world.grounds);
  for (const spoke of SPOKES) {
    // A tile is 2 m across, and all of it has to be in the audience.
    for (let metres = TILE_METRES; metres < reach - 1.5 * TILE_METRES; metres += TILE_METRES) {
      const before = spoke.before * metres;
      const aside = spoke.aside * metres;
      const x = front.x + out.x * before - out.z * aside;
      const z = front.z + out.z * before + out.x * aside;
      if (!isOpenGround(crowd.floor, x, z)) break;
      if (isWhollyInView(sight, spoke, metres)) offerTile(tileUnder(x, z), metres / TILE_METRES);
    }
  }
}

/** Whether there is a view from all round a point on a spoke, as far as a tile's width. */
function isWhollyInView(sight: Sight, { before, aside }: (typeof SPOKES)[number], metres: number): boolean {
  for (let corner = 0; corner < 4; corner++) {
    viewpoint.before = Math.max(0, before * metres + (corner & 1 ? TILE_METRES : -TILE_METRES));
    viewpoint.aside = aside * metres + (corner & 2 ? TILE_METRES : -TILE_METRES);
    if (!hasView(sight, survey(viewpoint))) return false;
  }
  return true;
}
