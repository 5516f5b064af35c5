/** What goes into a supply run, and what comes out. */

import { z } from 'zod';
import type { Message } from '../text/message';
import { type Cargo, type Level, type Piece, pieceSchema, type Score, type Spot, spotSchema } from './level';

export const supplyCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('place'), piece: pieceSchema }),
  z.object({ type: z.literal('remove'), start: spotSchema }),
  z.object({ type: z.literal(['clear', 'undo', 'redo', 'step', 'reset']) }),
]);
export type SupplyCommand = z.infer<typeof supplyCommandSchema>;

export const changesLayout = ({ type }: SupplyCommand): boolean => type !== 'step' && type !== 'reset';

export type Outcome = 'victory' | 'defeat';

/** The phases in which crates move, in their order. */
export const TRANSFERS = ['deliver', 'handOver', 'pickUp'] as const;

/** A crate changes hands. `giver` and `taker` are indexes into the pieces, or null for a production and a demand. */
export interface Transfer {
  type: 'transferred';
  phase: (typeof TRANSFERS)[number];
  cargo: Cargo;
  from: Spot;
  to: Spot;
  giver: number | null;
  taker: number | null;
}

export type SupplyEvent =
  | { type: 'moved'; piece: number; from: Spot; to: Spot }
  | { type: 'destroyed'; piece: number; at: Spot }
  | Transfer
  | { type: Outcome };

export interface PieceView extends Piece {
  at: Spot;
  /** The one cargo that it accepts. Null accepts any. */
  filter: Cargo | null;
  crate: Cargo | null;
  /** It will lose a collision on the first turn. */
  isDoomed: boolean;
  isDestroyed: boolean;
  /** It holds a crate that nothing will take from it. */
  isJammed: boolean;
}

/** A hop that crates can make, between two cells. */
export interface Flow {
  cargo: Cargo;
  from: Spot;
  to: Spot;
}

/** Why a demand fell short, and the cell at which its chain broke. */
export interface Shortfall {
  demand: number;
  cause: 'noPickUp' | 'collision' | 'wrongFilter' | 'gap' | 'jam' | 'tooSlow';
  at: Spot;
}

export interface RunView {
  turn: number;
  outcome: Outcome | null;
  pieces: PieceView[];
  /** The crates that each demand has received. */
  delivered: number[];
  flows: Flow[];
  /** Only after a defeat. */
  shortfalls: Shortfall[];
  /** Only after a victory: what par does differently. */
  contrasts: Message[];
  score: Score;
  canUndo: boolean;
  canRedo: boolean;
}

/** The pieces as they were placed, without what a run adds to them. */
export const layoutIn = ({ pieces }: RunView): Piece[] => pieces.map(({ kind, start, end }) => ({ kind, start, end }));

export interface SupplyReply {
  /** After a win on a settlement's board: how things stand with the new run. */
  stakes?: Stakes;
  /** Why the command did nothing, if it did nothing. */
  refusal: Message | null;
  events: SupplyEvent[];
  view: RunView;
}

export interface PlayedCommand extends SupplyReply {
  best: Score | null;
  /** Why the player's progress was not saved, if it was not. */
  saveProblem: Message | null;
}

/** `1` to `16` are the game's levels. Any other id is a file's name, with no slash that could lead out of the folder. */
export const levelIdSchema = z.string().regex(/^[^/\\\0]{1,240}$/);

/** What is known of whether a level can be won, and a sentence that says how it is known. */
export interface Prospect {
  verdict: 'winnable' | 'unwinnable' | 'untested';
  said: Message;
}

/** What a settlement would get each year from one run. */
export interface Worth {
  crates: number;
  coins: number;
  benchMonths: number;
  /** The kit on order and the settlement's building sites, each with its years to go, or null for never. */
  jobs: { name: Message; years: number | null }[];
}

/** What there is to play for on a settlement's board. */
export interface Stakes {
  /** `held` is the settlement's own run if it has one, and otherwise a plain relay. */
  hasRun: boolean;
  held: Worth;
  par: Worth;
  /** It is founded and has a road to town, without which its spare drivers cannot work on kit. */
  isLinked: boolean;
}

export interface LevelEntry {
  id: string;
  isOwn: boolean;
  level: Level;
  par: Score | null;
  /** The player's best on each measure, which may come from different wins. */
  best: Score | null;
  piecesPlaced: number;
  /** Set if this is the board of one of a campaign's settlements. */
  settlementId?: number;
  stakes?: Stakes;
  /** The plot that a settlement's board is drawn from. A board from an older save has none. */
  plot?: number;
}

export interface ListedLevel extends LevelEntry {
  prospect: Prospect;
}

export interface LevelList {
  levels: ListedLevel[];
  /** Files in the player's folder that cannot be read, each with why. */
  problems: Message[];
  /** What could not be read of the files of progress. */
  unreadProgress: Message[];
}
