/** What buttons and keys do. */

import { type Speed, SPEEDS } from '#shared/clock';
import { turned } from '#shared/grid';
import { turnedBlock } from '#shared/grounds/building/paste';
import { clamp } from '#shared/maths';
import type { Settings } from '#shared/player/settings';
import { type Tool, TOOLS } from '#shared/player/tools';
import type { Command } from '#shared/protocol/commands';
import type { GameEvent } from '#shared/protocol/events';
import type { Selection } from '#shared/protocol/requests';
import { t } from '#shared/text/translate';
import { feed, showToast } from './feed';
import { ask } from './requests';
import { isPlaying, type Menu, type Overlay, type Problem, type Store, useStore } from './store';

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

export function select(selection: Selection): void {
  setState({ selection });
  void ask('select', selection);
}

export function chooseTool(tool: Tool): void {
  setState({ tool, carriedId: null });
  if (tool !== 'inspect' && getState().selection) select(null);
}

export function stepTool(steps: number): void {
  chooseTool(TOOLS[(TOOLS.indexOf(getState().tool) + steps + TOOLS.length) % TOOLS.length]);
}

export function rotatePiece(): void {
  const { tool, clipboard, facing } = getState();
  setState(tool === 'paste' && clipboard ? { clipboard: turnedBlock(clipboard) } : { facing: turned(facing) });
}

export const toggleOverlay = (chosen: Overlay): void =>
  setState(({ overlay }) => ({ overlay: overlay === chosen ? null : chosen }));

const OVERLAY_CYCLE = ['density', 'flow', 'queues', null] as const;

export function cycleOverlay(): void {
  const index = OVERLAY_CYCLE.findIndex((overlay) => overlay === getState().overlay);
  setState({ overlay: index < 0 ? null : OVERLAY_CYCLE[(index + 1) % OVERLAY_CYCLE.length] });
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

/** A morning's report opens by itself, unless the player is busy in a menu or a script is playing. */
export const wantsReports = (store: Store): boolean =>
  store.settings.showDaySummary && isPlaying(store) && feed.scriptMs === null;

export function summariseDay(event: GameEvent): void {
  const store = getState();
  if (event.type === 'dayEnded' && !event.isCampaign && wantsReports(store)) openMenu('daySummary');
}
