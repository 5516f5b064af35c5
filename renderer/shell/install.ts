/** Joins what the features contribute to the parts of the window that use it. */

import { wireCues } from '../audio/cues';
import { Speakers } from '../audio/speakers';
import { createPainter, Painter } from '../engine/painter';
import { placeSceneLabels } from '../engine/scene-label';
import type { Feature } from '../features/feature';
import { allWorkspaces, currentWorkspace, gather, registerFeatures } from '../features/registry';
import { installKeyHandlers } from '../input/actions';
import { keepCursorInView } from '../input/cursor';
import { ignoreStrayClicks } from '../input/double-click';
import { Gamepads } from '../input/gamepad';
import { hand } from '../input/hand';
import { Keyboard } from '../input/keyboard';
import { lookUpOnRightClick } from '../input/looking-up';
import { listenToPointer } from '../input/pointer';
import { followKeyboardLayout } from '../input/prompts';
import { installWorkspaces, useHand } from '../input/workspace';
import { feed } from '../link/feed';
import { useStore } from '../link/store';
import { takeThumbnailIfDue } from '../link/thumbnail';

export interface Outputs {
  painter: Painter;
  speakers: Speakers;
}

export function installFeatures(features: readonly Feature[]): void {
  registerFeatures(features);
  installWorkspaces(allWorkspaces());
  installKeyHandlers(gather(({ keyHandlers }) => keyHandlers));
  for (const { start, onEvent, onCommand, onNotice } of features) {
    if (onEvent) feed.eventListeners.add(onEvent);
    if (onCommand) feed.commandListeners.add(onCommand);
    if (onNotice) window.encore.onNotice(onNotice);
    start?.();
  }
}

function listenToDevices(canvas: HTMLCanvasElement, painter: Painter): void {
  ignoreStrayClicks();
  listenToPointer(canvas);
  lookUpOnRightClick();
  followKeyboardLayout();
  const [keyboard, gamepads] = [new Keyboard(), new Gamepads()];
  painter.beforeFrame.add((seconds) => {
    keyboard.pan(seconds);
    gamepads.poll(seconds);
    keepCursorInView();
    hand.update();
  });
}

/** Starts the picture, the sound and the input. Returns null if there is no WebGL 2 to draw with. */
export function startScene(): Outputs | null {
  const canvas = Object.assign(document.createElement('canvas'), { className: 'scene' });
  const painter = createPainter(canvas, () => currentWorkspace().picture);
  if (!painter) return null;
  document.body.prepend(canvas);
  useStore.subscribe(() => painter.reframe());
  useHand.subscribe(() => painter.reframe());
  painter.afterFrame.add(placeSceneLabels);
  painter.afterFrame.add((nowMs) => currentWorkspace().isPicturedInSaves && takeThumbnailIfDue(canvas, nowMs));

  const speakers = new Speakers((shown, heard) => currentWorkspace().mix(shown, heard));
  wireCues(
    speakers,
    gather(({ cues }) => cues),
  );
  painter.hearBeat = () => speakers.beat;

  listenToDevices(canvas, painter);
  for (const onFrame of gather((feature) => feature.onFrame)) painter.beforeFrame.add(onFrame);
  return { painter, speakers };
}
