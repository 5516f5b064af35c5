/** Which sound answers what. */

import type { Command } from '#shared/protocol/commands';
import type { GameEvent } from '#shared/protocol/events';
import { view } from '../scene/camera';
import { spectacle } from '../scene/spectacle';
import { feed } from '../state/feed';
import { type Store, useStore } from '../state/store';
import { type PhaseName, showing } from '../supply/playing';
import { type SupplyStore, useSupply } from '../supply/store';
import { useTown } from '../town/store';
import type { Effect } from './files';
import { levelAt } from './mix';
import type { Speakers } from './speakers';

/** Null where an event, or the button that was pressed, already makes the sound. */
const COMMAND_EFFECTS: Record<Command['type'], Effect | null> = {
  drawPath: 'pave',
  drawFence: 'pave',
  place: 'build',
  move: 'build',
  paste: 'build',
  annex: 'unlock',
  demolish: 'demolish',
  undo: 'undo',
  redo: 'undo',
  holdGates: 'gates',
  chooseHeadliner: null,
  chooseHeadlinerStage: 'click',
  stopShow: null,
  skipToMorning: null,
  buildInTown: 'build',
  repair: 'build',
  demolishInTown: 'demolish',
  setTax: null,
  setBasicIncome: null,
  setTicketCap: null,
  runAsBefore: null,
  setPriority: null,
  stakeOut: 'build',
  claim: 'unlock',
  sendSettlers: 'gates',
  abandon: 'demolish',
  layOutRun: null,
  runSupplies: null,
  hireHaulers: 'load',
  paintDistrict: 'pave',
  raiseBanner: null,
};

function effectOfEvent(event: GameEvent): Effect | null {
  switch (event.type) {
    case 'slotsUnlocked':
    case 'plotEarned':
      return 'unlock';
    case 'alertRaised':
      return `alert-${event.level}`;
    case 'personDied':
      return 'death';
    case 'showStopped':
      return 'boo';
    case 'weatherBegan':
      return event.kind === 'rain' ? 'thunder' : 'open';
    case 'dayEnded':
      return 'morning';
    case 'shutDown':
      return 'shut-down';
    case 'milestoneChanged':
      return event.to.from > event.from.from ? 'victory' : 'defeat';
    case 'settlementFounded':
    case 'bannerRaised':
      return 'cheer';
    case 'actStarted':
    case 'campaignWon':
      return 'victory';
    case 'actCompleted':
    case 'yearPassed':
    case 'townBuilt':
    case 'townDemolished':
    case 'built':
      return null;
  }
}

function effectOfChange(now: Store, before: Store): Effect | null {
  if (now.shown?.worldId !== before.shown?.worldId) return null;
  if (now.problem && !before.problem) return 'refuse';
  if (now.menus.length !== before.menus.length) return now.menus.length > before.menus.length ? 'open' : 'close';
  if (now.settings.hintsDone.length === before.settings.hintsDone.length + 1) return 'hint';
  if (now.rehearsal.state === 'done' && before.rehearsal.state === 'running') return 'hint';
  if (now.tool !== before.tool || now.carriedId !== before.carriedId) return 'tool';
  if (now.facing !== before.facing || now.clipboard !== before.clipboard) return 'turn';
  const hasSwitched =
    now.overlay !== before.overlay || now.selection !== before.selection || now.shown?.speed !== before.shown?.speed;
  return hasSwitched && now.menus.length === 0 ? 'click' : null;
}

const PHASE_EFFECTS: Record<PhaseName, Effect> = {
  moved: 'shuttle',
  destroyed: 'demolish',
  deliver: 'deliver',
  handOver: 'pass',
  pickUp: 'load',
  victory: 'victory',
  defeat: 'defeat',
};

function effectOnBoard({ play, draft }: SupplyStore, before: SupplyStore): Effect | null {
  if (play && before.play) return play.tool !== before.play.tool || (play.start && !before.play.start) ? 'tool' : null;
  if (!draft || !before.draft) return null;
  return draft.brush !== before.draft.brush ? 'tool' : draft.level.walls !== before.draft.level.walls ? 'pave' : null;
}

export function wireCues(speakers: Speakers): void {
  const play = (effect: Effect | null): void => void (effect && speakers.play(effect));
  feed.commandListeners.add(({ type }) => play(COMMAND_EFFECTS[type]));
  feed.eventListeners.add((event) => play(effectOfEvent(event)));
  feed.toastListeners.add(({ tone }) => play(tone === 'bad' ? 'refuse' : 'save'));
  useStore.subscribe((now, before) => play(effectOfChange(now, before)));
  showing.phaseListeners.add(({ name }) => play(PHASE_EFFECTS[name]));
  showing.layoutListeners.add(({ type }) =>
    play(type === 'place' ? 'build' : type === 'remove' || type === 'clear' ? 'demolish' : 'undo'),
  );
  useSupply.subscribe((now, before) => play(effectOnBoard(now, before)));
  useTown.subscribe((now, before) => play(now.tool === before.tool ? null : 'tool'));
  view.turnListeners.add(() => play('turn'));
  spectacle.listeners.add((effect, at) => speakers.play(effect, levelAt(at, view)));
  window.addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.closest('button:not(.tool), [type=checkbox]')) play('click');
  });
  window.addEventListener(
    'change',
    ({ target }) => target instanceof Element && target.matches('select, [type=range]') && setTimeout(play, 0, 'click'),
  );
}
