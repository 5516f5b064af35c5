/** Takes in updates from the simulation. The HUD's part goes to the store, and the crowd straight to the scene. */

import { TILE_COUNT } from '#shared/grid';
import { groundsFrom } from '#shared/grounds/grounds';
import { type ToastMessage, toastsAfter, withToast } from '#shared/hud/toasts';
import type { GameEvent } from '#shared/protocol/events';
import { type FieldView, NO_MOOD } from '#shared/protocol/festival';
import { PackedCrowd } from '#shared/protocol/packed-crowd';
import type { Hud, Update } from '#shared/protocol/snapshot';
import type { Command } from './command-types';
import { presentation } from './presentation';
import { FRESH_VIEW, useStore } from './store';

export const feed = {
  revision: -1,
  ticks: 0,
  crowd: new PackedCrowd(new Uint8Array()),
  /** Those before the gates. It is replaced whenever `crowd` is. */
  outside: new PackedCrowd(new Uint8Array()),
  /** The mud and the moods, as they were at most a second ago. */
  field: { mud: new Uint8Array(TILE_COUNT), moods: new Uint8Array(TILE_COUNT).fill(NO_MOOD) } as FieldView,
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

export function receive(update: Update): void {
  const { snapshot, events, revision } = update;
  const { worldId, isShowcase, seed, location, laggingAt, pastDays, hud, map, report, campaign, fault } = snapshot;
  const state = useStore.getState();
  const before = state.shown?.worldId === worldId ? state.shown : null;
  const speed = before && feed.speedsUnanswered > 0 ? before.speed : snapshot.speed;
  const mapPart = map ? { grounds: groundsFrom(map.layout), nextBuildingId: map.nextBuildingId } : before;
  if (!mapPart) return;

  let toasts = before ? state.toasts : [];
  Object.assign(feed, {
    revision,
    ticks: snapshot.ticks,
    crowd: new PackedCrowd(snapshot.crowd),
    outside: new PackedCrowd(snapshot.outside),
    field: snapshot.field ?? feed.field,
  });
  for (const event of events) toasts = toastsAfter(toasts, event, presentation.toastClockMs());
  feed.isChangingWorld = !before;

  useStore.setState({
    ...(before ? {} : FRESH_VIEW),
    ...(speed > 0 ? { resumeSpeed: speed } : {}),
    ...(events.some(({ type }) => type === 'personDied') ? { resumeSpeed: 1 } : {}),

    toasts,
    shown: {
      worldId,
      isShowcase,
      seed,
      location,
      speed,
      isSkipping: snapshot.isSkipping,
      laggingAt,
      fault,
      pastDays: pastDays ?? before?.pastDays ?? [],
      hud: before ? withUnchangedParts(before.hud, hud) : hud,
      grounds: mapPart.grounds,
      nextBuildingId: mapPart.nextBuildingId,
      campaign: campaign ?? before?.campaign ?? null,
      report: report ?? before?.report ?? null,
    },
  });
  feed.isChangingWorld = false;
  for (const event of events) for (const listener of feed.eventListeners) listener(event);
}
