import { z } from 'zod';
import { countSchema } from '../festival';
import { townSiteSchema } from './buildings';
import { coinsSchema, householdSchema, idSchema, residentSchema } from './people';
import { yearSchema } from './records';

export const POLICY_LIMITS = { taxPercent: 60, basicIncome: 40, ticketCap: 130_000 } as const;

export const CONSTRUCTION_STATES = ['functioning', 'damaged'] as const;

export const townBuildingSchema = townSiteSchema.extend({
  id: idSchema,
  constructionState: z.enum(CONSTRUCTION_STATES),
  /** A business's till, and how it did last year. */
  coins: coinsSchema,
  profit: coinsSchema,
  isClosed: z.boolean(),
  /** The town's `year` when it was bought, and when it last caught fire. */
  builtInYear: z.int(),
  burntInYear: countSchema.nullable(),
});
export type TownBuilding = z.infer<typeof townBuildingSchema>;

const accountSchema = z.object({ coins: coinsSchema });
export type Account = z.infer<typeof accountSchema>;

/** The town as the player may see it. Lists of things with ids are in order of id. */
export const townRecordsSchema = z.object({
  /** How many have passed. */
  year: countSchema,
  residents: z.array(residentSchema),
  /** The latest to die, whose stories can still be read. */
  departed: z.array(residentSchema),
  households: z.array(householdSchema),
  buildings: z.array(townBuildingSchema),
  treasury: accountSchema,
  /** Everyone else. It starts as far in debt as the town is in credit, so all accounts always add up to 0. */
  outside: accountSchema,
  taxPercent: countSchema.max(POLICY_LIMITS.taxPercent),
  /** For each resident, each year. */
  basicIncome: countSchema.max(POLICY_LIMITS.basicIncome),
  crimePressure: z.number().min(0).max(1e6),
  /** What the player does between years is counted in the next. */
  thisYear: yearSchema,
  /** From year 0, which holds the first census. */
  pastYears: z.array(yearSchema).min(1),
});
export type TownRecords = z.infer<typeof townRecordsSchema>;

export const isInDeficit = ({ treasury }: Pick<TownRecords, 'treasury'>): boolean => treasury.coins < 0;

export const isWorking = (building: TownBuilding): boolean =>
  building.constructionState === 'functioning' && !building.isClosed;
