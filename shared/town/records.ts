/** What is written down about each of the town's years. */

import { z } from 'zod';
import { countSchema } from '../festival/records';
import { recordOf } from '../maths';
import { coinsSchema, LIFE_STAGES } from './people';

/** All that a town year needs to know of the festival. */
const festivalSummarySchema = z.object({
  attendance: countSchema,
  /** The coins that visitors had to spend, on top of their tickets. */
  spending: countSchema,
  injuries: countSchema,
  /** The coins to be paid back: a flop's tickets, and the penalties that in Endless would come off the score. */
  refunds: countSchema,
  /** The visitors who walked through town. Only they spend there, and they bring most of the noise and the crime. */
  passersBy: countSchema.default(0),
  deaths: countSchema.default(0),
  /** How many of the crew were residents, and how many were hired from outside. */
  crewFromTown: countSchema.default(0),
  crewHired: countSchema.default(0),
  /** It was run as before, and not played. */
  isRerun: z.boolean().default(false),
  /** Whether the crowd carried an epidemic. */
  isContagious: z.boolean().default(false),
  /** What answered petitions add to each couple's chance of a child, in percent. */
  birthPercent: z.number().min(-100).max(1000).default(0),
});
export type FestivalSummary = z.infer<typeof festivalSummarySchema>;

export const NO_FESTIVAL: FestivalSummary = festivalSummarySchema.parse({
  attendance: 0,
  spending: 0,
  injuries: 0,
  refunds: 0,
});

/** Why a couple who are young enough had no chance of a child. */
export const BIRTH_OBSTACLES = ['livingApart', 'noRoom', 'notGettingBy'] as const;
export type BirthObstacle = (typeof BIRTH_OBSTACLES)[number];

/** Everything that is counted during a year. Scripts name these in `assert_last_year`. */
export const TALLIES = [
  'birthdays',
  'births',
  'retirements',
  'deathsOfAge',
  'deathsOfIllness',
  'couples',
  ...BIRTH_OBSTACLES,
  'newHouseholds',
  'pupils',
  'unschooled',
  'levelsGained',
  'hires',
  'closures',
  'wages',
  'residentTrade',
  'visitorTrade',
  'exports',
  'crimes',
  'crimesResolved',
  'stolen',
  'illnesses',
  'treated',
  'untreated',
  'fires',
  'burntDown',
  'ruins',
  'fed',
  'trained',
  'rested',
] as const;

/** Every way in which the treasury gains or loses. A year's lines add up to its change exactly. */
export const BUDGET_KEYS = [
  'incomeTax',
  'profitTax',
  'produce',
  'relief',
  'basicIncome',
  'civicWages',
  'upkeep',
  'artistsFees',
  'cleanUp',
  'refunds',
  'estates',
  'supplies',
  'hiredCrew',
  'hiredBuilders',
  'kit',
  'petitions',
  'familyGrants',
  'building',
] as const;
export type BudgetLine = (typeof BUDGET_KEYS)[number];

export const yearSchema = z.object({
  year: countSchema,
  festival: festivalSummarySchema,
  tally: z.record(z.enum(TALLIES), countSchema),
  /** Income is positive. A line that is newer than the save is 0. */
  budget: z.object(recordOf(BUDGET_KEYS, () => coinsSchema.default(0))),
  /** `census` and `treasury` are taken at the end of the year. */
  census: z.record(z.enum(LIFE_STAGES), countSchema),
  treasury: coinsSchema,
});
export type Year = z.infer<typeof yearSchema>;

const zeroes = <Key extends string>(keys: readonly Key[]) => recordOf(keys, () => 0);

export const blankYear = (year: number): Year => ({
  year,
  festival: NO_FESTIVAL,
  tally: zeroes(TALLIES),
  budget: zeroes(BUDGET_KEYS),
  census: zeroes(LIFE_STAGES),
  treasury: 0,
});

export const populationIn = ({ census }: Year): number =>
  census.child + census.student + census.worker + census.retiree;

export const deathsIn = ({ tally }: Year): number => tally.deathsOfAge + tally.deathsOfIllness;
