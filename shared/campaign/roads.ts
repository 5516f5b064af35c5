/** The rules of laying roads and bridges, and of taking them up. Previews and commands both use them. */

import { Terrain } from '../content/terrain';
import { lotOf } from '../content/town-buildings';
import { areaBetween, areaOfCell, areaOfPlot, type Cell, cellOf, overlaps, plotAt, tilesIn } from '../grid';
import { valleyArea } from '../grounds/valley';
import { countOf, sumOf } from '../maths';
import { type Refusal, refuse } from '../text/refusals';
import { boardLandOf, wouldStrand } from './board-land';
import type { Lands } from './lands';
import { checkPrice, isStreet } from './lots';
import { festivalPlots, settledPlots, type Settlement } from './realm';
import { WAYS } from './ways';

/** The tiles of a dragged rectangle that would change, and the coins and spans that this costs or gives back. */
export interface Roadworks {
  tiles: number[];
  coins: number;
  spans: number;
}

function worksOn(terrain: Uint8Array, tiles: number[]): Roadworks {
  const { meadow, felling, bridge } = WAYS.coins;
  const priceOn = (tile: number): number =>
    terrain[tile] === Terrain.water ? bridge : terrain[tile] === Terrain.trees ? felling : meadow;
  const spans = countOf(tiles, (tile) => terrain[tile] === Terrain.water);
  return { tiles, coins: sumOf(tiles, priceOn), spans };
}

/** A road goes anywhere in the valley but over rock, the grounds, a building, or a street or road that is there. */
export function planRoad({ size, town, realm, terrain }: Lands, from: Cell, to: Cell): Roadworks {
  const taken = new Set([...realm.roads, ...town.buildings.map(lotOf).flatMap(tilesIn)]);
  const grounds = festivalPlots(realm);
  const settled = settledPlots(realm);
  const isFree = (tile: number): boolean => {
    const cell = cellOf(tile);
    const plot = plotAt(cell.x, cell.z);
    if (taken.has(tile) || terrain[tile] === Terrain.rock || grounds.includes(plot)) return false;
    const hasStreet = settled.includes(plot) && isStreet(cell) && terrain[tile] === Terrain.meadow;
    return !hasStreet && overlaps(areaOfCell(cell), valleyArea(size));
  };
  return worksOn(terrain, tilesIn(areaBetween(from, to)).filter(isFree));
}

export function checkRoad({ town, realm }: Lands, { tiles, coins, spans }: Roadworks): Refusal | null {
  if (tiles.length === 0) return refuse('noRoomForRoad');
  return spans > realm.spans ? refuse('noSpans', { spans, left: realm.spans }) : checkPrice(town, coins);
}

interface RoadRemoval extends Roadworks {
  /** The valley's roads without these tiles. */
  left: number[];
  /** The settlement whose supply run could not do without these tiles, if there is one. */
  neededBy: Settlement | undefined;
}

export function planRoadRemoval({ realm, terrain }: Lands, from: Cell, to: Cell): RoadRemoval {
  const area = areaBetween(from, to);
  const tiles = realm.roads.filter((tile) => overlaps(areaOfCell(cellOf(tile)), area));
  const gone = new Set(tiles);
  const left = realm.roads.filter((tile) => !gone.has(tile));
  const neededBy = realm.coveredSettlements.find(({ hasLandBoard, claimedTerritories: [plot], layout, wonLayout }) => {
    if (!hasLandBoard || !overlaps(areaOfPlot(plot), area)) return false;
    const [before, after] = [realm.roads, left].map((roads) => boardLandOf(terrain, roads, plot));
    return [layout, wonLayout].some((pieces) => wouldStrand(pieces, before, after));
  });
  return { ...worksOn(terrain, tiles), left, neededBy };
}

export function checkRoadRemoval({ tiles, neededBy }: RoadRemoval): Refusal | null {
  if (tiles.length === 0) return refuse('noRoadThere');
  return neededBy ? refuse('runNeedsRoad', { settlement: neededBy.name }) : null;
}
