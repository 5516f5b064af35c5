/** Takes in updates from the simulation. The HUD's part goes to the store, and the crowd straight to the scene. */

import { TILE_COUNT } from '#shared/grid';
import { groundsFrom } from '#shared/grounds/grounds';
import { type ToastMessage, toastOf, toastOfSet, toastsAfter, withToast } from '#shared/hud/toasts';
import type { GameEvent } from '#shared/protocol/events';
import { type FieldView, NO_MOOD } from '#shared/protocol/festival';
import { PackedCrowd } from '#shared/protocol/packed-crowd';
import type { Hud, Snapshot, Update } from '#shared/protocol/snapshot';
import type { Command } from './command-types';
import { presentation } from './presentation';
import { FRESH_VIEW, type Shown, useStore } from './store';

const BLANK = new Uint8Array(TILE_COUNT);

export const feed = {
  revision: -1,
  ticks: 0,
  crowd: new PackedCrowd(new Uint8Array()),
  /** Those before the gates. It is replaced whenever `crowd` is. */
  outside: new PackedCrowd(new Uint8Array()),
  /** The state of the ground and the moods, as they were at most a second ago. */
  field: { mud: BLANK, trodden: BLANK, litter: BLANK, moods: BLANK.map(() => NO_MOOD) } as FieldView,
  /** True while the stores are being reset for another world, so that listeners do not take that for the player's doing. */
  isChangingWorld: false,
  /** Changes of speed not yet answered. Until they are, a snapshot's speed may be out of date, and is ignored. */
  speedsUnanswered: 0,
  eventListeners: new Set<(event: GameEvent) => void>(),
  /** Called with each of the player's commands that has run. */
  commandListeners: new Set<(command: Command) => void>(),
  toastListeners: new Set<(toast: ToastMessage) => void>(),
};

export function showToast(message: ToastMessage): void {
  useStore.setState(({ toasts }) => ({ toasts: withToast(toasts, message, presentation.toastClockMs()) }));
  for (const listener of feed.toastListeners) listener(message);
}

/** For a screen that opens to say the same thing. */
export function dropToastOf(event: GameEvent): void {
  useStore.setState(({ toasts }) => ({ toasts: toasts.filter(({ text }) => text !== toastOf(event)?.text) }));
}

const occupancy = new Uint32Array(TILE_COUNT);
let countedCrowd: PackedCrowd | null = null;

/** People per tile, counted only when someone asks. */
export function occupancyNow(): Uint32Array {
  if (countedCrowd !== feed.crowd) {
    occupancy.fill(0);
    feed.crowd.countTiles(occupancy);
    feed.outside.countTiles(occupancy);
  }
  countedCrowd = feed.crowd;
  return occupancy;
}

/** Keeps the old object for each part that is unchanged, so that its panel does not render again. */
function withUnchangedParts(before: Hud, after: Hud): Hud {
  const parts = Object.entries(after).map(([key, value]: [string, unknown]) => {
    const old = before[key as keyof Hud];
    return [key, typeof value === 'object' && JSON.stringify(old) === JSON.stringify(value) ? old : value];
  });
  return Object.fromEntries(parts) as Hud;
}

/** A snapshot leaves out what has not changed since the one `before`. Null if that leaves no map. */
export function shownAfter(before: Shown | null, snapshot: Snapshot): Shown | null {
  const { worldId, isShowcase, seed, location, speed, isSkipping, laggingAt, fault, hud, map } = snapshot;
  const mapPart = map ? { grounds: groundsFrom(map.layout), nextBuildingId: map.nextBuildingId } : before;
  return (
    mapPart && {
      worldId,
      isShowcase,
      seed,
      location,
      speed,
      isSkipping,
      laggingAt,
      fault,
      pastDays: snapshot.pastDays ?? before?.pastDays ?? [],
      hud: before ? withUnchangedParts(before.hud, hud) : hud,
      grounds: mapPart.grounds,
      nextBuildingId: mapPart.nextBuildingId,
      campaign: snapshot.campaign ?? before?.campaign ?? null,
      report: snapshot.report ?? before?.report ?? null,
    }
  );
}

/** The parts of a snapshot that bypass the store. */
export type Throng = Pick<typeof feed, 'crowd' | 'outside' | 'field'>;

export const throngAfter = ({ field }: Throng, snapshot: Snapshot): Throng => ({
  crowd: new PackedCrowd(snapshot.crowd),
  outside: new PackedCrowd(snapshot.outside),
  field: snapshot.field ?? field,
});

export function receive({ snapshot, events, revision }: Update): void {
  const state = useStore.getState();
  const before = state.shown?.worldId === snapshot.worldId ? state.shown : null;
  const speed = before && feed.speedsUnanswered > 0 ? before.speed : snapshot.speed;
  const shown = shownAfter(before, { ...snapshot, speed });
  if (!shown) return;

  let toasts = before ? state.toasts : [];
  Object.assign(feed, { revision, ticks: snapshot.ticks }, throngAfter(feed, snapshot));
  // What a skip ahead has flown past is over before it could be read, so only good and bad news is told.
  const told = events.filter((event) => !snapshot.isSkipping || toastOf(event)?.tone !== 'plain');
  for (const event of told) toasts = toastsAfter(toasts, event, presentation.toastClockMs());
  const began = before?.isSkipping && !snapshot.isSkipping && events.findLast((event) => event.type === 'setBegan');
  // A set needs no toast as a rule, but here it is why the clock has slowed.
  if (began) toasts = withToast(toasts, toastOfSet(began), presentation.toastClockMs());
  feed.isChangingWorld = !before;

  useStore.setState({
    ...(before ? {} : FRESH_VIEW),
    ...(speed > 0 ? { resumeSpeed: speed } : {}),
    ...(events.some(({ type }) => type === 'personDied') ? { resumeSpeed: 1 } : {}),

    toasts,
    shown,
  });
  feed.isChangingWorld = false;
  for (const event of events) for (const listener of feed.eventListeners) listener(event);
}
