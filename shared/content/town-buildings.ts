/**
 * What can be built in town, what it costs, and who works there. Money is in whole coins, and wages are for a year.
 * The catalogue names a building twice: `town.building.KIND.title` stands alone, and `.name` goes inside a sentence.
 * A trade is `town.trade.TRADE.title`.
 */

import { z } from 'zod';
import { type Area, cellSchema, facingSchema } from '../grid';

/**
 * `level` is the least education that the trade takes, as an index into `EDUCATION`. Trades with the same wage must
 * have the same level, because hiring fills them as one group.
 */
export const TRADES = {
  shopkeeper: { level: 0, wage: 70 },
  cook: { level: 0, wage: 70 },
  sawyer: { level: 0, wage: 70 },
  quarrier: { level: 0, wage: 70 },
  farmer: { level: 0, wage: 70 },
  carer: { level: 1, wage: 95 },
  rigger: { level: 1, wage: 95 },
  trainer: { level: 2, wage: 130 },
  innkeeper: { level: 1, wage: 95 },
  firefighter: { level: 0, wage: 80 },
  officer: { level: 1, wage: 95 },
  teacher: { level: 2, wage: 130 },
  engineer: { level: 2, wage: 150 },
  doctor: { level: 2, wage: 160 },
  chiefEngineer: { level: 3, wage: 220 },
} as const;
export type Trade = keyof typeof TRADES;

const HOME_KINDS = ['cottage', 'house'] as const;
const BUSINESS_KINDS = ['shop', 'inn', 'works'] as const;
const CIVIC_KINDS = ['school', 'police', 'hospital', 'fireStation'] as const;
export const TOWN_KINDS = [...HOME_KINDS, ...BUSINESS_KINDS, ...CIVIC_KINDS] as const;
/** These stand only on a settlement's land, and the treasury runs them. */
export const OUTPOST_KINDS = [
  'lodge',
  'sawmill',
  'quarry',
  'farm',
  'kitchen',
  'trainingHall',
  'recoveryHouse',
  'workshop',
  'campground',
  'halt',
  'coachYard',
] as const;
export const ALL_KINDS = [...TOWN_KINDS, ...OUTPOST_KINDS] as const;
const townKindSchema = z.enum(ALL_KINDS);
export type TownKind = (typeof ALL_KINDS)[number];
export type CivicKind = (typeof CIVIC_KINDS)[number];

interface Blueprint {
  /** The side of its square footprint. */
  tiles: number;
  price: number;
  /** What the treasury pays for each year in which the building is working. */
  upkeep: number;
  beds: number;
  jobs: readonly Trade[];
}

const blueprint = (tiles: number, price: number, rest: Partial<Blueprint>): Blueprint => ({
  tiles,
  price,
  upkeep: 0,
  beds: 0,
  jobs: [],
  ...rest,
});

export const BLUEPRINTS: Record<TownKind, Blueprint> = {
  cottage: blueprint(3, 180, { beds: 5 }),
  house: blueprint(4, 320, { beds: 10 }),
  shop: blueprint(3, 160, { jobs: ['shopkeeper', 'shopkeeper', 'shopkeeper'] }),
  inn: blueprint(4, 260, { jobs: ['cook', 'cook', 'innkeeper'] }),
  works: blueprint(4, 400, { jobs: ['engineer', 'engineer', 'chiefEngineer'] }),
  school: blueprint(5, 500, { upkeep: 40, jobs: ['teacher', 'teacher'] }),
  police: blueprint(4, 400, { upkeep: 30, jobs: ['officer', 'officer'] }),
  hospital: blueprint(5, 650, { upkeep: 50, jobs: ['doctor', 'doctor'] }),
  fireStation: blueprint(4, 350, { upkeep: 30, jobs: ['firefighter', 'firefighter'] }),
  lodge: blueprint(5, 600, { beds: 10 }),
  sawmill: blueprint(4, 300, { jobs: ['sawyer', 'sawyer'] }),
  quarry: blueprint(4, 300, { jobs: ['quarrier', 'quarrier'] }),
  farm: blueprint(6, 240, { jobs: ['farmer', 'farmer'] }),
  kitchen: blueprint(3, 240, { jobs: ['cook', 'cook'] }),
  trainingHall: blueprint(4, 500, { upkeep: 30, jobs: ['trainer', 'trainer'] }),
  recoveryHouse: blueprint(4, 440, { upkeep: 30, jobs: ['carer', 'carer'] }),
  workshop: blueprint(4, 500, { upkeep: 30, jobs: ['rigger', 'rigger'] }),
  campground: blueprint(5, 400, { upkeep: 40 }),
  halt: blueprint(4, 1000, { upkeep: 80 }),
  coachYard: blueprint(5, 1200, { upkeep: 80 }),
};

const among =
  <Kind extends TownKind>(kinds: readonly Kind[]) =>
  (kind: TownKind): kind is Kind =>
    kinds.some((each) => each === kind);

export const isHome = among([...HOME_KINDS, 'lodge']);
export const isBusiness = among(BUSINESS_KINDS);
export const isCivic = among(CIVIC_KINDS);

export const isOutpostKind = among(OUTPOST_KINDS);

/** The groups of outpost buildings that compete for workers and builders. The player gives each a priority. */
export const PURSUITS = {
  chains: { kinds: ['sawmill', 'quarry', 'farm', 'kitchen'] },
  training: { kinds: ['trainingHall'] },
  recovery: { kinds: ['recoveryHouse'] },
  workshops: { kinds: ['workshop'] },
} as const;
export type Pursuit = keyof typeof PURSUITS;
export const PURSUIT_KEYS = Object.keys(PURSUITS) as Pursuit[];
export const PRIORITIES = ['high', 'normal', 'low'] as const;
export type Priority = (typeof PRIORITIES)[number];

export const townSiteSchema = cellSchema.extend({ kind: townKindSchema, facing: facingSchema });
export type TownSite = z.infer<typeof townSiteSchema>;

export const lotOf = ({ kind, x, z }: TownSite): Area => ({
  x,
  z,
  width: BLUEPRINTS[kind].tiles,
  depth: BLUEPRINTS[kind].tiles,
});
