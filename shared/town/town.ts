/** The town and its buildings, as they are saved and shown. */

import { z } from 'zod';
import { PRIORITIES, type Priority, PURSUIT_KEYS, PURSUITS, townSiteSchema } from '../content/town-buildings';
import { countSchema } from '../festival/records';
import { longList } from '../long-list';
import { coinsSchema, householdSchema, idSchema, residentSchema } from './people';
import { yearSchema } from './records';

export const POLICY_LIMITS = { taxPercent: 60, basicIncome: 40, familyGrant: 400, ticketCap: 130_000 } as const;

export const CONSTRUCTION_STATES = ['planned', 'underConstruction', 'functioning', 'damaged'] as const;

const needsSchema = z.object({ wood: countSchema, stone: countSchema, days: countSchema });
export type Needs = z.infer<typeof needsSchema>;

/**
 * A separate copy of the schema, so that the script parser can tell a building's id from any other, and ask for a tile
 * instead.
 */
export const townBuildingIdSchema = idSchema.clone();

const townBuildingSchema = townSiteSchema.extend({
  id: townBuildingIdSchema,
  constructionState: z.enum(CONSTRUCTION_STATES),
  /** The crates and workers' days that it still takes to finish. */
  needs: needsSchema,
  /** Whether it stands in a district of its own kind, which makes it work better. */
  isFavoured: z.boolean(),
  /** The id of its settlement if no road joins that to town, and otherwise 0. People work only where they can get to. */
  cutOffIn: countSchema.default(0),
  /** Whether it stands by the river, where a farm does better and a flood does harm. */
  isByRiver: z.boolean().default(false),
  /** A business's till, and its profit last year. */
  coins: coinsSchema,
  profit: coinsSchema,
  isClosed: z.boolean(),
  /** The town's `year` when it was bought, and when it last caught fire. */
  builtInYear: z.int(),
  burntInYear: countSchema.nullable(),
  /** Minutes on the clock for which its staff have served this year's festival. */
  dutyMinutes: countSchema.default(0),
});
export type TownBuilding = z.infer<typeof townBuildingSchema>;

const accountSchema = z.object({ coins: coinsSchema });
export type Account = z.infer<typeof accountSchema>;

/** The town as the player may see it. Lists of things with ids are in order of id. */
export const townRecordsSchema = z.object({
  /** How many years have passed. */
  year: countSchema,
  residents: longList(residentSchema),
  /** Those who died most recently, whose stories can still be read. */
  departed: longList(residentSchema),
  households: longList(householdSchema),
  buildings: longList(townBuildingSchema),
  treasury: accountSchema,
  /**
   * The rest of the world, as one account. Money that enters or leaves the town comes from it or goes to it, so all
   * accounts always add up to 0.
   */
  outside: accountSchema,
  taxPercent: countSchema.max(POLICY_LIMITS.taxPercent),
  /** The coins paid to each resident each year. */
  basicIncome: countSchema.max(POLICY_LIMITS.basicIncome),
  /** The coins paid to a household for each child born to it. */
  familyGrant: countSchema.max(POLICY_LIMITS.familyGrant).default(0),
  priorities: z.record(z.enum(PURSUIT_KEYS), z.enum(PRIORITIES)),
  /** Portions from the realm's kitchens, for the coming year. */
  rations: countSchema,
  crimePressure: z.number().min(0).max(1e6),
  /** The record of the coming year, which already counts what the player has spent since the last. */
  thisYear: yearSchema,
  /** Indexed by year. Year 0 holds only the first census. */
  pastYears: longList(yearSchema, 1),
});
export type TownRecords = z.infer<typeof townRecordsSchema>;

export const isInDeficit = ({ treasury }: Pick<TownRecords, 'treasury'>): boolean => treasury.coins < 0;

export const isWorking = (building: TownBuilding): boolean =>
  building.constructionState === 'functioning' && !building.isClosed;

export const isBeingBuilt = ({ constructionState }: TownBuilding): boolean =>
  constructionState === 'planned' || constructionState === 'underConstruction';

export const isRuin = ({ constructionState }: TownBuilding): boolean => constructionState === 'damaged';

export const DISTRICT_FAVOUR_PERCENT = 25;

/** The factor by which a district improves a building of its kind. */
export const favourOf = ({ isFavoured }: TownBuilding): number => (isFavoured ? 1 + DISTRICT_FAVOUR_PERCENT / 100 : 1);

export function priorityOf({ priorities }: TownRecords, { kind }: TownBuilding): Priority {
  const pursuit = PURSUIT_KEYS.find((each) => PURSUITS[each].kinds.some((other) => other === kind));
  return pursuit ? priorities[pursuit] : 'normal';
}
