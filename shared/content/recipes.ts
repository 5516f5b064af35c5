/** The kit that a campaign can make. Each recipe is the card of the same name in `kit.ts`, except for bridge spans. */

import { z } from 'zod';
import { type Message, message } from '../text/message';
import type { CardId } from './kit';

export interface Recipe {
  /** The act that opens it. From Act 3 on, a recipe also needs a workshop with a rigger in it. */
  act: 1 | 2 | 3 | 4;
  /** Paid when it is ordered. */
  coins: number;
  /** The months of work at a bench. */
  months: number;
  /** Taken from the stock of the outposts that have a road to town. */
  goods: { wood?: number; stone?: number; food?: number };
}

const recipe = (act: Recipe['act'], coins: number, months: number, goods: Recipe['goods'] = {}): Recipe => ({
  act,
  coins,
  months,
  goods,
});

export const RECIPES = {
  crafts: recipe(1, 220, 12),
  playgrounds: recipe(1, 150, 8),
  signposts: recipe(1, 80, 4),
  sails: recipe(1, 140, 6),
  grove: recipe(1, 140, 6),
  mats: recipe(1, 160, 6),
  masts: recipe(1, 220, 8),

  mediumStages: recipe(2, 200, 12, { wood: 20 }),
  sculptures: recipe(2, 150, 8, { stone: 16 }),
  hills: recipe(2, 120, 6, { wood: 6, stone: 10 }),
  thrusts: recipe(2, 120, 6, { wood: 10 }),
  camping: recipe(2, 160, 6, { wood: 10 }),

  mainStage: recipe(3, 600, 24, { wood: 44, stone: 20 }),
  spans: recipe(3, 150, 10, { wood: 18, stone: 12 }),
  towers: recipe(3, 300, 10, { wood: 16, stone: 8 }),
  screens: recipe(3, 500, 10, { wood: 8 }),
  misters: recipe(3, 240, 6, { stone: 8 }),
  radios: recipe(3, 500, 6),
  ponchos: recipe(3, 400, 6),
  kitchens: recipe(3, 300, 8, { wood: 12, food: 30 }),
  bars: recipe(3, 300, 8, { wood: 10, food: 20 }),

  fairground: recipe(4, 1400, 24, { wood: 40, stone: 24 }),
  finale: recipe(4, 1500, 8, { stone: 10 }),
  bigRig: recipe(4, 1400, 12, { wood: 16 }),
  lineArrays: recipe(4, 1200, 12, { wood: 12 }),
  lasers: recipe(4, 1200, 10),
  greenRoom: recipe(4, 1600, 12, { wood: 20, food: 20 }),
  disco: recipe(4, 700, 8, { wood: 14 }),
  shuttle: recipe(4, 1200, 8, { stone: 20 }),
} as const satisfies Partial<Record<CardId | 'spans', Recipe>>;

export type RecipeId = keyof typeof RECIPES;
export const RECIPE_IDS = Object.keys(RECIPES) as RecipeId[];
export const recipeIdSchema = z.enum(RECIPE_IDS);

export const MOST_ORDERS = 5;
export const SPANS_PER_ORDER = 16;

export const needsWorkshop = (id: RecipeId): boolean => RECIPES[id].act >= 3;

export const recipeName = (id: RecipeId): Message =>
  id === 'spans' ? message('recipe.spans.name', { count: SPANS_PER_ORDER }) : message(`card.${id}.name`);
