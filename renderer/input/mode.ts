import type { KeyAction } from '#shared/player/keys';

export type Effects = Partial<Record<KeyAction, () => void>>;

/** What a mode of play makes of the devices. Whatever is aimed, it finds in `aim`. */
export interface Controls {
  /** The player's hands are on the scene, rather than on a menu or report. */
  isActive(): boolean;
  effects(): Effects;
  /** With Ctrl or Cmd, by the letter on the key, as in every other program. */
  shortcuts(withShift: boolean): Partial<Record<string, () => void>>;

  /** The left button has gone down. Returns whether that begins a drag with a tool, rather than a click or a pan. */
  beginDrag(): boolean;
  endDrag(): void;
  cancelDrag(): void;
  click(): void;
  rightClick(): void;
  doubleClick(): void;

  /** The key or button that is bound to `confirm` has been let go. */
  releaseConfirm(): void;
  stepTool(steps: number): void;
  /** The gamepad's X. */
  secondary(): void;
  /** Returns whether there was anything to step back from. */
  stepBack(): boolean;
  openMenu(): void;
}
