/** The tile that the keyboard or gamepad points at. The view follows it, and it follows when the view is panned. */

import { areaOfCell, type Cell, centreOf, type Point } from '#shared/grid';
import { clamp } from '#shared/maths';
import { type ScreenPoint, view } from '../engine/camera';
import { cellUnder } from '../engine/picking';
import { type Device, useInput } from './store';
import { controls } from './workspace';

/** The cursor stays within this share of the window on either side of the middle, so no panel hides it. */
const FREE_REACH = { x: 0.22, y: 0.2 };
const { getState, setState } = useInput;

/** The cursor's exact position. It is finer than a tile, so that a gentle push on a stick adds up. */
let spot: Point = { x: 0, z: 0 };

function moveTo(point: Point): void {
  spot = view.within(point);
  const [cell, { cursor }] = [cellUnder(spot), getState()];
  if (cell.x !== cursor?.x || cell.z !== cursor.z) setState({ cursor: cell });
}

function pixelsOutOfReach(): ScreenPoint {
  const { x, y } = view.screenAt(spot);
  const beyond = (offset: number, reach: number): number => offset - clamp(offset, -reach, reach);
  return {
    x: beyond(x - view.width / 2, FREE_REACH.x * view.width),
    y: beyond(y - view.height / 2, FREE_REACH.y * view.height),
  };
}

/** Moves the cursor, and pans the view just enough to keep it in reach. */
function lead(point: Point): void {
  moveTo(point);
  const { x, y } = pixelsOutOfReach();
  if (x !== 0 || y !== 0) view.panBy(x, y);
}

/** It stops a view that is gliding, which would carry the cursor off again. */
export function placeCursor(cell: Cell): void {
  view.glideTo = null;
  lead(centreOf(areaOfCell(cell)));
}

export function aimWith(device: Exclude<Device, 'mouse'>): void {
  if (getState().device !== device) setState({ device, landing: null });
  if (!getState().cursor && controls().isActive()) moveTo(view.centre);
}

/** Steps along the grid. That lies at 45° to the screen, so “up” goes up and to the right. */
export function stepCursor(right: number, down: number): void {
  const { cursor } = getState();
  if (!cursor) return;
  const [cos, sin] = [Math.round(Math.cos(view.wantedYaw)), Math.round(Math.sin(view.wantedYaw))];
  const step: Cell = { x: -down * cos - right * sin, z: right * cos - down * sin };
  placeCursor({ x: cursor.x + step.x, z: cursor.z + step.z });
}

export function slideCursor(pixelsRight: number, pixelsDown: number): void {
  const { x, y } = view.screenAt(spot);
  lead(view.groundAt({ x: x + pixelsRight, y: y + pixelsDown }));
}

/** Brings the cursor along when the view has moved by other means. Called once a frame. */
export function keepCursorInView(): void {
  const store = getState();
  if (store.device === 'mouse' || !controls().isActive()) return;
  if (!store.cursor) return moveTo(view.centre);
  if (view.glideTo) return moveTo(view.glideTo);
  const [at, beyond] = [view.screenAt(spot), pixelsOutOfReach()];
  if (Math.hypot(beyond.x, beyond.y) > 1) moveTo(view.groundAt({ x: at.x - beyond.x, y: at.y - beyond.y }));
}
