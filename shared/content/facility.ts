/** What a row of the table in `facilities.ts` can say. */

import type { NeedKind } from './needs';

/** What the world outside the grounds can speed up; see `Terms`. */
export type Boost = 'serving';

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
  /** Some of those who have been served come away eager to push. */
  isIntoxicating?: boolean;
}

export interface Entrance {
  /** It lets one person in this often. There are ten ticks to a minute on the clock. */
  admitEveryTicks: number;
  /** How far out its queue lanes run, or 0. */
  laneTiles: number;
  /** It has no doors: it cannot be held, and nobody who comes by it needs a ticket. */
  isOpen?: boolean;
}

export interface StageSize {
  /** The view, and the sound, are half as good this far away. */
  viewMetres: number;
  soundMetres: number;
  /** With fewer watching than this, it feels empty. */
  fullHouse: number;
}

/** What a facility can do to the tiles around it. */
export const AURAS = [
  /** Keeps off both sun and rain. */
  'shade',
  'seats',
  'light',
  /** After dark, it is too bright here for a show to feel like one. */
  'glare',
  /** Something hangs in the way of the view. */
  'clutter',
  'mist',
  /** People know where they are going, and step out. */
  'signs',
  /** People see over everything, as if from half as far. */
  'vantage',
  'danceFloor',
  'play',
  'tents',
  'smell',
  /** A rest here is a treat. */
  'comfort',
] as const;
export type Aura = (typeof AURAS)[number];

/** The colours that dressing comes in. */
export const COLOURS = ['gold', 'coral', 'rose', 'violet', 'sky', 'mint'] as const;
export type Colour = (typeof COLOURS)[number];

/** The other looks that dressing comes in, and the Tour's stars that bring each. They change no rule. */
export const STYLE_STARS = { harvest: 1, seaside: 5, carnival: 11, neon: 18, starlight: 26 } as const;
export type DressingStyle = keyof typeof STYLE_STARS;
export const DRESSING_STYLES = Object.keys(STYLE_STARS) as DressingStyle[];

interface Common {
  /** Its size in tiles: along its front, and back from it. */
  across: number;
  deep: number;
  /**
   * What limits how many may stand: the slots that the record has unlocked, the kit that is owned, or nothing. Whatever is
   * `given` comes with a scenario's map, and is never built.
   */
  supply: 'slots' | 'kit' | 'unlimited' | 'given';
  /** It takes the slots of another kind, and this many of it take one. */
  sharesSlots?: { with: 'stage' | 'barrier'; perSlot: number };
  /** Its tool's default key, as a `KeyboardEvent.code`. */
  key?: string;
  /** People can walk on it: as on whatever it stands on, or as on a path. */
  underfoot?: 'asLaid' | 'firm';
  /** How many tiles beyond itself each of its auras reaches. */
  auras?: Partial<Record<Aura, number>>;
  /** How much it adds to the look of the place, fading to nothing so many tiles away. More of one kind add no more. */
  charm?: { amount: number; tiles: number };
}

type Role =
  /** A discreet brace does not spoil the atmosphere around it. */
  | { role: 'brace'; isDiscreet?: boolean }
  | { role: 'performance'; size: StageSize }
  | { role: 'entrance'; entrance: Entrance }
  | { role: 'exit' }
  | { role: 'service'; counter: Counter }
  /** It carries the nearest stage's picture or sound. */
  | { role: 'screen' | 'speakers' }
  /** Ticket holders step out here, inside the fence: campers who have slept here, or a shuttle's passengers. */
  | { role: 'camp' | 'stop' }
  /** Routes lead across it only in the way that it faces, unless there is no other. */
  | { role: 'lane' }
  /** It comes in a choice of colours, and a drag sets one every so many tiles. */
  | { role: 'dressing'; everyTiles: number }
  /** It has only its auras and its charm. */
  | { role: 'fixture' };

export type Facility = Common & Role;
