/** On the finale's night the valley's banners fly beside the headliner's stage, and its residents watch from the wings. */

import { hourAt } from '#shared/clock';
import { Terrain } from '#shared/content/terrain';
import { centreOf, centreOfTile, grown, type Point, STEPS, TILE_METRES, tilesIn } from '#shared/grid';
import { type Building, footprintOf } from '#shared/grounds/buildings';
import { type Grounds, Tile } from '#shared/grounds/grounds';
import { facingOf, noise } from '../../../engine/palette';
import type { Placement } from '../../../engine/props';
import type { Shown } from '../../../link/store';

const GUESTS = { fromHour: 16, untilHour: 4, perTile: 3, reachTiles: 9 };
/** In metres: how far the middle of a wing is from the stage's side, and how far apart the banners stand. */
const WING_METRES = 5;
const BANNER = { apartMetres: 3.6, scale: 1.5 };

export function concertStageOf({ hud, grounds }: Shown): Building | undefined {
  return hud.campaign?.isFinaleNight && hud.headliner ? grounds.buildingById.get(hud.headliner.set.stageId) : undefined;
}

export const haveGuestsCome = (time: number): boolean =>
  hourAt(time) >= GUESTS.fromHour || hourAt(time) < GUESTS.untilHour;

/** The two points so many metres out from the stage's sides, and so many forward of its middle. */
function flanking(stage: Building, outMetres: number, forwardMetres: number): Point[] {
  const [area, ahead] = [footprintOf(stage), STEPS[stage.facing]];
  const [{ x, z }, aside] = [centreOf(area), ((ahead.x === 0 ? area.width : area.depth) * TILE_METRES) / 2 + outMetres];
  return [-1, 1].map((side) => ({
    x: x + ahead.x * forwardMetres + ahead.z * side * aside,
    z: z + ahead.z * forwardMetres - ahead.x * side * aside,
  }));
}

export const wingsOf = (stage: Building): Point[] => flanking(stage, WING_METRES, 1);

/** A pair for each colour, in a row behind the wings. */
export function bannersBeside(stage: Building, colours: readonly string[]): Placement[] {
  const { x, z } = STEPS[stage.facing];
  const facing = { x: x * BANNER.scale, z: z * BANNER.scale };
  return colours.flatMap((tint, place) =>
    flanking(stage, (place + 0.6) * BANNER.apartMetres, -4).map((at) => ({ ...at, facing, tint })),
  );
}

/** The places nearest the wings that have nothing built on them. */
export function placesBeside(
  stage: Building,
  { tiles, terrain }: Pick<Grounds, 'tiles' | 'terrain'>,
  count: number,
): Point[] {
  const wings = wingsOf(stage);
  const isFree = (tile: number): boolean =>
    tiles[tile] === Tile.grass ||
    tiles[tile] === Tile.path ||
    (tiles[tile] === Tile.wild && terrain[tile] === Terrain.meadow);
  const metresOff = ({ x, z }: Point): number => Math.min(...wings.map((wing) => Math.hypot(wing.x - x, wing.z - z)));
  return tilesIn(grown(footprintOf(stage), GUESTS.reachTiles))
    .filter(isFree)
    .map(centreOfTile)
    .toSorted((a, b) => metresOff(a) - metresOff(b))
    .flatMap(({ x, z }) =>
      Array.from({ length: GUESTS.perTile }, (_, place) => {
        const step = facingOf(noise(x, z) + place / GUESTS.perTile, 0.58);
        return { x: x + step.x, z: z + step.z };
      }),
    )
    .slice(0, count);
}
