/** Ordering kit: what can be made, what the chosen recipe is for, and the queue at the benches. */

import { ArrowUpToLine, Check, Hammer, Hourglass, Waves, X } from 'lucide-react';
import { type MouseEvent, useState } from 'react';
import { GOODS, linkedStores } from '#shared/campaign/realm';
import { MOST_ORDERS, needsWorkshop, type RecipeId, recipeName, RECIPES } from '#shared/content/recipes';
import { recordOf, sumOf } from '#shared/maths';
import type { CampaignView, RecipeView } from '#shared/protocol/campaign';
import { t } from '#shared/text/translate';
import { PAINT } from '../../../engine/palette';
import { focusOn } from '../../../input/focus';
import { play } from '../../../link/actions';
import { Button, IconButton } from '../../../ui/controls';
import { Explained } from '../../../ui/explained';
import { Term } from '../../../ui/look-up';
import { artOf, CardArt, entryOfCard } from '../../festival';
import { dueOf, priceOfRecipe } from '../describe';

/** Spans are no card, so they have no model to show. */
const BridgeArt = () => (
  <span className="card-art bridge-art">
    <svg viewBox="0 0 104 68" aria-hidden>
      <path d="M0 52q13-5 26 0t26 0 26 0 26 0v16H0z" fill={PAINT.sky} />
      <path d="M8 56V34q44-12 88 0v22H82a13 15 0 0 0-26 0h-8a13 15 0 0 0-26 0z" fill={PAINT.wood} />
      <path
        d="M9 34v-9q43-12 86 0v9M26 30v-8m17 6v-8m18 8v-8m17 10v-8"
        fill="none"
        stroke={PAINT.darkWood}
        strokeWidth={2.5}
      />
    </svg>
  </span>
);

const entryOfRecipe = (id: RecipeId): string => (id === 'spans' ? 'townTool.road' : entryOfCard(id));

function RecipeRow({
  recipe: { id, refusal },
  isChosen,
  choose,
}: {
  recipe: RecipeView;
  isChosen: boolean;
  choose: () => void;
}) {
  const Icon = id === 'spans' ? Waves : artOf(id)[0];
  const code = refusal?.code;
  /** A press that no mouse made goes on to the button that orders it. */
  function onClick({ detail }: MouseEvent): void {
    choose();
    if (detail === 0) focusOn(document.querySelector<HTMLElement>('.recipe > .button'));
  }
  return (
    <li>
      <Button look="quiet" icon={Icon} data-entry={entryOfRecipe(id)} aria-pressed={isChosen} onClick={onClick}>
        <span className="who">
          {t(recipeName(id))}
          <small>{code === 'locked' ? t('orders.fromAct', { act: RECIPES[id].act }) : t(priceOfRecipe(id))}</small>
        </span>
        {code === 'alreadyOrdered' && <Hourglass aria-label={t('refusal.alreadyOrdered')} />}
        {code === 'alreadyOwned' && <Check aria-label={t('refusal.alreadyOwned')} />}
      </Button>
    </li>
  );
}

function RecipeCard({ campaign, recipe: { id, refusal } }: { campaign: CampaignView; recipe: RecipeView }) {
  const order = (): void => void play({ type: 'orderKit', recipe: id });
  const { wood, stone, food } = recordOf(GOODS, (good) =>
    sumOf(linkedStores(campaign.realm), ({ stock }) => stock[good]),
  );
  return (
    <section className="figure recipe" aria-label={t(recipeName(id))}>
      {id === 'spans' ? <BridgeArt /> : <CardArt id={id} />}
      <h2>
        <Term entry={entryOfRecipe(id)}>{t(recipeName(id))}</Term>
      </h2>
      <p>
        {id === 'spans' ? t('orders.spansGain') : t(`card.${id}.gain`)}{' '}
        {id !== 'spans' && <span className="caution">{t(`card.${id}.catch`)}</span>}
      </p>
      <small>
        {needsWorkshop(id) && t('orders.needsWorkshop')}{' '}
        {Object.keys(RECIPES[id].goods).length > 0 && t('orders.stock', { wood, stone, food })}
      </small>
      {/* It keeps the focus once it has been pressed, which a disabled button would not. */}
      <Button look={refusal ? 'plain' : 'primary'} aria-disabled={refusal !== null} onClick={order}>
        <span>
          {t('orders.order')}
          <small>{t(refusal?.message ?? priceOfRecipe(id))}</small>
        </span>
      </Button>
    </section>
  );
}

function Queue({ campaign: { orders, rates } }: { campaign: CampaignView }) {
  return (
    <section className="queue" aria-label={t('orders.queue')}>
      <h2>
        {t('orders.queue')}
        <small>{t('orders.places', { count: orders.length, most: MOST_ORDERS })}</small>
      </h2>
      <Explained number={rates.bench}>
        <Hammer aria-hidden />
        {t('orders.bench')}
      </Explained>
      <ol className="scrolling">
        {orders.length === 0 && <li>{t('orders.none')}</li>}
        {orders.map((order, place) => {
          const { id: recipe, lacks } = order;
          const kit = recipeName(recipe);
          return (
            <li key={recipe} className="finding">
              <p>
                <strong>{t(kit)}</strong>
                <small>
                  {t(dueOf(order))} {lacks && <em>{t(lacks)}</em>}
                </small>
              </p>
              {place > 0 && (
                <IconButton
                  icon={ArrowUpToLine}
                  label={t('orders.hurry', { kit })}
                  onClick={() => void play({ type: 'hurryOrder', recipe })}
                />
              )}
              <IconButton
                icon={X}
                label={t('orders.cancel', { kit, coins: RECIPES[recipe].coins })}
                onClick={() => void play({ type: 'cancelOrder', recipe })}
              />
            </li>
          );
        })}
      </ol>
    </section>
  );
}

export function Kit({ campaign }: { campaign: CampaignView }) {
  // What this act has opened comes first, then what is older, and then what is still to come.
  const { currentAct } = campaign.actState;
  const rankOf = ({ id }: RecipeView): number => (RECIPES[id].act > currentAct ? RECIPES[id].act : -RECIPES[id].act);
  const recipes = campaign.recipes.toSorted((a, b) => rankOf(a) - rankOf(b));
  const [chosenId, choose] = useState(recipes[0].id);
  const chosen = recipes.find(({ id }) => id === chosenId) ?? recipes[0];
  return (
    <>
      <div className="roll">
        <ul className="scrolling" aria-label={t('orders.recipes')}>
          {recipes.map((recipe) => (
            <RecipeRow key={recipe.id} recipe={recipe} isChosen={recipe === chosen} choose={() => choose(recipe.id)} />
          ))}
        </ul>
      </div>
      <RecipeCard campaign={campaign} recipe={chosen} />
      <Queue campaign={campaign} />
    </>
  );
}
