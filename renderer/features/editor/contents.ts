/** What is on a level's board, and what a brush or a new size would make of it. Nothing here touches a store. */

import { isOnBoard, isSame } from '#shared/supply/board';
import type { Cargo, Level, Spot } from '#shared/supply/level';
import type { Size } from './store';

export type Brush = 'wall' | Cargo | `${Cargo}Demand` | 'erase';

const NEW_DEMAND = { amount: 3, deadline: 20 };

type Contents = Pick<Level, 'walls' | 'productions' | 'demands'>;

const keeping = ({ walls, productions, demands }: Level, isKept: (spot: Spot) => boolean): Contents => ({
  walls: walls.filter(isKept),
  productions: productions.filter(({ at }) => isKept(at)),
  demands: demands.filter(({ at }) => isKept(at)),
});

/** The brush that lays what this cell holds. For bare floor that is the eraser. */
export function brushOf({ walls, productions, demands }: Level, spot: Spot): Brush {
  const [production, demand] = [productions, demands].map((sites) => sites.find(({ at }) => isSame(at, spot)));
  if (demand) return `${demand.cargo}Demand`;
  return production?.cargo ?? (walls.some((wall) => isSame(wall, spot)) ? 'wall' : 'erase');
}

/** The change that one dab of a brush makes. It replaces whatever the cell held. */
export function painted(level: Level, brush: Brush, at: Spot): Partial<Level> {
  if (brushOf(level, at) === brush) return {};
  const rest = keeping(level, (spot) => !isSame(spot, at));
  if (brush === 'erase') return rest;
  if (brush === 'wall') return { ...rest, walls: [...rest.walls, at] };
  if (brush === 'wood' || brush === 'stone')
    return { ...rest, productions: [...rest.productions, { at, cargo: brush }] };
  return {
    ...rest,
    demands: [...rest.demands, { at, cargo: brush === 'woodDemand' ? 'wood' : 'stone', ...NEW_DEMAND }],
  };
}

/** What would lie outside a board of this size. */
export const cutOffBy = (level: Level, size: Size): Contents =>
  keeping(level, (spot) => !isOnBoard({ ...level, ...size }, spot));

export const resized = (level: Level, size: Size): Partial<Level> => ({
  ...size,
  ...keeping(level, (spot) => isOnBoard({ ...level, ...size }, spot)),
});

/** What the player must still add before a level can be played. Null if it lacks nothing. */
export function lackOf({ productions, demands, stock }: Level): 'production' | 'demand' | Cargo | 'stock' | null {
  if (productions.length === 0) return 'production';
  if (demands.length === 0) return 'demand';
  const unsupplied = demands.find(({ cargo }) => !productions.some((production) => production.cargo === cargo));
  if (unsupplied) return unsupplied.cargo;
  return Object.values(stock).some(Boolean) ? null : 'stock';
}
