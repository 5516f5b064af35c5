/** What the day leaves on the ground: mud where many stand or walk in the wet, and unease where there has been trouble. */

import { TICKS_PER_MINUTE } from '#shared/clock';
import { LAND, Terrain } from '#shared/content/terrain';
import { areaOfCell, cellOf, tileAt } from '#shared/grid';
import { type Grounds, Tile } from '#shared/grounds/grounds';
import { around, AuraBit, surroundingsOf } from '#shared/grounds/surroundings';
import { CoverBit } from '../crew/cover';
import { isWeather } from '../weather';
import type { FestivalWorld } from '../world';

/** The most mud, or unease, that a tile can have. */
export const FULL_WEAR = 255;

const WEAR = {
  everyTicks: 10 * TICKS_PER_MINUTE,
  /** Each time, wet grass gains this much mud for each person on a square metre, and dry grass loses the second figure. */
  mudPerDensity: 16,
  drying: 6,
  /** Mist wets the grass this share as much as rain. */
  mistShare: 0.08,
  overnightShare: 0.3,
  calming: 70,
  /** What one gatecrasher adds to their tile, each time that their mood is taken. */
  perGatecrasher: 40,
  /** In tiles of walking: what routes reckon for crossing deep mud, and for passing a team that is turning people away. */
  mudToll: 1,
  diversionToll: 6,
} as const;

/** Sand drains, and mud never dries. */
function mudOn({ tiles, terrain }: Grounds, tile: number, depth: number): number {
  if (tiles[tile] !== Tile.grass) return 0;
  if (terrain[tile] === Terrain.meadow) return Math.max(0, Math.min(FULL_WEAR, Math.round(depth)));
  return LAND[terrain[tile]].isMuddy ? FULL_WEAR : 0;
}

/** The tolls follow from the mud and the crew, so this is to be called whenever either has changed. */
export function layTolls({ crowd: { tolls }, festival: { mud }, cover, grounds }: FestivalWorld): void {
  const { x, z: top, width, depth } = grounds.bounds;
  for (let z = top; z < top + depth; z++) {
    for (let tile = tileAt(x, z), end = tile + width; tile < end; tile++) {
      tolls[tile] =
        (WEAR.mudToll * mud[tile]) / FULL_WEAR + (cover[tile] & CoverBit.diversion ? WEAR.diversionToll : 0);
    }
  }
}

export function unsettle({ festival: { unease }, cover }: FestivalWorld, tile: number): void {
  if (!(cover[tile] & CoverBit.stewards)) unease[tile] = Math.min(FULL_WEAR, unease[tile] + WEAR.perGatecrasher);
}

/** Stewards halve it where they stand. */
export function upsetAround({ festival: { unease }, cover }: FestivalWorld, centre: number, tiles: number): void {
  around(
    areaOfCell(cellOf(centre)),
    tiles,
    (tile) => (unease[tile] = cover[tile] & CoverBit.stewards ? FULL_WEAR / 2 : FULL_WEAR),
  );
}

export function floodAround(world: FestivalWorld, centre: number, tiles: number): void {
  const { mud } = world.festival;
  around(areaOfCell(cellOf(centre)), tiles, (tile, away) => {
    if (mudOn(world.grounds, tile, FULL_WEAR) > 0)
      mud[tile] = Math.max(mud[tile], FULL_WEAR * Math.min(1, 2 - (2 * away) / (tiles + 1)));
  });
  layTolls(world);
}

export function wearTheGround(world: FestivalWorld): void {
  const { festival, crowd, grounds, time } = world;
  if (time % WEAR.everyTicks !== 0) return;
  const { mud, unease } = festival;
  const { auras } = surroundingsOf(grounds);
  const isRaining = isWeather(world, 'rain');
  const { x, z: top, width, depth } = grounds.bounds;
  for (let z = top; z < top + depth; z++) {
    for (let tile = tileAt(x, z), end = tile + width; tile < end; tile++) {
      const wetness = isRaining && !(auras[tile] & AuraBit.shade) ? 1 : auras[tile] & AuraBit.mist ? WEAR.mistShare : 0;
      const change = wetness * WEAR.mudPerDensity * crowd.smoothedDensity[tile] - (isRaining ? 0 : WEAR.drying);
      mud[tile] = mudOn(grounds, tile, mud[tile] + change);
      unease[tile] = Math.max(0, unease[tile] - WEAR.calming);
    }
  }
  layTolls(world);
}

export function restTheGround(world: FestivalWorld): void {
  const { festival } = world;
  festival.mud = festival.mud.map((depth) => depth * WEAR.overnightShare);
  festival.unease.fill(0);
  layTolls(world);
}
