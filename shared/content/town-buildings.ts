/** What can be built in town, what it costs, and who works there. Money is in whole coins, and wages are for a year. */

import { z } from 'zod';
import { type Area, cellSchema, facingSchema } from '../grid';

/** `level` is the least education that the trade takes. Trades with the same wage take the same. */
export const TRADES = {
  shopkeeper: { name: 'shopkeeper', level: 0, wage: 70 },
  cook: { name: 'cook', level: 0, wage: 70 },
  sawyer: { name: 'sawyer', level: 0, wage: 70 },
  quarrier: { name: 'quarrier', level: 0, wage: 70 },
  farmer: { name: 'farmer', level: 0, wage: 70 },
  carer: { name: 'carer', level: 1, wage: 95 },
  rigger: { name: 'rigger', level: 1, wage: 95 },
  trainer: { name: 'trainer', level: 2, wage: 130 },
  innkeeper: { name: 'innkeeper', level: 1, wage: 95 },
  firefighter: { name: 'firefighter', level: 0, wage: 80 },
  officer: { name: 'police officer', level: 1, wage: 95 },
  teacher: { name: 'teacher', level: 2, wage: 130 },
  engineer: { name: 'engineer', level: 2, wage: 150 },
  doctor: { name: 'doctor', level: 2, wage: 160 },
  chiefEngineer: { name: 'chief engineer', level: 3, wage: 220 },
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
] as const;
export const ALL_KINDS = [...TOWN_KINDS, ...OUTPOST_KINDS] as const;
const townKindSchema = z.enum(ALL_KINDS);
export type TownKind = (typeof ALL_KINDS)[number];
export type CivicKind = (typeof CIVIC_KINDS)[number];

interface Blueprint {
  name: string;
  /** The side of its square footprint. */
  tiles: number;
  price: number;
  /** From the treasury, each year that it works. */
  upkeep: number;
  beds: number;
  jobs: readonly Trade[];
}

const blueprint = (name: string, tiles: number, price: number, rest: Partial<Blueprint>): Blueprint => ({
  name,
  tiles,
  price,
  upkeep: 0,
  beds: 0,
  jobs: [],
  ...rest,
});

export const BLUEPRINTS: Record<TownKind, Blueprint> = {
  cottage: blueprint('cottage', 3, 180, { beds: 5 }),
  house: blueprint('house', 4, 320, { beds: 10 }),
  shop: blueprint('shop', 3, 160, { jobs: ['shopkeeper', 'shopkeeper', 'shopkeeper'] }),
  inn: blueprint('inn', 4, 260, { jobs: ['cook', 'cook', 'innkeeper'] }),
  works: blueprint('engineering works', 4, 400, { jobs: ['engineer', 'engineer', 'chiefEngineer'] }),
  school: blueprint('school', 5, 500, { upkeep: 40, jobs: ['teacher', 'teacher'] }),
  police: blueprint('police station', 4, 400, { upkeep: 30, jobs: ['officer', 'officer'] }),
  hospital: blueprint('hospital', 5, 650, { upkeep: 50, jobs: ['doctor', 'doctor'] }),
  fireStation: blueprint('fire station', 4, 350, { upkeep: 30, jobs: ['firefighter', 'firefighter'] }),
  lodge: blueprint('lodge', 5, 600, { beds: 10 }),
  sawmill: blueprint('sawmill', 4, 300, { jobs: ['sawyer', 'sawyer'] }),
  quarry: blueprint('quarry', 4, 300, { jobs: ['quarrier', 'quarrier'] }),
  farm: blueprint('farm', 6, 240, { jobs: ['farmer', 'farmer'] }),
  kitchen: blueprint('kitchen', 3, 240, { jobs: ['cook', 'cook'] }),
  trainingHall: blueprint('training hall', 4, 500, { upkeep: 30, jobs: ['trainer', 'trainer'] }),
  recoveryHouse: blueprint('recovery house', 4, 440, { upkeep: 30, jobs: ['carer', 'carer'] }),
  workshop: blueprint('workshop', 4, 500, { upkeep: 30, jobs: ['rigger', 'rigger'] }),
};

const among =
  <Kind extends TownKind>(kinds: readonly Kind[]) =>
  (kind: TownKind): kind is Kind =>
    kinds.some((each) => each === kind);

export const isHome = among([...HOME_KINDS, 'lodge']);
export const isBusiness = among(BUSINESS_KINDS);
export const isCivic = among(CIVIC_KINDS);

export const isOutpostKind = among(OUTPOST_KINDS);

/** What competes for workers and builders in the outposts. The player gives each a priority. */
export const PURSUITS = {
  chains: { name: 'Chains', kinds: ['sawmill', 'quarry', 'farm', 'kitchen'] },
  training: { name: 'Training', kinds: ['trainingHall'] },
  recovery: { name: 'Recovery', kinds: ['recoveryHouse'] },
  workshops: { name: 'Workshops', kinds: ['workshop'] },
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
