/**
 * Everything that can be built on the festival's grounds, in the order of the tool bar.
 *
 * Rules ask what a row does and never which row it is. New rows go at the end, because a campaign's fingerprint of its
 * layout counts on their order. Each row has a look in the renderer, and its text under `facility.` in
 * `assets/locales/en/content.json`.
 */

import type { NeedKind } from './needs';

/** What the world outside the grounds can speed up; see `Terms`. */
export type Boost = 'serving' | 'healing';

/** A counter that people queue at. */
export interface Counter {
  /** How many it serves at once. */
  places: number;
  /** How long a visit takes, by the need that someone came with. One visit meets every need that is listed. */
  visitSeconds: Partial<Record<NeedKind, number>>;
  /** The crowd that one of these suits, as the tool's tip and the bots have it. */
  suitsPeople: number;
  /** Those being served are out of sight. */
  isIndoors: boolean;
  hastenedBy?: Boost;
}

export interface Entrance {
  /** It lets one person in this often. There are ten ticks to a minute on the clock. */
  admitEveryTicks: number;
  /** How far out its queue lanes run, or 0. */
  laneTiles: number;
}

type Facility = {
  /** Its size in tiles: along its front, and back from it. */
  across: number;
  deep: number;
  /** Its tool's default key, as a `KeyboardEvent.code`. */
  key: string;
} & (
  | { role: 'brace' | 'performance' }
  | { role: 'entrance'; entrance: Entrance }
  | { role: 'service'; counter: Counter }
);

export const FACILITIES = {
  gate: { role: 'entrance', across: 2, deep: 1, key: 'Digit3', entrance: { admitEveryTicks: 2, laneTiles: 0 } },
  barrier: { role: 'brace', across: 3, deep: 1, key: 'Digit4' },
  stage: { role: 'performance', across: 4, deep: 4, key: 'Digit5' },
  bathroom: {
    role: 'service',
    across: 2,
    deep: 2,
    key: 'Digit6',
    counter: { places: 4, visitSeconds: { toilet: 13 }, suitsPeople: 150, isIndoors: true },
  },
  food: {
    role: 'service',
    across: 2,
    deep: 2,
    key: 'Digit7',
    counter: {
      places: 3,
      visitSeconds: { hunger: 11, thirst: 11 },
      suitsPeople: 150,
      isIndoors: false,
      hastenedBy: 'serving',
    },
  },
  medtent: {
    role: 'service',
    across: 2,
    deep: 2,
    key: 'Digit8',
    counter: { places: 4, visitSeconds: { injury: 20 }, suitsPeople: 800, isIndoors: true, hastenedBy: 'healing' },
  },
  water: {
    role: 'service',
    across: 2,
    deep: 1,
    key: 'Digit0',
    counter: { places: 4, visitSeconds: { thirst: 5 }, suitsPeople: 300, isIndoors: false },
  },
  lanes: { role: 'entrance', across: 2, deep: 1, key: 'KeyK', entrance: { admitEveryTicks: 3, laneTiles: 5 } },
} as const satisfies Record<string, Facility>;

export type FacilityKind = keyof typeof FACILITIES;
export const FACILITY_KINDS = Object.keys(FACILITIES) as FacilityKind[];

type KindOf<Role> = {
  [Kind in FacilityKind]: (typeof FACILITIES)[Kind]['role'] extends Role ? Kind : never;
}[FacilityKind];

const hasRole =
  <Role extends Facility['role']>(role: Role) =>
  (kind: FacilityKind): kind is KindOf<Role> =>
    FACILITIES[kind].role === role;

/** It stands in the perimeter fence, and people come and go through it. */
export const isGate = hasRole('entrance');
/** People can lean on it, and climb over it where there is room. */
export const isBarrier = hasRole('brace');
export const isStage = hasRole('performance');
export const isService = hasRole('service');

export type ServiceKind = KindOf<'service'>;
export const SERVICE_KINDS = FACILITY_KINDS.filter(isService);

export const counterOf = (kind: ServiceKind): Counter => FACILITIES[kind].counter;

export const entranceOf = (kind: KindOf<'entrance'>): Entrance => FACILITIES[kind].entrance;

/** The crowd that one gate suits, as the game's advice and the bots have it. */
export const PEOPLE_PER_GATE = 300;

/** Gates are unlimited. Everything else takes one of its kind's slots. */
export const takesSlot = (kind: FacilityKind): boolean => !isGate(kind);

/** The kinds that can meet a need, quickest first. */
export function kindsServing(need: NeedKind): ServiceKind[] {
  const seconds = (kind: ServiceKind): number => counterOf(kind).visitSeconds[need] ?? Infinity;
  return SERVICE_KINDS.filter((kind) => seconds(kind) < Infinity).toSorted((a, b) => seconds(a) - seconds(b));
}
