import { z } from 'zod';
import { collect, spend } from '#main/simulation/town/money';
import { checkAct } from '#shared/campaign/lands';
import { checkPrice } from '#shared/campaign/lots';
import { cardOf } from '#shared/content/kit';
import { MOST_ORDERS, type RecipeId, recipeIdSchema, RECIPES } from '#shared/content/recipes';
import { type Refusal, refuse } from '#shared/text/refusals';
import type { Country } from '../country';
import { campaignCommand } from './campaign-command';

const onRecipeSchema = z.object({ recipe: recipeIdSchema });

/** Pays for a piece of kit, and puts it at the back of the queue. */
export const orderKit = campaignCommand({
  schema: onRecipeSchema,
  check(context, { recipe }) {
    const { realm, town, world } = context;
    const isOnlyOnce = recipe !== 'spans' && !cardOf(recipe).gives;
    if (isOnlyOnce && world.festival.kit.cards.includes(recipe)) return refuse('alreadyOwned');
    if (realm.orders.includes(recipe)) return refuse('alreadyOrdered');
    const refusal = checkAct(context, RECIPES[recipe].act);
    if (refusal) return refusal;
    return realm.orders.length >= MOST_ORDERS
      ? refuse('tooManyOrders', { most: MOST_ORDERS })
      : checkPrice(town, RECIPES[recipe].coins);
  },
  apply({ town, realm }, { recipe }) {
    spend(town, 'kit', town.outside, RECIPES[recipe].coins);
    realm.orders.push(recipe);
  },
});

const checkOrdered = ({ realm }: Country, { recipe }: { recipe: RecipeId }): Refusal | null =>
  realm.orders.includes(recipe) ? null : refuse('notOrdered');

/** Its coins come back, and any work that has gone into it counts towards the next. */
export const cancelOrder = campaignCommand({
  schema: onRecipeSchema,
  check: checkOrdered,
  apply({ town, realm }, { recipe }) {
    collect(town, 'kit', town.outside, RECIPES[recipe].coins);
    realm.orders = realm.orders.filter((id) => id !== recipe);
  },
});

/** Moves an order to the front of the queue. */
export const hurryOrder = campaignCommand({
  schema: onRecipeSchema,
  check: checkOrdered,
  apply({ realm }, { recipe }) {
    realm.orders = [recipe, ...realm.orders.filter((id) => id !== recipe)];
  },
});
