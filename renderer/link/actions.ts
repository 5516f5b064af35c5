/** What the player can do in any mode: give a command, set the speed, open a menu, change a setting. */

import { type Speed, SPEEDS } from '#shared/clock';
import { clamp } from '#shared/maths';
import type { Settings } from '#shared/player/settings';
import { t } from '#shared/text/translate';
import type { Command } from './command-types';
import { feed, showToast } from './feed';
import { presentation } from './presentation';
import { ask } from './requests';
import { isPlaying, type Menu, type Problem, type Store, useStore } from './store';

const { getState, setState } = useStore;

/** Resolves with whether the command ran. A refusal is shown as a toast. */
export async function play(command: Command): Promise<boolean> {
  const outcome = await ask('command', command);
  if (outcome.ok && outcome.value) showToast({ text: t(outcome.value.message), tone: 'bad' });
  const hasRun = outcome.ok && !outcome.value;
  if (hasRun) for (const listener of feed.commandListeners) listener(command);
  return hasRun;
}

export function setSpeed(speed: Speed): void {
  // Shown at once, so that a second key press builds on the first rather than on a snapshot from before it.
  setState(({ shown }) => ({ shown: shown && { ...shown, speed } }));
  feed.speedsUnanswered++;
  void ask('setSpeed', speed).finally(() => feed.speedsUnanswered--);
}

export function togglePause(): void {
  const { shown, resumeSpeed } = getState();
  setSpeed(shown?.speed === 0 ? resumeSpeed : 0);
}

export function stepSpeed(steps: number): void {
  const index = SPEEDS.indexOf(getState().shown?.speed ?? 0);
  setSpeed(SPEEDS[clamp(index + steps, 0, SPEEDS.length - 1)]);
}

let speedBeforeMenu: Speed = 0;

/** A menu pauses the game, and closing the last goes back to the speed before. */
export function openMenu(menu: Menu): void {
  const { shown, menus } = getState();
  if (menus.length === 0 && shown && !shown.isShowcase) {
    speedBeforeMenu = shown.speed;
    setSpeed(0);
  }
  setState({ menus: [...menus.filter((open) => open !== menu), menu] });
}

export function closeMenu(): void {
  const { shown, menus } = getState();
  if (menus.length === 1 && !shown?.isShowcase) setSpeed(speedBeforeMenu);
  setState({ menus: menus.slice(0, -1) });
}

/** Pauses, so that nobody dies while the player reads. */
export function showProblem(problem: Problem): void {
  if (!getState().shown?.isShowcase) setSpeed(0);
  setState({ problem });
}

export function changeSettings(change: Partial<Settings>): void {
  const settings = { ...getState().settings, ...change };
  setState({ settings });
  void ask('setSettings', settings);
}

/** A morning's report opens by itself, unless the player has turned reports off or is busy in a menu. */
export const wantsReports = (store: Store): boolean =>
  store.settings.showDaySummary && isPlaying(store) && presentation.interrupts;
