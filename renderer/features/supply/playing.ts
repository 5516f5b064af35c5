/** Sends the player's commands to the worker, and animates each turn that comes back, one phase at a time. */

import { isSame } from '#shared/supply/board';
import type { Piece } from '#shared/supply/level';
import { type RunView, type SupplyCommand, type SupplyEvent, TRANSFERS } from '#shared/supply/run';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { showToast } from '../../link/feed';
import { ask } from '../../link/requests';
import { useStore } from '../../link/store';
import { changePlay, RUN_SPEEDS, useSupply } from './store';

const PHASES = ['moved', 'destroyed', ...TRANSFERS, 'victory', 'defeat'] as const;
export type PhaseName = (typeof PHASES)[number];

/** How long each phase is shown at normal speed. */
export const PHASE_SECONDS: Record<PhaseName, number> = {
  moved: 0.42,
  destroyed: 0.5,
  deliver: 0.3,
  handOver: 0.26,
  pickUp: 0.26,
  victory: 1.1,
  defeat: 0.6,
};

const phaseOf = (event: SupplyEvent): PhaseName => (event.type === 'transferred' ? event.phase : event.type);

export interface Phase {
  name: PhaseName;
  events: SupplyEvent[];
}

export const phasesOf = (events: readonly SupplyEvent[]): Phase[] =>
  PHASES.map((name) => ({ name, events: events.filter((event) => phaseOf(event) === name) })).filter(
    (phase) => phase.name === 'moved' || phase.events.length > 0,
  );

/** How far the animation of a turn has got. It changes every frame, so it is kept out of the store. */
export const showing = {
  /** The phases that have begun. The last of them is under way. */
  begun: [] as Phase[],
  waiting: [] as Phase[],
  /** How far the phase under way has got, from 0 to 1. */
  share: 0,
  /** Every turn of this run so far, with the board as it was before it. */
  turns: [] as { before: RunView; events: SupplyEvent[] }[],
  phaseListeners: new Set<(phase: Phase) => void>(),
  /** Told of each command but a step, with the piece that it placed or removed. */
  layoutListeners: new Set<(command: SupplyCommand, piece: Piece | undefined) => void>(),
};

/** A step has been sent to the worker and not yet answered. */
let isStepping = false;
/** Presses of Step that are waiting for the turn on show to end. */
let stepsAsked = 0;
/** Counts presses of Stop, so that a reply to a command from before the last one can be ignored. */
let stops = 0;

/** Resolves with whether the command ran. A refusal is shown as a toast. */
export async function command(given: SupplyCommand): Promise<boolean> {
  const [{ cuts }, stopsBefore] = [useStore.getState(), stops];
  const outcome = await ask('supplyCommand', given);
  const { play } = useSupply.getState();
  // While the worker was answering, the player may have left this board or stopped its run.
  const isStale = cuts !== useStore.getState().cuts || stops !== stopsBefore;
  if (!outcome.ok || !play || isStale) return false;
  const { refusal, events, view, best, saveProblem, stakes } = outcome.value;
  const problem = refusal ?? (saveProblem && message('supply.progressNotSaved', { cause: saveProblem }));
  if (problem) showToast({ text: t(problem), tone: 'bad' });
  if (refusal) return false;

  if (given.type === 'step') {
    const turns = [...showing.turns.slice(0, play.view.turn), { before: play.view, events }];
    Object.assign(showing, { begun: [], share: 1, waiting: phasesOf(events), turns });
    const entry = { ...play.entry, best, stakes: stakes ?? play.entry.stakes };
    changePlay({ coming: { view, events }, bestBefore: play.entry.best, stakesBefore: play.entry.stakes, entry });
  } else {
    const removed = play.view.pieces.find(({ start }) => given.type === 'remove' && isSame(start, given.start));
    changePlay({ view, start: null });
    for (const listener of showing.layoutListeners) listener(given, given.type === 'place' ? given.piece : removed);
  }
  return true;
}

function step(): void {
  const { play } = useSupply.getState();
  if (!play || play.coming || play.view.outcome || isStepping) return;
  isStepping = true;
  stepsAsked = Math.max(0, stepsAsked - 1);
  changePlay({ start: null });
  void command({ type: 'step' }).then((hasRun) => {
    isStepping = false;
    if (!hasRun) changePlay({ isRunning: false });
  });
}

export function stepOnce(): void {
  changePlay({ isRunning: false });
  stepsAsked++;
}

/** Ends the run, and puts the pieces back where they start. */
export function stopRun(): Promise<boolean> {
  stops++;
  stepsAsked = 0;
  changePlay({ coming: null, isRunning: false, isResultOpen: false });
  return command({ type: 'reset' });
}

export function toggleRunning(): void {
  const { play } = useSupply.getState();
  if (play?.view.outcome) void stopRun().then(() => changePlay({ isRunning: true }));
  else changePlay({ isRunning: !play?.isRunning });
}

export function stepRunSpeed(steps: number): void {
  const speed = RUN_SPEEDS[RUN_SPEEDS.indexOf(useSupply.getState().play?.speed ?? 1) + steps];
  if (speed) changePlay({ speed });
}

/** Called once a frame. It moves the animation on, and asks for the next turn when one is wanted. */
export function advanceRun(seconds: number): void {
  const { play } = useSupply.getState();
  if (!play || play.view.outcome) stepsAsked = 0;
  if (!play || useStore.getState().menus.length > 0) return;
  if (!play.coming) return play.isRunning || stepsAsked > 0 ? step() : undefined;

  const { begun, waiting } = showing;
  const now = begun.at(-1);
  // The celebration takes its full time at any speed.
  if (now) showing.share += (seconds * (now.name === 'victory' ? 1 : play.speed)) / PHASE_SECONDS[now.name];
  if (showing.share < 1) return;
  const next = waiting.shift();
  if (next) {
    begun.push(next);
    showing.share = 0;
    for (const listener of showing.phaseListeners) listener(next);
    return;
  }
  const { view } = play.coming;
  changePlay({ view, coming: null, isRunning: play.isRunning && !view.outcome, isResultOpen: view.outcome !== null });
}
