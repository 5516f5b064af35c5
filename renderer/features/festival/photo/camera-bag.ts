/** Photo mode's settings, the ways in and out of it, and the taking of a photograph. */

import { create } from 'zustand';
import { dayAt, formatTime, type Speed } from '#shared/clock';
import { t } from '#shared/text/translate';
import { type Stance, view } from '../../../engine/camera';
import { pickPerson } from '../../../engine/picking';
import type { Take } from '../../../engine/projector';
import { PRESETS } from '../../../engine/quality';
import { blankSheet, pngOf } from '../../../engine/sharing/encoders';
import { startExport } from '../../../engine/sharing/exporting';
import { enterWorkspace, useHand } from '../../../input/workspace';
import { setSpeed } from '../../../link/actions';
import { feed } from '../../../link/feed';
import { shownNow } from '../../../link/store';
import { groundsPicture } from '../scene/picture';
import { select, useFestival } from '../store';

export const PHOTO = 'photo';

/** A photograph has the window's shape, and is as large as fits in one of these. */
export const PHOTO_SIZES = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
  { width: 2560, height: 1440 },
  { width: 3840, height: 2160 },
];

const CLOSE_UP_METRES = 16;

interface CameraBag {
  /** Null is the game's own. */
  hour: number | null;
  softness: number;
  /** A place in `PHOTO_SIZES`. */
  size: number;
}

export const useCameraBag = create<CameraBag>(() => ({ hour: null, softness: 0, size: 1 }));

/** Marks are hidden, except while the ring shows who is being followed. */
export function takeNow(): Take {
  const { hour, softness } = useCameraBag.getState();
  return { hour: hour ?? undefined, softness, hidesMarks: !useFestival.getState().isFollowing };
}

let before: { speed: Speed; stance: Stance; workspaceId: string; overlayId: string | null } | undefined;

export function openPhotoMode(): void {
  const { overlayId } = useFestival.getState();
  before = { speed: shownNow().speed, stance: view.stance, workspaceId: useHand.getState().workspaceId, overlayId };
  setSpeed(0);
  useFestival.setState({ overlayId: null, arePanelsHidden: false });
  useCameraBag.setState({ hour: null });
  enterWorkspace(PHOTO);
}

export function closePhotoMode(): void {
  if (!before) return;
  select(null);
  enterWorkspace(before.workspaceId);
  useFestival.setState({ overlayId: before.overlayId, arePanelsHidden: false });
  view.stance = before.stance;
  setSpeed(before.speed);
}

/** Follows whoever is selected, or else whoever is nearest the middle of the view. Pressed again, it stops, and pauses. */
export function toggleFollowing(): void {
  const { selection, isFollowing } = useFestival.getState();
  if (isFollowing) {
    select(null);
    return setSpeed(0);
  }
  const person =
    selection?.kind === 'person'
      ? selection
      : pickPerson(feed.crowd, { x: view.width / 2, y: view.height / 2 }, Infinity);
  if (!person) return;
  select({ ...person, kind: 'person' });
  useFestival.setState({ isFollowing: true });
  view.viewMetres = Math.min(view.viewMetres, CLOSE_UP_METRES);
  if (shownNow().speed === 0) setSpeed(1);
}

/** It is always taken on the high preset, however slowly that draws. */
export function exportPhoto(): void {
  const frame = PHOTO_SIZES[useCameraBag.getState().size];
  const scale = Math.min(frame.width / view.width, frame.height / view.height);
  const [width, height] = [view.width, view.height].map((pixels) => Math.round(pixels * scale));
  startExport({
    type: 'png',
    width,
    height,
    quality: PRESETS.high,
    async make(shutter) {
      const [shown, sheet] = [shownNow(), blankSheet(width, height)];
      const { time } = shown.hud;
      sheet.drawImage(shutter(groundsPicture, shown, 0, takeNow()), 0, 0);
      return {
        title: t('photo.fileName', { day: dayAt(time), time: formatTime(time).replace(':', '.') }),
        bytes: await pngOf(sheet),
      };
    },
  });
}
