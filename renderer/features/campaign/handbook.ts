/** The campaign's chapters of the handbook. */

import {
  Calculator,
  Coins,
  Hammer,
  House,
  type LucideIcon,
  Package,
  ScrollText,
  SlidersHorizontal,
  Smile,
} from 'lucide-react';
import { actName, ACTS } from '#shared/campaign/acts';
import { districtKindFor } from '#shared/campaign/districts';
import { needsOf, OUTPOST_SHARE } from '#shared/campaign/lots';
import { isStop, STOP_LANES, WAYS } from '#shared/campaign/ways';
import { milestoneName, MILESTONES } from '#shared/content/milestones';
import { MOST_ORDERS, RECIPE_IDS, recipeName, RECIPES } from '#shared/content/recipes';
import { BLUEPRINTS, isOutpostKind, type TownKind, TRADES } from '#shared/content/town-buildings';
import { countOf } from '#shared/maths';
import { message } from '#shared/text/message';
import { formatCount } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { TRAITS } from '#shared/town/character';
import type { Chapter, Entry, Fact } from '../feature';
import { costOf, educationAt, priceOfRecipe, titleOf } from './describe';
import { actOf, DESK_TOOLS, isKind, TOOL_BUTTONS, type TownTool } from './tools/table';

/** The numbers that show their working, each with what moves it most. An entry's id is that of the number's name. */
const CHANNELS = [
  ['draw', ['number.peak']],
  ['licence', ['townTool.police', 'townTool.hospital']],
  ['ways', ['townTool.road', 'townTool.campground', 'townTool.halt', 'townTool.coachYard']],
  ['willingness', ['policy.tax', 'townTool.inn']],
  ['births', ['policy.familyGrant', 'townTool.cottage']],
  ['crime', ['townTool.police', 'number.population']],
  ['illness', ['townTool.hospital', 'number.population']],
  ['fire', ['townTool.fireStation', 'number.population']],
  ['workDays', ['townTool.claim', 'townTool.works']],
  ['bench', ['townTool.workshop', 'recipes']],
  ['serving', ['townTool.kitchen']],
] as const;

const POLICIES = ['tax', 'basicIncome', 'familyGrant', 'ticketCap'] as const;

function numberEntry(number: 'population' | 'treasury' | 'act' | 'goods', icon: LucideIcon, facts?: Fact[]): Entry {
  const [title, about] = [t(`number.${number}.title`), t(`number.${number}.about`)];
  return { id: `number.${number}`, title, icon, paragraphs: [about], facts };
}

const milestones = (): Fact[] =>
  MILESTONES.map((milestone) => [t(milestoneName(milestone)), t('handbook.milestone', milestone)]);

const acts = (): Fact[] => ACTS.map((act) => [t('townStats.act', { act }), t(actName(act))]);

const numbers = (): Entry[] => [
  numberEntry('population', House, milestones()),
  numberEntry('treasury', Coins),
  numberEntry('act', ScrollText, acts()),
  numberEntry('goods', Package),
  ...POLICIES.map((policy) => ({
    id: `policy.${policy}`,
    title: t(`policy.${policy}`),
    icon: SlidersHorizontal,
    paragraphs: [t(`policy.${policy}.about`)],
    seeAlso: ['number.treasury'],
  })),
  ...CHANNELS.map(([channel, seeAlso]) => ({
    id: `channel.${channel}`,
    title: t(`channel.${channel}`),
    icon: Calculator,
    paragraphs: [t(`channel.${channel}.about`, { tickets: WAYS.ticketsPerLane })],
    seeAlso: [...seeAlso],
  })),
];

function factsOfBuilding(kind: TownKind): Fact[] {
  const { tiles, price, upkeep, beds, jobs } = BLUEPRINTS[kind];
  const inOutpost = costOf(price * OUTPOST_SHARE, needsOf({ kind, x: 0, z: 0, facing: 'south' }));
  const facts: (Fact | false)[] = [
    [t('fact.size'), t('handbook.tiles', { across: tiles, deep: tiles })],
    !isOutpostKind(kind) && [t('fact.priceInTown'), t(costOf(price, {}))],
    [t('fact.priceInOutpost'), t(inOutpost)],
    upkeep > 0 && [t('fact.upkeep'), t(costOf(upkeep, {}))],
    beds > 0 && [t('fact.beds'), formatCount(beds)],
    isStop(kind) && [t('fact.lanes'), formatCount(STOP_LANES[kind])],
    ...[...new Set(jobs)].map((trade): Fact => {
      const [{ wage, level }, count] = [TRADES[trade], countOf(jobs, (each) => each === trade)];
      return [t(`town.trade.${trade}.title`), t('handbook.jobs', { count, wage, education: educationAt(level) })];
    }),
    [t('townTool.district.name'), t('townTool.districtOption', { kind: districtKindFor(kind) })],
  ];
  return facts.filter((fact) => fact !== false);
}

const entryOfTool = (tool: TownTool): Entry => ({
  id: `townTool.${tool}`,
  title: t(isKind(tool) ? titleOf(tool) : message(`townTool.${tool}.name`)),
  icon: TOOL_BUTTONS[tool].icon,
  paragraphs: [t(`townTool.${tool}.tip`)],
  facts: [[t('fact.opens'), t('townStats.act', { act: actOf(tool) })], ...(isKind(tool) ? factsOfBuilding(tool) : [])],
});

const recipes = (): Entry => ({
  id: 'recipes',
  title: t('orders.recipes'),
  icon: Hammer,
  paragraphs: [t('handbook.recipes', { most: MOST_ORDERS })],
  facts: RECIPE_IDS.map((id) => [
    t(recipeName(id)),
    t('handbook.recipe', { act: RECIPES[id].act, price: priceOfRecipe(id) }),
  ]),
  seeAlso: ['number.goods'],
});

const traits = (): Entry => ({
  id: 'traits',
  title: t('handbook.traits.title'),
  icon: Smile,
  paragraphs: [t('handbook.traits.about')],
  facts: TRAITS.map((trait) => [t(`trait.${trait}.name`), t(`trait.${trait}.about`)]),
  seeAlso: ['channel.licence'],
});

const TOOLS = [...new Set(Object.values(DESK_TOOLS).flat())];

export const CHAPTERS: readonly Chapter[] = [
  { title: () => t('handbook.chapter.town'), entries: () => [...numbers(), traits(), recipes()] },
  { title: () => t('handbook.chapter.townBuilding'), entries: () => TOOLS.map(entryOfTool) },
];
