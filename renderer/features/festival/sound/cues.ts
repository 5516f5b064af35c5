/** Which sound answers what at the festival. */

import { countOf } from '#shared/maths';
import type { GameEvent } from '#shared/protocol/events';
import { type Cue, cueChanges, cueCommands, cueEvents, cueEventsBy } from '../../../audio/cues';
import type { Effect } from '../../../audio/files';
import { isHolding } from '../../../input/workspace';
import { type Store, useStore } from '../../../link/store';
import { spectacle } from '../scene/spectacle';
import { type FestivalStore, useFestival } from '../store';

/** With no star there is only the morning's own sound. */
const effectOfResult = (): Effect | null => (useStore.getState().shown?.hud.tour?.stars.length ? 'victory' : null);

function effectOfEvent(event: GameEvent): Effect | null {
  if (event.type === 'alertRaised') return `alert-${event.level}`;
  if (event.type === 'weatherBegan') return event.kind === 'rain' ? 'thunder' : 'open';
  if (event.type === 'incidentStruck') return 'groan';
  if (event.type === 'shutDown') return event.cause === 'finished' ? effectOfResult() : 'shut-down';
  if (event.type === 'scare') return event.kind === 'thunder' ? 'thunder' : 'firework';
  return null;
}

function effectOfChange(now: FestivalStore, before: FestivalStore): Effect | null {
  if (now.rehearsal.state === 'done' && before.rehearsal.state === 'running') return 'hint';
  if (now.carriedId !== before.carriedId) return 'tool';
  if (now.facing !== before.facing || (now.clipboard !== before.clipboard && isHolding('paste'))) return 'turn';
  const hasSwitched = now.overlayId !== before.overlayId || now.selection !== before.selection;
  return hasSwitched && useStore.getState().menus.length === 0 ? 'click' : null;
}

const countOn = ({ shown }: Store): number => countOf(shown?.hud.stages ?? [], ({ state }) => state === 'performing');

/** A set that ends is cheered off, unless it was stopped. */
const effectOfSets = (now: Store, before: Store): Effect | null =>
  countOn(now) < countOn(before) && now.shown?.hud.showStopped === before.shown?.hud.showStopped ? 'cheer' : null;

export const CUES: readonly Cue[] = [
  // The other commands are left out because an event, or the button that was pressed, already makes their sound.
  cueCommands({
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
    drawBarrier: 'build',
    openExits: 'gates',
    chooseHeadlinerStage: 'click',
    bookArtist: 'build',
    pickCard: 'unlock',
    postCrew: 'tool',
    summon: 'cheer',
    pauseSet: 'boo',
  }),
  cueEvents({
    slotsUnlocked: 'unlock',
    plotEarned: 'unlock',
    personDied: 'death',
    showStopped: 'boo',
    incidentForeseen: 'alert-building',
    announced: 'hint',
    setPeaked: 'cheer',
    teamJoined: 'unlock',
    dayEnded: 'morning',
  }),
  cueEventsBy(effectOfEvent),
  cueChanges(useFestival, effectOfChange),
  cueChanges(useStore, effectOfSets),
  (sound) => spectacle.listeners.add(sound),
];
