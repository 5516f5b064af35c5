/**
 * How well a stage is seen and heard from a tile. A *rig* is a stage with the screens and delay towers that are nearer
 * to it than to any other. Results are whole numbers, which V8 passes without allocating.
 */

import { FACILITIES, hasRole, isStage } from '../content/facilities';
import type { StageSize } from '../content/facility';
import { centreOf, type Point, TILE_METRES, tileUnder, WORLD_TILES } from '../grid';
import { clamp, leastBy, lengthOf } from '../maths';
import { type Building, footprintOf, type Frontage, frontageOf } from './buildings';
import type { Grounds } from './grounds';
import { HEIGHT_STEPS_PER_METRE } from './heights';
import { createViewpoint, hasView, SIDEWAYS, type Sight, sightFrom, survey } from './sight';
import { AuraBit, surroundingsOf } from './surroundings';

const SEEING = {
  /** The share of the view that is lost from right at the side, and under something that hangs in the way. */
  sideways: 0.3,
  clutter: 0.3,
  /** From this much of the best view on, nothing is missed. */
  fullFrom: 0.75,
  /** From this far above the stage for each metre from it, people see over every head, as from half as far. */
  fullRake: 0.12,
  /** Those who are below it see as from further off, down to this share. */
  leastBelow: 0.6,
  /** Land hides the stage if it stands this far above the line from someone's feet to the stage's. */
  crestMetres: 2,
  /** A screen is at best this good, and half as good this far in front of it. */
  screenAtBest: 0.85,
  screenMetres: 28,
} as const;

const HEARING = {
  /** Behind a stage, it sounds this many times as far away. */
  behindFactor: 2.4,
  towerMetres: 16,
  /** At this loudness or more, nothing is missed. */
  clearFrom: 0.75,
  /** Another stage that is quieter than this is lost in the noise of the crowd. */
  maskedBelow: 0.08,
} as const;

const FULL_LOUDNESS = 1000;

export interface Rig extends Frontage {
  id: number;
  size: StageSize;
  screens: Frontage[];
  towers: Point[];
  /** Worked out when it is first needed, to keep an edit quick. */
  sight: Sight | undefined;
}

const frontOf = (building: Building): Frontage => frontageOf(footprintOf(building), building.facing);

/** Oldest first. */
export function rigsOf({ buildings }: Grounds): Rig[] {
  const rigs = buildings.flatMap(({ kind, ...site }): Rig[] =>
    isStage(kind)
      ? [
          {
            ...frontOf({ kind, ...site }),
            id: site.id,
            size: FACILITIES[kind].size,
            screens: [],
            towers: [],
            sight: undefined,
          },
        ]
      : [],
  );
  for (const relay of buildings.filter(({ kind }) => hasRole('screen', 'speakers')(kind))) {
    const at = centreOf(footprintOf(relay));
    const rig = leastBy(rigs, ({ front }) => lengthOf(front.x - at.x, front.z - at.z));
    if (FACILITIES[relay.kind].role === 'screen') rig?.screens.push(frontOf(relay));
    else rig?.towers.push(at);
  }
  return rigs;
}

export const sightOf = (rig: Rig, grounds: Grounds): Sight => (rig.sight ??= sightFrom(rig, grounds));

/** Larger than the stage that every festival has. */
export const isBig = ({ size }: Pick<Rig, 'size'>): boolean => size.fullHouse > FACILITIES.stage.size.fullHouse;

const xOf = (tile: number): number => ((tile % WORLD_TILES) + 0.5) * TILE_METRES;
const zOf = (tile: number): number => (((tile / WORLD_TILES) | 0) + 0.5) * TILE_METRES;

/** From 1 close up, through a half at `halfMetres`, towards 0. */
const fading = (squareMetres: number, halfMetres: number): number => 1 / (1 + squareMetres / (halfMetres * halfMetres));

const viewpoint = createViewpoint();

function placeViewpoint({ front, out }: Frontage, tile: number): void {
  const dx = xOf(tile) - front.x;
  const dz = zOf(tile) - front.z;
  viewpoint.before = dx * out.x + dz * out.z;
  viewpoint.aside = dz * out.x - dx * out.z;
  survey(viewpoint);
}

/** What the lie of the land multiplies a stage's `viewMetres` by, at the viewpoint's tile. 0 behind a crest. */
function rakeAt({ front }: Rig, heights: Uint8Array, tile: number): number {
  const [x, z, stageTile] = [xOf(tile), zOf(tile), tileUnder(front.x, front.z)];
  const middle = heights[tileUnder((x + front.x) / 2, (z + front.z) / 2)];
  if (middle - (heights[tile] + heights[stageTile]) / 2 > SEEING.crestMetres * HEIGHT_STEPS_PER_METRE) return 0;
  const rake = (heights[tile] - heights[stageTile]) / HEIGHT_STEPS_PER_METRE / viewpoint.metres;
  return clamp(1 + rake / SEEING.fullRake, SEEING.leastBelow, 2);
}

/** From 0 to 100: the better of the stage itself and any screen. */
export function viewFrom(rig: Rig, grounds: Grounds, tile: number): number {
  const auras = surroundingsOf(grounds).auras[tile];
  const isRaised = (auras & AuraBit.vantage) !== 0;
  let view = 0;
  placeViewpoint(rig, tile);
  if (viewpoint.before > 0 && (isRaised || hasView(sightOf(rig, grounds), viewpoint, TILE_METRES))) {
    const side = viewpoint.bearing / SIDEWAYS;
    const halfMetres = rig.size.viewMetres * (isRaised ? 2 : grounds.heights ? rakeAt(rig, grounds.heights, tile) : 1);
    view = fading(viewpoint.metres * viewpoint.metres, halfMetres) * (1 - SEEING.sideways * side * side);
  }
  for (let index = 0; index < rig.screens.length; index++) {
    placeViewpoint(rig.screens[index], tile);
    if (viewpoint.before <= 0) continue;
    view = Math.max(view, SEEING.screenAtBest * fading(viewpoint.metres * viewpoint.metres, SEEING.screenMetres));
  }
  return Math.round(100 * Math.min(1, view / SEEING.fullFrom) * (auras & AuraBit.clutter ? 1 - SEEING.clutter : 1));
}

/** Up to `FULL_LOUDNESS`. `reachPercent` is how far its sound carries just now, as against the usual. */
export function loudnessAt({ front, out, size, towers }: Rig, tile: number, reachPercent: number): number {
  if (reachPercent === 0) return 0;
  const x = xOf(tile);
  const z = zOf(tile);
  const dx = x - front.x;
  const dz = z - front.z;
  const reach = reachPercent / 100 / (dx * out.x + dz * out.z < 0 ? HEARING.behindFactor : 1);
  let loudness = fading(dx * dx + dz * dz, size.soundMetres * reach);
  for (let index = 0; index < towers.length; index++) {
    const towerX = x - towers[index].x;
    const towerZ = z - towers[index].z;
    loudness = Math.max(
      loudness,
      fading(towerX * towerX + towerZ * towerZ, (HEARING.towerMetres * reachPercent) / 100),
    );
  }
  return Math.round(FULL_LOUDNESS * loudness);
}

/** From 0 to 100: how much of the music gets through at a loudness. */
export const clarityOf = (loudness: number): number =>
  Math.min(100, Math.round((100 * loudness) / (FULL_LOUDNESS * HEARING.clearFrom)));

/** How much of another stage's loudness intrudes. */
export const intrusionOf = (loudness: number): number =>
  Math.max(0, loudness - Math.round(FULL_LOUDNESS * HEARING.maskedBelow));

/** From 0 to 100: the share of all that is heard that comes from other stages. */
export const bleedOf = (loudness: number, intrusion: number): number =>
  Math.round((100 * intrusion) / Math.max(1, loudness + intrusion));
