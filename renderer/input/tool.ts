/** What a tool is, in every mode. `hand.ts` works it, and `tool-bar.tsx` shows it. */

import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Cell } from '#shared/grid';
import type { Mark } from '#shared/grounds/building/draft';
import type { KeyAction } from '#shared/player/keys';

/** Where a press began and where it has got to. For a click, the two are the same. */
export interface Stroke {
  from: Cell;
  to: Cell;
}

/** What using the tool now would do. */
export interface Preview {
  marks: Mark[];
  /** How far the thing in hand would work, drawn as a circle. */
  reach?: { cell: Cell; tiles: number };
  /** Shown beside the pointer. */
  hint: string | null;
  isRefused: boolean;
}

/**
 * - `click` acts on a click, and leaves dragging to pan the view.
 * - `drop` acts at the one place where the press is let go.
 * - `drag` acts on the whole stroke.
 * - `span` is a `drag` whose two ends the keyboard or gamepad can mark with one press each.
 */
export type Gesture = 'click' | 'drop' | 'drag' | 'span';

/** What the tool bar shows of a tool, or of a family of them. */
export interface ToolFace {
  /** Unique in its workspace. It is also the button's `data-tool`. */
  id: string;
  icon: LucideIcon;
  name(): string;
  /** A sentence on what it is for. */
  tip?(): string;
  /** Tools that share a key take turns at each press of it. */
  key?: KeyAction;
  /** Its button is set a little apart from the one before. */
  startsGroup?: boolean;
  /** Drawn on its button, under the name. */
  Badge?: ComponentType;
}

export interface Tool extends ToolFace {
  gesture: Gesture;
  /** Its entry in the handbook, if a chapter has written one. Otherwise one is made from its name and tip. */
  entry?: string;
  /** The button that it shares with others of its kind. The kinds are offered beside the tip while one is in hand. */
  family?: ToolFace;
  /** There is none left to place, so its family's button offers another first. */
  isSpent?(): boolean;
  /** It has no button in the bar. A panel or a key puts it in hand. */
  isOffBar?: boolean;
  /** Drawn with its tip while it is in hand. */
  Options?: ComponentType;
  /** What the `rotate` key does, with a word for the prompt. */
  turn?: { label(): string; run(): void };
  /** What the `mirror` key does. */
  mirror?(): void;
  /** The cell to act on, if that can differ from the ground under the pointer, as when a roof hides it. */
  target?(ground: Cell): Cell;
  preview?(stroke: Stroke): Preview | null;
  /** A stroke begins. Returning false declines it, and the drag pans the view instead. */
  press?(at: Cell): boolean;
  /** Called on every frame of a stroke. */
  drag?(stroke: Stroke): void;
  /** The click or stroke is complete. Resolving with true says that it worked, and hides the preview until the aim moves. */
  use?(stroke: Stroke): Promise<boolean> | void;
}
