/** Getting to a stage, and watching it. */

import { isOpenGround } from '#main/simulation/crowd/floor';
import { Pushing, tileOfPerson } from '#main/simulation/crowd/people';
import { TILE_METRES, tileUnder } from '#shared/grid';
import { sightOf } from '#shared/grounds/rigs';
import { createViewpoint, hasView, type Sight, survey, type Viewpoint } from '#shared/grounds/sight';
import { leastBy } from '#shared/maths';
import type { Stage } from '../grounds/venues';
import type { StageSet } from '../state';
import type { FestivalWorld } from '../world';
import { Activity, hasSeenTheirAct, Role, SEEN_AFTER_SECONDS } from './columns';
import { fervourOf, joinPit } from './fervour';
import { pressForward, takeAStand } from './standing';
import { followRoute } from './steering';

const AUDIENCE = {
  /** The audience area is a half-disc before the stage, with room for the set's crowd at this density. */
  density: 0.8,
  leastMetres: 14,
  /** Onlookers widen it too, once they are so many that they would have less than this share of that room each. */
  roomPerHead: 0.6,
  /** Once watching, people can be jostled this far out of it and still be watching. */
  slackMetres: 2,
  /** What makes a spot in the audience less attractive, in tiles of walking: its distance from the stage, and its density. */
  costPerTileOut: 0.6,
  costPerDensity: 4,
} as const;

/** Directions from the stage's front, as steps out from it and along it. */
const SPOKES = [
  { before: 0.3, aside: -0.95 },
  { before: 0.7, aside: -0.7 },
  { before: 1, aside: 0 },
  { before: 0.7, aside: 0.7 },
  { before: 0.3, aside: 0.95 },
];

/** The radius of the half-disc that a set's audience fills: its own fans, or all who are there if they are more. */
function reachOf(set: StageSet | undefined): number {
  const people = set ? Math.max(set.crowd, set.house.heads * AUDIENCE.roomPerHead) : 0;
  return Math.max(AUDIENCE.leastMetres, Math.sqrt((2 * people) / (Math.PI * AUDIENCE.density)) | 0);
}

function countAsSeen({ crowd: { people }, festival }: FestivalWorld, person: number, set: StageSet): void {
  const { setId, watchedSeconds, role } = people.columns;
  if (setId[person] !== set.id || hasSeenTheirAct(people.columns, person)) return;
  if (++watchedSeconds[person] === SEEN_AFTER_SECONDS && role[person] === Role.fan) festival.today.sawTheirAct++;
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
  const { activity, route, pushing } = people.columns;
  if (set && set === stage.show) pushing[person] = fervourOf(world, person, stage);
  const from = viewpointOf(world, person, stage);
  const reach = reachOf(set);
  const slack = activity[person] === Activity.watching ? AUDIENCE.slackMetres : 0;
  const inAudience =
    from.before > -slack && from.metres < reach + slack && hasView(sightOf(stage.rig, world.grounds), from, slack);
  // A stage that is fenced off from the gates is out of sight as well as out of reach.
  if (!inAudience || (stage.cutOff && world.venues.reachable[tileOfPerson(people, person)])) {
    return followRoute(world, person, stage.route);
  }
  activity[person] = Activity.watching;
  route[person] = stage.route;
  if (set && set === stage.show && stage.reachPercent > 0) countAsSeen(world, person, set);
  if (pushing[person] === Pushing.no) takeAStand(world, person, stage, from, reach);
  else if (!joinPit(world, person, stage, from)) pressForward(world, person, stage, from);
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
  const sight = sightOf(stage.rig, world.grounds);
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
