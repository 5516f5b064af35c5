/**
 * Everything that can be built on the festival's grounds. `facility.ts` says what the fields mean.
 *
 * Rules ask what a row does and never which row it is. New rows go at the end, because a campaign's fingerprint of its
 * layout counts on their order. Each row has a look in the renderer, and its text under `facility.` in each
 * language's `content.json`.
 */

import type { Counter, Entrance, Facility } from './facility';
import type { NeedKind } from './needs';

const slotted = (across: number, deep: number, key: string) => ({ across, deep, supply: 'slots', key }) as const;
const unlimited = (across: number, deep: number) => ({ across, deep, supply: 'unlimited' }) as const;
const kit = (across: number, deep: number) => ({ across, deep, supply: 'kit' }) as const;
/** A piece of kit that is ground to walk on. */
const ground = (across: number, deep: number) => ({ ...kit(across, deep), underfoot: 'asLaid' }) as const;
const dressing = (everyTiles: number, amount: number) =>
  ({ ...unlimited(1, 1), role: 'dressing', everyTiles, charm: { amount, tiles: 16 } }) as const;

const A_STAGE = { role: 'performance', sharesSlots: { with: 'stage', perSlot: 1 } } as const;

export const FACILITIES = {
  gate: { ...unlimited(2, 1), key: 'Digit3', role: 'entrance', entrance: { admitEveryTicks: 2, laneTiles: 0 } },
  barrier: { ...slotted(3, 1, 'Digit4'), role: 'brace' },
  stage: { ...slotted(4, 4, 'Digit5'), role: 'performance', size: { viewMetres: 15, soundMetres: 18, fullHouse: 70 } },
  bathroom: {
    ...slotted(2, 2, 'Digit6'),
    role: 'service',
    counter: { places: 4, visitSeconds: { toilet: 13 }, suitsPeople: 150, isIndoors: true },
  },
  food: {
    ...slotted(2, 2, 'Digit7'),
    role: 'service',
    counter: {
      places: 3,
      visitSeconds: { hunger: 11, thirst: 11 },
      suitsPeople: 150,
      isIndoors: false,
      hastenedBy: 'serving',
    },
  },
  medtent: {
    ...slotted(2, 2, 'Digit8'),
    role: 'service',
    counter: { places: 4, visitSeconds: { injury: 20 }, suitsPeople: 800, isIndoors: true },
  },
  water: {
    ...slotted(2, 1, 'Digit0'),
    role: 'service',
    counter: { places: 4, visitSeconds: { thirst: 5 }, suitsPeople: 300, isIndoors: false },
  },
  lanes: { ...unlimited(2, 1), key: 'KeyK', role: 'entrance', entrance: { admitEveryTicks: 3, laneTiles: 5 } },

  emergencyExit: { ...unlimited(2, 1), role: 'exit' },
  oneWay: { ...unlimited(2, 2), role: 'lane', underfoot: 'firm' },
  barrierLink: { across: 1, deep: 1, supply: 'slots', sharesSlots: { with: 'barrier', perSlot: 3 }, role: 'brace' },

  shadeTree: { ...dressing(4, 0.26), auras: { shade: 2 } },
  flagpole: { ...dressing(4, 0.22), underfoot: 'asLaid', auras: { clutter: 2 } },
  lantern: { ...dressing(6, 0.14), underfoot: 'asLaid', auras: { light: 6, glare: 3 } },
  bench: { ...dressing(3, 0.12), underfoot: 'asLaid', auras: { seats: 1 } },

  mediumStage: { ...kit(8, 5), ...A_STAGE, size: { viewMetres: 25, soundMetres: 24, fullHouse: 300 } },
  largeStage: { ...kit(10, 6), ...A_STAGE, size: { viewMetres: 36, soundMetres: 31, fullHouse: 1000 } },
  videoScreen: { ...kit(3, 1), role: 'screen' },
  delayTower: { ...kit(1, 1), role: 'speakers', underfoot: 'asLaid', auras: { clutter: 1 } },
  thrust: { ...kit(1, 6), role: 'brace', isDiscreet: true, auras: { vantage: 3 } },
  trackway: { ...kit(2, 8), role: 'fixture', underfoot: 'firm' },
  shadeSail: { ...ground(5, 5), role: 'fixture', auras: { shade: 1, clutter: 0 }, charm: { amount: 0.15, tiles: 10 } },
  lightMast: { ...ground(1, 1), role: 'fixture', auras: { light: 24, glare: 4 }, charm: { amount: 0.15, tiles: 24 } },
  signpost: { ...ground(1, 1), role: 'fixture', auras: { signs: 10 } },
  shuttleStop: { ...kit(4, 2), role: 'stop', underfoot: 'firm', auras: { smell: 2 } },
  campsite: { ...ground(10, 8), role: 'camp', auras: { tents: 0, clutter: 1 } },
  silentDisco: { ...ground(7, 7), role: 'fixture', auras: { danceFloor: 0, light: 3, glare: 2 } },
  viewingHill: {
    ...ground(8, 5),
    role: 'fixture',
    auras: { vantage: 1, seats: 1 },
    charm: { amount: 0.15, tiles: 14 },
  },
  mistArch: { ...ground(2, 1), role: 'fixture', auras: { mist: 7 } },
  sculpture: { ...kit(2, 2), role: 'fixture', auras: { light: 6 }, charm: { amount: 0.3, tiles: 20 } },
  playground: { ...ground(5, 5), role: 'fixture', auras: { play: 0, seats: 1 }, charm: { amount: 0.1, tiles: 10 } },
  hammocks: {
    ...ground(5, 4),
    role: 'fixture',
    auras: { shade: 1, seats: 1, comfort: 1, clutter: 1 },
    charm: { amount: 0.2, tiles: 10 },
  },
  beerTent: {
    ...kit(4, 2),
    role: 'service',
    counter: {
      places: 10,
      visitSeconds: { thirst: 7, outing: 7 },
      suitsPeople: 600,
      isIndoors: false,
      hastenedBy: 'serving',
      isIntoxicating: true,
    },
  },
  bigWheel: {
    ...kit(6, 3),
    role: 'service',
    counter: { places: 32, visitSeconds: { outing: 15 }, suitsPeople: 1200, isIndoors: true },
    auras: { light: 8 },
    charm: { amount: 0.2, tiles: 30 },
  },
  craftStall: {
    ...kit(2, 2),
    role: 'service',
    counter: { places: 5, visitSeconds: { outing: 10 }, suitsPeople: 250, isIndoors: false },
    charm: { amount: 0.15, tiles: 10 },
  },
  foodCourt: {
    ...kit(6, 3),
    role: 'service',
    counter: {
      places: 16,
      visitSeconds: { hunger: 11, thirst: 11, outing: 11 },
      suitsPeople: 800,
      isIndoors: false,
      hastenedBy: 'serving',
    },
    auras: { seats: 2, shade: 2 },
  },

  opening: {
    across: 2,
    deep: 1,
    supply: 'given',
    role: 'entrance',
    entrance: { admitEveryTicks: 1, laneTiles: 0, isOpen: true },
  },
  float: {
    across: 4,
    deep: 4,
    supply: 'given',
    role: 'performance',
    size: { viewMetres: 24, soundMetres: 26, fullHouse: 250 },
  },
} as const satisfies Record<string, Facility>;

export type FacilityKind = keyof typeof FACILITIES;
export const FACILITY_KINDS = Object.keys(FACILITIES) as FacilityKind[];

/** A row, with the fields that it leaves out. */
export const facilityOf = (kind: FacilityKind): Facility => FACILITIES[kind];

type KindWith<Field extends 'role' | 'supply', Value> = {
  [Kind in FacilityKind]: (typeof FACILITIES)[Kind][Field] extends Value ? Kind : never;
}[FacilityKind];

export const hasRole =
  <Role extends Facility['role']>(...roles: Role[]) =>
  (kind: FacilityKind): kind is KindWith<'role', Role> =>
    roles.some((role) => FACILITIES[kind].role === role);

/** People come and go through it. */
export const isGate = hasRole('entrance');
export const standsInFence = hasRole('entrance', 'exit');
/** People can lean on it, and climb over it where there is room. */
export const isBarrier = hasRole('brace');
export const isStage = hasRole('performance');
export const isService = hasRole('service');
export const isDressing = hasRole('dressing');

export type StageKind = KindWith<'role', 'performance'>;
export type ServiceKind = KindWith<'role', 'service'>;

export type KitKind = KindWith<'supply', 'kit'>;
export const isKit = (kind: FacilityKind): kind is KitKind => FACILITIES[kind].supply === 'kit';
export const KIT_KINDS = FACILITY_KINDS.filter(isKit);

export const isGiven = (kind: FacilityKind): boolean => FACILITIES[kind].supply === 'given';

/** The way in that every festival can build. */
export const PLAIN_GATE = 'gate' satisfies FacilityKind;

/** The stage that a parade follows. */
export const PARADE_KIND = 'float' satisfies FacilityKind;

/** The services that every festival can build. */
export const SERVICE_KINDS = FACILITY_KINDS.filter(isService).filter((kind): boolean => !isKit(kind));

export const counterOf = (kind: ServiceKind): Counter => FACILITIES[kind].counter;

export const entranceOf = (kind: KindWith<'role', 'entrance'>): Entrance => FACILITIES[kind].entrance;

/** The crowd that one gate suits, as the game's advice and the bots have it. */
export const PEOPLE_PER_GATE = 300;

/** The kind whose slots it takes, if it takes any. */
export const slotKindOf = (kind: FacilityKind): FacilityKind | undefined =>
  facilityOf(kind).sharesSlots?.with ?? (FACILITIES[kind].supply === 'slots' ? kind : undefined);

export const takesSlot = (kind: FacilityKind): boolean => slotKindOf(kind) !== undefined;

/** How many slots are taken by a kind and those that share its slots, given how many of each kind stand. */
export function slotsTaken(kind: FacilityKind, countOf: (kind: FacilityKind) => number): number {
  return FACILITY_KINDS.filter((other) => slotKindOf(other) === slotKindOf(kind)).reduce(
    (slots, other) => slots + Math.ceil(countOf(other) / (facilityOf(other).sharesSlots?.perSlot ?? 1)),
    0,
  );
}

/** The kinds that can meet a need: those that every festival can build first, and of them the quickest. */
export function kindsServing(need: NeedKind): ServiceKind[] {
  const seconds = (kind: ServiceKind): number => counterOf(kind).visitSeconds[need] ?? Infinity;
  return FACILITY_KINDS.filter(isService)
    .filter((kind) => seconds(kind) < Infinity)
    .toSorted((a, b) => Number(isKit(a)) - Number(isKit(b)) || seconds(a) - seconds(b));
}
