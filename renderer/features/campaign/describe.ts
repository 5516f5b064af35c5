/** Phrases about the town that several panels and tools share. */

import { type Act, actName } from '#shared/campaign/acts';
import { type Recipe, type RecipeId, RECIPES } from '#shared/content/recipes';
import { BLUEPRINTS, type TownKind } from '#shared/content/town-buildings';
import type { CampaignView, OrderView } from '#shared/protocol/campaign';
import { message, type Message } from '#shared/text/message';
import { EDUCATION, type Resident, stageAt } from '#shared/town/people';
import type { Needs, TownBuilding, TownRecords } from '#shared/town/town';

/** A kind of building as a heading, and inside a sentence. */
export const titleOf = (kind: TownKind): Message => message(`town.building.${kind}.title`);
export const nounOf = (kind: TownKind): Message => message(`town.building.${kind}.name`);

export const educationAt = (level: number): Message => message(`town.education.${EDUCATION[level].key}`);

export const actTitle = (act: Act): Message => message('sagaView.actTitle', { act, name: actName(act) });

function occupationOf({ buildings, departed }: TownRecords, resident: Resident): Message {
  if (departed.includes(resident)) return message('occupation.dead');
  const { job, age, schoolId } = resident;
  const workplace = buildings.find(({ id }) => id === job?.buildingId);
  if (workplace && job) return message(`town.trade.${BLUEPRINTS[workplace.kind].jobs[job.seat]}.title`);
  const stage = stageAt(age);
  return message(stage === 'student' && schoolId ? 'occupation.pupil' : `occupation.${stage}`);
}

/** Their occupation, their age, and whether they are ill. */
export const summaryOf = (town: TownRecords, resident: Resident): Message =>
  message('hall.residents.summary', {
    occupation: occupationOf(town, resident),
    age: resident.age,
    isIll: resident.isIll,
  });

/** A list of the parts that are not 0. */
export function costOf(coins: number, { wood = 0, stone = 0, days = 0 }: Partial<Needs>): Message[] {
  const counts = { coins, wood, stone, days };
  return (['coins', 'wood', 'stone', 'days'] as const)
    .filter((part) => counts[part] > 0)
    .map((part) => message(`townCost.${part}`, { count: Math.round(counts[part]) }));
}

export function priceOfRecipe(id: RecipeId): Message[] {
  const { coins, months, goods }: Recipe = RECIPES[id];
  const { wood, stone, food } = goods;
  return [
    ...costOf(coins, { wood, stone }),
    ...(food ? [message('report.realm.goods.food', { count: food })] : []),
    message('orders.months', { months }),
  ];
}

/** How far a building is from being of use. Null if it is finished and standing. */
export function constructionOf(
  { yearsToBuild }: CampaignView,
  { id, constructionState: state, needs }: TownBuilding,
): Message | null {
  if (state === 'functioning') return null;
  if (state === 'damaged') return message('construction.burntDown');
  const cost = costOf(0, needs);
  return id in yearsToBuild
    ? message('construction.underWay', { state, years: yearsToBuild[id], cost })
    : message('construction.stalled', { state, cost });
}

export const dueOf = ({ years }: OrderView): Message =>
  years === null ? message('orders.stalled') : message('orders.due', { years });
