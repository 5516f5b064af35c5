/** A cue ties a sound effect to something that happens. Features list their own; those of the window itself are here. */

import type { StoreApi } from 'zustand';
import type { Point } from '#shared/grid';
import type { GameEvent } from '#shared/protocol/events';
import { view } from '../engine/camera';
import { useHand } from '../input/workspace';
import type { Command } from '../link/command-types';
import { feed } from '../link/feed';
import { useStore } from '../link/store';
import type { Effect } from './files';
import { levelAt } from './mix';
import { Speakers } from './speakers';

/** With a place, the effect is as loud as that place is near. Null plays nothing. */
type PlayEffect = (effect: Effect | null, at?: Point) => void;

/** Called once, to start listening for whatever it answers. */
export type Cue = (sound: PlayEffect) => void;

/** Answers the player's commands, once they have run. */
export const cueCommands =
  (effects: Partial<Record<Command['type'], Effect>>): Cue =>
  (sound) =>
    feed.commandListeners.add(({ type }) => sound(effects[type] ?? null));

type EventEffects = { [Type in GameEvent['type']]?: Effect };

/** Answers the events that always sound the same. */
export const cueEvents =
  (effects: EventEffects): Cue =>
  (sound) =>
    feed.eventListeners.add(({ type }) => sound(effects[type] ?? null));

/** Answers the events whose sound depends on their details. */
export const cueEventsBy =
  (effectOf: (event: GameEvent) => Effect | null): Cue =>
  (sound) =>
    feed.eventListeners.add((event) => sound(effectOf(event)));

/** Answers changes in a store, except for the resets that come with another world. */
export const cueChanges =
  <State>(store: StoreApi<State>, effectOf: (now: State, before: State) => Effect | null): Cue =>
  (sound) =>
    store.subscribe((now, before) => sound(feed.isChangingWorld ? null : effectOf(now, before)));

const cueWidgets: Cue = (sound) => {
  window.addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.closest('button:not(.tool), [type=checkbox]')) sound('click');
  });
  window.addEventListener('change', ({ target }) => {
    // It waits for the change to apply, so that a volume slider is heard at its new level.
    if (target instanceof Element && target.matches('select, [type=range]')) setTimeout(() => sound('click'));
  });
};

const WINDOW_CUES: Cue[] = [
  cueWidgets,
  (sound) => feed.toastListeners.add(({ tone }) => sound(tone === 'bad' ? 'refuse' : 'save')),
  (sound) => view.turnListeners.add(() => sound('turn')),
  cueChanges(useHand, (now, before) =>
    now.workspaceId === before.workspaceId && now.toolId !== before.toolId ? 'tool' : null,
  ),
  cueChanges(useStore, (now, before) => {
    if (now.problem && !before.problem) return 'refuse';
    if (now.menus.length !== before.menus.length) return now.menus.length > before.menus.length ? 'open' : 'close';
    return now.shown?.speed !== before.shown?.speed && now.menus.length === 0 ? 'click' : null;
  }),
];

export function wireCues(speakers: Speakers, cues: readonly Cue[]): void {
  const sound: PlayEffect = (effect, at) => void (effect && speakers.play(effect, at && levelAt(at, view)));
  for (const cue of [...WINDOW_CUES, ...cues]) cue(sound);
}
