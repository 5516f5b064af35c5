import { powerSaveBlocker } from 'electron';

/** Long enough to watch a headliner's set without touching anything. */
const AWAKE_MS = 10 * 60_000;

let blocker: number | null = null;
let timer: NodeJS.Timeout | undefined;

function allowSleep(): void {
  if (blocker !== null) powerSaveBlocker.stop(blocker);
  blocker = null;
}

/** Keeps the screen on for a while yet. The system does that for a mouse or a keyboard, but not for a gamepad. */
export function keepScreenAwake(): void {
  blocker ??= powerSaveBlocker.start('prevent-display-sleep');
  clearTimeout(timer);
  timer = setTimeout(allowSleep, AWAKE_MS);
}
