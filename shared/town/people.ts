/** The town's residents and households, as they are saved and shown. */

import { z } from 'zod';
import { countSchema } from '../festival/records';
import { longList } from '../long-list';
import { messageSchema } from '../text/message';
import { FAME, WISHES } from './character';

/** The age at which each stage of life begins. */
export const AGES = { student: 7, worker: 18, retiree: 65, death: 90 } as const;

export const LIFE_STAGES = ['child', 'student', 'worker', 'retiree'] as const;
export type LifeStage = (typeof LIFE_STAGES)[number];

export function stageAt(age: number): LifeStage {
  if (age < AGES.student) return 'child';
  if (age < AGES.worker) return 'student';
  return age < AGES.retiree ? 'worker' : 'retiree';
}

/** The years of school that each level of education takes. The highest takes all eleven. */
export const EDUCATION = [
  { key: 'none', years: 0 },
  { key: 'primary', years: 3 },
  { key: 'secondary', years: 7 },
  { key: 'higher', years: 11 },
] as const;

/** A level of education is an index into `EDUCATION`. */
export const levelOf = ({ schoolYears }: { schoolYears: number }): number =>
  EDUCATION.findLastIndex(({ years }) => schoolYears >= years);

/**
 * Residents, households and buildings draw their ids from one series. A field that may refer to nobody holds 0 then.
 */
export const idSchema = z.int().min(1).max(10_000_000);
export const coinsSchema = z.int().min(-1e12).max(1e12);
const nameSchema = z.string().max(200);

export const residentSchema = z.object({
  id: idSchema,
  givenName: nameSchema,
  familyName: nameSchema,
  age: countSchema.max(AGES.death),
  householdId: idSchema,
  partnerId: countSchema,
  parentIds: z.array(idSchema).max(2),
  /** Parents and grandparents. Two people who share one never pair off. */
  ancestorIds: z.array(idSchema).max(6),
  schoolYears: countSchema,
  /** The school at which they had a place last year, or 0. */
  schoolId: countSchema,
  /** `seat` is an index into the blueprint's jobs. */
  job: z.object({ buildingId: idSchema, seat: countSchema }).nullable(),
  exhaustion: z.number().min(0).max(1),
  /** A stay at a recovery house spares them this year's exhaustion. */
  isRested: z.boolean(),
  isIll: z.boolean(),
  /** They have one wish in each stage of life. */
  wish: z
    .object({ kind: z.enum(WISHES), stage: z.enum(LIFE_STAGES), isGranted: z.boolean() })
    .nullable()
    .default(null),
  /** The festivals that they have worked on the crew, and the people whom their teams rescued. */
  nights: countSchema.default(0),
  rescues: countSchema.default(0),
  /** Whether they worked the last one, which took them from their job for a while. */
  hasCrewed: z.boolean().default(false),
  /** The player has let them off the crew. */
  isExcused: z.boolean().default(false),
  /** 0 for anyone who is not an artist. */
  fame: countSchema.max(FAME.most).default(0),
  /** What has happened in their life, oldest first. Year 0 is the one before the first festival. */
  story: longList(z.object({ year: z.int(), text: messageSchema })),
});
export type Resident = z.infer<typeof residentSchema>;

export const CREWING_COSTS_PERCENT = 15;

/** The share of a year's work that someone does at their job. */
export const effortOf = ({ hasCrewed }: Resident): number => (hasCrewed ? 1 - CREWING_COSTS_PERCENT / 100 : 1);

export const grandparentIdsOf = ({ ancestorIds, parentIds }: Resident): number[] =>
  ancestorIds.filter((id) => !parentIds.includes(id));

export const nameOf = ({ givenName, familyName }: Resident): string => `${givenName} ${familyName}`;

export const householdSchema = z.object({
  id: idSchema,
  name: nameSchema,
  homeId: idSchema,
  coins: coinsSchema,
  /** Whether it could not afford its living cost last year. */
  isHungry: z.boolean(),
  /** Why none of it will work on the festival's crew, and the year in which that is forgotten. */
  grudge: z.object({ about: messageSchema, untilYear: countSchema }).nullable().default(null),
});
export type Household = z.infer<typeof householdSchema>;
