/** Where fans can walk in the valley, and how many abreast. The simulation's survey and the previews both use it. */

import { Terrain } from '../content/terrain';
import { lotOf } from '../content/town-buildings';
import { type Area, areaOfCell, areaOfPlot, cellOf, grown, overlaps, TILE_COUNT, tilesIn } from '../grid';
import { Ground } from '../grounds/approach-ground';
import type { Layout } from '../grounds/grounds';
import { groundsPlots } from '../grounds/plots';
import { countOf, sumOf } from '../maths';
import { isWorking } from '../town/town';
import type { Lands } from './lands';
import { Lanes } from './lanes';
import { isStreet } from './lots';
import { settledPlots } from './realm';
import { FIXED_STOPS, HIGH_STREET, isStop, STOP_LANES, type StopKind, WAYS } from './ways';

export type Land = Pick<Layout, 'terrain' | 'owners'>;
export type Built = Pick<Lands, 'town' | 'realm'>;

export interface Stop {
  kind: StopKind;
  area: Area;
  /** The part of its area on which people can step down. */
  tiles: number[];
  /** Each lane that leads from it to the fence, as its tiles in walking order. */
  lanes: number[][];
  /** How many of them go through town. */
  lanesInTown: number;
  /** Where widening would add a lane. Null if it has all that it can keep busy. */
  pinch: number | null;
}

/** People step down all round a stop that is a building. */
const stopsOf = ({ town }: Built): { kind: StopKind; area: Area }[] => [
  ...FIXED_STOPS,
  ...town.buildings.flatMap((each) =>
    isStop(each.kind) && isWorking(each) ? { kind: each.kind, area: grown(lotOf(each), 1) } : [],
  ),
];

export const streetsOf = (plots: readonly number[], { terrain }: Land): number[] =>
  plots
    .flatMap((plot) => tilesIn(areaOfPlot(plot)))
    .filter((tile) => isStreet(cellOf(tile)) && terrain[tile] === Terrain.meadow);

export const vergeOf = ({ terrain, owners }: Land): number[] =>
  groundsPlots(owners)
    .flatMap((plot) => tilesIn(grown(areaOfPlot(plot), WAYS.vergeTiles)))
    .filter((tile) => terrain[tile] === Terrain.meadow);

/** A building, or the grounds, close any way that they stand on. */
export function groundOf(built: Built, land: Land, verge: readonly number[]): Uint8Array {
  const { realm, town } = built;
  const ground = new Uint8Array(TILE_COUNT);
  const mark = (tiles: readonly number[], as: number): void => tiles.forEach((tile) => (ground[tile] = as));
  mark([...realm.roads, ...streetsOf(settledPlots(realm), land), ...verge], Ground.way);
  for (const { area } of stopsOf(built)) mark(tilesIn(area), Ground.stop);
  const covered = [...town.buildings.map(lotOf), ...groundsPlots(land.owners).map(areaOfPlot)];
  for (const area of covered) mark(tilesIn(area), Ground.closed);
  return ground;
}

export const isOpenOn = (ground: Uint8Array, tile: number): boolean =>
  ground[tile] === Ground.way || ground[tile] === Ground.stop;

export const goesThroughTown = (lane: readonly number[]): boolean =>
  lane.some((tile) => overlaps(areaOfCell(cellOf(tile)), HIGH_STREET));

/** The stops take turns to add a lane, so that those which share a road share it evenly. */
export function lanesFrom(built: Built, ground: Uint8Array, verge: ReadonlySet<number>): Stop[] {
  const lanes = new Lanes(
    (tile) => isOpenOn(ground, tile),
    (tile) => verge.has(tile),
  );
  const stops = stopsOf(built).map((stop) => ({
    ...stop,
    tiles: tilesIn(stop.area).filter((tile) => ground[tile] === Ground.stop),
    pinch: null as number | null,
  }));
  for (let round = 0, open = stops; open.length > 0; round++) {
    open = open.filter((stop) => {
      if (round >= STOP_LANES[stop.kind]) return false;
      if (lanes.add(stop.tiles)) return true;
      stop.pinch = lanes.pinch;
      return false;
    });
  }

  return stops.map((stop, index) => {
    // Where two stops touch, the tiles that they share belong to the first.
    const own = lanes.from(
      stop.tiles.filter((tile) => !stops.slice(0, index).some(({ tiles }) => tiles.includes(tile))),
    );
    return { ...stop, lanes: own, lanesInTown: countOf(own, goesThroughTown) };
  });
}

/** The lanes that there are from all the stops together, while no bridge is closed. */
export function countLanes(built: Built, land: Land): number {
  const verge = vergeOf(land);
  return sumOf(lanesFrom(built, groundOf(built, land, verge), new Set(verge)), ({ lanes }) => lanes.length);
}
