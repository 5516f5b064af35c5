import { create } from 'zustand';
import type { Kind, Level, Score, Spot } from '#shared/supply/level';
import type { LevelEntry, RunView, SupplyEvent } from '#shared/supply/run';

export const RUN_SPEEDS = [1, 2, 4] as const;

export interface Play {
  entry: LevelEntry;
  /** As of the last turn to have been shown in full. */
  view: RunView;
  /** The turn that is being shown now. */
  coming: { view: RunView; events: SupplyEvent[] } | null;
  isRunning: boolean;
  speed: (typeof RUN_SPEEDS)[number];
  tool: Kind | 'remove';
  /** Where the piece in hand will start, once that has been chosen. */
  start: Spot | null;
  /** The start of the piece that is being looked at. */
  selected: Spot | null;
  isResultOpen: boolean;
  /** The player's best as it was before the last win. */
  bestBefore: Score | null;
}

export const BRUSHES = ['wall', 'wood', 'stone', 'woodDemand', 'stoneDemand', 'erase'] as const;
export type Brush = (typeof BRUSHES)[number];

export interface Draft {
  level: Level;
  past: Level[];
  future: Level[];
  brush: Brush;
  /** A size that would cut something off, while the player is being asked about it. */
  resizing: { width: number; height: number } | null;
  saveProblem: string | null;
}

/** With both a draft and a play, the draft is being tried out. */
export interface SupplyStore {
  play: Play | null;
  draft: Draft | null;
  /** The cell of the board that is aimed at. */
  aimed: Spot | null;
  /** Rises each time that a board is opened. */
  visit: number;
}

export const useSupply = create<SupplyStore>(() => ({ play: null, draft: null, aimed: null, visit: 0 }));

export const levelOnShow = ({ play, draft }: SupplyStore): Level | undefined => play?.entry.level ?? draft?.level;

export const changePlay = (change: Partial<Play>): void =>
  useSupply.setState(({ play }) => ({ play: play && { ...play, ...change } }));

export const changeDraft = (change: Partial<Draft>): void =>
  useSupply.setState(({ draft }) => ({ draft: draft && { ...draft, ...change } }));

/** The layout can be changed only while this holds. */
export const isLayingOut = ({ view, coming, isRunning }: Play): boolean => view.turn === 0 && !coming && !isRunning;
