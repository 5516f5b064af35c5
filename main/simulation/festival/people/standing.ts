/**
 * Where in an audience someone wants to stand.
 *
 * Each group has a bearing from the stage, most often near the middle, and a distance, most often short. That makes a
 * fan that thins towards the back, with a clump for each group. They walk towards that spot until the crowd is denser
 * than they like, so the front fills first and latecomers stand behind.
 */

import { Pushing, Steering } from '#main/simulation/crowd/people';
import { TICKS_PER_MINUTE } from '#shared/clock';
import { sightOf } from '#shared/grounds/rigs';
import {
  bearingOfSector,
  createViewpoint,
  ORIGIN_METRES,
  sectorOf,
  SIDEWAYS,
  type Sight,
  type Viewpoint,
} from '#shared/grounds/sight';
import { scrambledBits } from '#shared/maths';
import type { Stage } from '../grounds/venues';
import type { FestivalWorld } from '../world';
import { FAN_TRAITS } from './fans';
import { Question, tasteOf, TASTES } from './groups';

const STANDING = {
  /** Bearings lie within this share of sideways, which is about 80° from straight out. */
  widestBearing: 0.85,
  /** Spots lie within this share of the audience's reach, and an eager fan's within the second. */
  furthestShare: 0.85,
  eagerShare: 0.3,
  /** By the end of a set they have edged forward by this share of their distance. */
  edgingShare: 0.25,
  /** Friends stand within this of their spot, each way, and shift to another such place about this often. */
  huddleMetres: 0.7,
  shiftSeconds: 32,
  /** The density at which they stop moving up, in people per m². */
  tolerance: { least: 2.2, most: 4 },
  seatedTolerance: 1.8,
  /** After this long in a press someone calm has had enough, and moves this much further back. */
  enoughSeconds: 25,
  retreatMetres: 8,
} as const;

const spot = createViewpoint();

function watchFromSpot({ crowd }: FestivalWorld, person: number, { front, out }: Stage): void {
  const { steering, targetX, targetZ } = crowd.people.columns;
  steering[person] = Steering.watch;
  targetX[person] = front.x + out.x * spot.before - out.z * spot.aside;
  targetZ[person] = front.z + out.z * spot.before + out.x * spot.aside;
}

/** Someone who is pushing makes for the nearest point of the stage's front. */
export function pressForward(world: FestivalWorld, person: number, stage: Stage, from: Viewpoint): void {
  spot.before = ORIGIN_METRES;
  spot.aside = Math.min(stage.halfWidthMetres, Math.max(-stage.halfWidthMetres, from.aside));
  watchFromSpot(world, person, stage);
}

function chooseDistance(world: FestivalWorld, person: number, { show }: Stage, reachMetres: number): void {
  const { eager, backMetres, fan } = world.crowd.people.columns;
  const { hangsBack } = FAN_TRAITS[fan[person]];
  const back = hangsBack + ((1 - hangsBack) * tasteOf(world, person, Question.keenness)) / TASTES;
  const played = show ? Math.max(0, world.time - show.start) / (show.end - show.start) : 0;
  const furthest = reachMetres * (eager[person] ? STANDING.eagerShare : STANDING.furthestShare);
  const keen = furthest * back * (0.5 + back / 2) * (1 - STANDING.edgingShare * played);
  spot.metres = Math.max(keen, Math.min(backMetres[person], reachMetres));
}

/** The bearing that they like, or the nearest to it that they can get to with nothing in the way. */
function bearingFor(world: FestivalWorld, person: number, { roomMetres }: Sight, from: Viewpoint): number {
  // Like the difference of two dice, this is most often near 0.
  const roll = tasteOf(world, person, Question.left) - tasteOf(world, person, Question.right);
  const liked = ((roll / TASTES) * STANDING.widestBearing * SIDEWAYS) | 0;
  const wanted = sectorOf(liked);
  let sector = sectorOf(from.bearing);
  const step = wanted > sector ? 1 : -1;
  while (sector !== wanted && roomMetres[sector + step] >= Math.max(from.metres, spot.metres)) sector += step;
  return sector === wanted ? liked : bearingOfSector(sector);
}

/** Turns the spot's distance and bearing into a place, a little apart from their friends' places. */
function placeSpot({ crowd, ticks }: FestivalWorld, person: number, { roomMetres }: Sight): void {
  const identity = crowd.people.columns.identity[person];
  const spell = ((ticks / TICKS_PER_MINUTE + identity * 7) / STANDING.shiftSeconds) | 0;
  const fidget = scrambledBits(identity + spell * 0x10001, 16);
  const aside = spot.bearing / SIDEWAYS;
  const before = 1 - Math.abs(aside);
  const metres = Math.min(spot.metres, Math.max(0, roomMetres[sectorOf(spot.bearing)] - 1));
  const scale = metres / Math.sqrt(before * before + aside * aside);
  spot.before = ORIGIN_METRES + Math.abs(before * scale + ((fidget & 255) / 127.5 - 1) * STANDING.huddleMetres);
  spot.aside = aside * scale + ((fidget >> 8) / 127.5 - 1) * STANDING.huddleMetres;
}

/** Steers someone who is in a stage's audience, and is not pushing. */
export function takeAStand(
  world: FestivalWorld,
  person: number,
  stage: Stage,
  from: Viewpoint,
  reachMetres: number,
): void {
  const { eager, tolerance, steering, pushing, swelterSeconds, backMetres } = world.crowd.people.columns;
  if (!eager[person] && swelterSeconds[person] > STANDING.enoughSeconds && backMetres[person] <= from.metres) {
    backMetres[person] = Math.min(255, from.metres + STANDING.retreatMetres);
  }
  const sight = sightOf(stage.rig, world.grounds);
  chooseDistance(world, person, stage, reachMetres);
  const isRetreating = backMetres[person] > 0 && spot.metres > from.metres + STANDING.huddleMetres * 2;
  spot.bearing = isRetreating ? from.bearing : bearingFor(world, person, sight, from);
  placeSpot(world, person, sight);
  watchFromSpot(world, person, stage);

  const { least, most } = STANDING.tolerance;
  tolerance[person] =
    stage.isSeated || FAN_TRAITS[world.crowd.people.columns.fan[person]].likesToSit
      ? STANDING.seatedTolerance
      : eager[person]
        ? most
        : least + ((most - least) * tasteOf(world, person, Question.tolerance)) / TASTES;
  // Someone who has had enough goes straight out, and squeezes through any crowd to do so.
  if (!isRetreating) return;
  steering[person] = Steering.spot;
  pushing[person] = Pushing.eagerly;
}
