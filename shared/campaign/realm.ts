/** The settlements outside the town, as they are saved and shown. A territory is a plot that has been claimed. */

import { z } from 'zod';
import { MOST_ORDERS, recipeIdSchema } from '../content/recipes';
import { countSchema } from '../festival/records';
import { type Cell, inWorld, PLOT_COUNT, plotAt, tileSchema } from '../grid';
import { STARTING_GROUNDS } from '../grounds/starting-layout';
import { TOWN_PLOTS } from '../grounds/valley';
import { longList } from '../long-list';
import { LIMITS, piecesSchema } from '../supply/level';
import type { TownBuilding, TownRecords } from '../town/town';
import { MOST_GANGS } from './builders';
import { districtSchema } from './districts';
import { firstRoads } from './ways';

export const GOODS = ['wood', 'stone', 'grain', 'food'] as const;
export type Good = (typeof GOODS)[number];
const goodsSchema = z.record(z.enum(GOODS), countSchema);
export type Goods = z.infer<typeof goodsSchema>;
export const noGoods = (): Goods => ({ wood: 0, stone: 0, grain: 0, food: 0 });

/** The price of a crate of wood or stone that is bought from outside. */
export const CRATE_COINS = 4;

export const plotSchema = countSchema.max(PLOT_COUNT - 1);
export const settlementIdSchema = z.int().min(1);

/** How many crews of haulers a settlement can hire. All of them together bring as much as a plain relay. */
export const MOST_CREWS = 3;
export const crewsSchema = countSchema.max(MOST_CREWS);

const settlementSchema = z.object({
  id: settlementIdSchema,
  name: z.string().max(80),
  /**
   * True for exactly one settlement. That is the earliest staked out until one is founded, and from then on the first
   * to be founded.
   */
  isFirstOutpost: z.boolean(),
  foundingState: z.enum(['provisional', 'founded']),
  /** One edge-connected footprint, beginning with the plot that was staked out. */
  claimedTerritories: longList(plotSchema, 1),
  /** The id of its lodge among the town's buildings, or 0 until that is sited. */
  coreBuildingId: countSchema,
  stock: goodsSchema,
  /** What was delivered to it, and made in it, last year. */
  delivered: goodsSchema,
  made: goodsSchema,
  /** Its supply board is drawn from its land. One from an older save keeps the board of scattered walls that it had. */
  hasLandBoard: z.boolean().default(false),
  /** The pieces on its supply board, and the pieces and score of the last win there. An older save lacks those pieces. */
  layout: piecesSchema,
  wonLayout: piecesSchema.default(() => []),
  run: z.object({ turns: z.int().min(1), pieces: countSchema.max(LIMITS.mostSide ** 2) }).nullable(),
  crews: crewsSchema,
  /** At most one of each kind. */
  districts: longList(districtSchema),
  hasBanner: z.boolean(),
  /** No road joins it to town. */
  isCutOff: z.boolean().default(false),
});
export type Settlement = z.infer<typeof settlementSchema>;

export const realmSchema = z.object({
  polityRank: z.enum(['camp', 'outpost', 'bannerNetwork']),
  /** In the order staked out. */
  coveredSettlements: longList(settlementSchema),
  nextSettlementId: settlementIdSchema,
  /** Plots claimed for the festival's grounds, whether or not they have been annexed yet. */
  groundsClaims: longList(plotSchema),
  /** What is left of this year's workers' days. Claims spend them at once, and builders get the rest. */
  workDays: countSchema,
  /** The gangs of builders who take over when those days run out. */
  gangs: countSchema.max(MOST_GANGS).default(0),
  /** The tiles that have a road on them, in order. Over water it is a bridge, which has used up one of the `spans`. */
  roads: longList(tileSchema).default(firstRoads),
  spans: countSchema.default(0),
  /** The kit that is to be made, first things first, and what was finished last year. */
  orders: z
    .array(recipeIdSchema)
    .max(MOST_ORDERS)
    .default(() => []),
  kitMade: longList(recipeIdSchema).default(() => []),
  /** The months of work that have gone into kit which is not yet finished. */
  gear: z.number().min(0).max(1e6),
  /** The portions of food that went to the festival's stalls last year. */
  stallFood: countSchema,
  /**
   * Totals since the campaign began. For each good, bought plus made always equals used plus sold plus what is in
   * stock.
   */
  ledger: z.object({ bought: goodsSchema, made: goodsSchema, used: goodsSchema, sold: goodsSchema }),
});
export type Realm = z.infer<typeof realmSchema>;

export const blankRealm = (): Realm => ({
  polityRank: 'camp',
  coveredSettlements: [],
  nextSettlementId: 1,
  groundsClaims: [],
  workDays: 0,
  gangs: 0,
  roads: firstRoads(),
  spans: 0,
  orders: [],
  kitMade: [],
  gear: 0,
  stallFood: 0,
  ledger: { bought: noGoods(), made: noGoods(), used: noGoods(), sold: noGoods() },
});

export const isSupplied = ({ run, crews }: Settlement): boolean => run !== null || crews > 0;

/** The festival's plots: those that it began with, and those claimed for it since, whether or not they are annexed yet. */
export const festivalPlots = ({ groundsClaims }: Realm): number[] => [...STARTING_GROUNDS, ...groundsClaims];

/** The plots that have streets: the town's, and every settlement's. */
export const settledPlots = ({ coveredSettlements }: Realm): number[] => [
  ...TOWN_PLOTS,
  ...coveredSettlements.flatMap(({ claimedTerritories }) => claimedTerritories),
];

export const settlementOn = ({ coveredSettlements }: Realm, plot: number): Settlement | undefined =>
  coveredSettlements.find(({ claimedTerritories }) => claimedTerritories.includes(plot));

export const settlementAt = (realm: Realm, { x, z }: Cell): Settlement | undefined =>
  inWorld(x, z) ? settlementOn(realm, plotAt(x, z)) : undefined;

export const buildingsOf = ({ buildings }: TownRecords, { claimedTerritories }: Settlement): TownBuilding[] =>
  buildings.filter(({ x, z }) => claimedTerritories.includes(plotAt(x, z)));

export const coreBuildingOf = ({ buildings }: TownRecords, { coreBuildingId }: Settlement): TownBuilding | undefined =>
  buildings.find(({ id }) => id === coreBuildingId);

export function residentsOf(town: TownRecords, settlement: Settlement): TownRecords['residents'] {
  const homes = new Set(buildingsOf(town, settlement).map(({ id }) => id));
  const households = new Set(town.households.filter(({ homeId }) => homes.has(homeId)).map(({ id }) => id));
  return town.residents.filter(({ householdId }) => households.has(householdId));
}

/** The settlements whose stock can be brought to the benches. */
export const linkedStores = ({ coveredSettlements }: Realm): Settlement[] =>
  coveredSettlements.filter(({ isCutOff, foundingState }) => !isCutOff && foundingState === 'founded');
