/** Each settlement's supply board. None is saved: it follows from the seed, the land and the roads. */

import type { Settlement } from '#shared/campaign/realm';
import { areaOfPlot, tilesIn } from '#shared/grid';
import type { Country } from '../country';
import { landBoardsOf, type SettlementBoard } from './boards/from-land';
import { scatteredBoard } from './boards/scattered';

interface Drawn {
  draw: ReturnType<typeof landBoardsOf>;
  roads: string;
  board: SettlementBoard;
}

/** Finding a par takes tens of milliseconds, so each plot's last board is kept until its land or its roads change. */
const drawn = new Map<number, Drawn & { land: string }>();

function landBoardOf({ seed, terrain, realm }: Pick<Country, 'seed' | 'terrain' | 'realm'>, plot: number) {
  const tiles = new Set(tilesIn(areaOfPlot(plot)));
  const roads = realm.roads.filter((tile) => tiles.has(tile));
  const land = `${seed} ${[...tiles].map((tile) => terrain[tile]).join('')}`;
  const known = drawn.get(plot)?.land === land ? drawn.get(plot) : undefined;
  if (known?.roads === roads.join()) return known.board;
  const draw = known?.draw ?? landBoardsOf(seed, terrain, plot);
  const board = draw(roads);
  drawn.set(plot, { land, draw, roads: roads.join(), board });
  return board;
}

export function boardOf(
  country: Pick<Country, 'seed' | 'terrain' | 'realm'>,
  { name, hasLandBoard, claimedTerritories: [plot] }: Settlement,
): SettlementBoard {
  if (hasLandBoard) return { ...landBoardOf(country, plot), name };
  const board = scatteredBoard(country.seed, country.terrain, plot);
  return { ...board, relay: board.solution, name };
}
