import { type ScreenPoint, view } from '../engine/camera';
import { useStore } from '../link/store';
import { aim } from './aim';
import { hand } from './hand';
import { useInput } from './store';
import { system } from './system';
import { controls } from './workspace';

/** A press that moves less than this is a click. */
const CLICK_PIXELS = 5;
const ZOOM_PER_WHEEL_PIXEL = 0.0016;
/** A trackpad's pinch arrives as a wheel with Ctrl held, in much smaller steps. */
const PINCH_FACTOR = 5;

const { getState, setState } = useInput;

const pointOf = (event: MouseEvent): ScreenPoint => ({ x: event.clientX, y: event.clientY });

/** On macOS a click with Ctrl is a right click, but the browser reports the left button. */
const buttonOf = ({ button, ctrlKey }: MouseEvent): number =>
  button === 0 && ctrlKey && system() === 'mac' ? 2 : button;

function takeUpMouse(): void {
  if (getState().device === 'mouse') return;
  hand.cancelDrag();
  setState({ device: 'mouse', cursor: null });
}

function wheel(event: WheelEvent): void {
  const { deltaX, deltaY, ctrlKey: isPinch } = event;
  event.preventDefault();
  if (useStore.getState().settings.scrollPans && !isPinch) return view.panBy(deltaX, deltaY);
  view.zoomBy(Math.exp(-deltaY * ZOOM_PER_WHEEL_PIXEL * (isPinch ? PINCH_FACTOR : 1)), pointOf(event));
  if (deltaX !== 0) view.panBy(deltaX, 0);
}

let pan: { button: number; last: ScreenPoint; hasMoved: boolean } | null = null;

function press(event: MouseEvent): void {
  aim.mouse = pointOf(event);
  const button = buttonOf(event);
  const isDrag = button === 0 && controls().isActive() && hand.beginDrag();
  pan = isDrag ? null : { button, last: aim.mouse, hasMoved: false };
}

function move(event: PointerEvent): void {
  const at = (aim.mouse = pointOf(event));
  // A second button pressed during a drag arrives as a move, and calls the drag off.
  if (event.button > 0) hand.cancelDrag();
  if (!pan) return;
  pan.hasMoved ||= Math.hypot(at.x - pan.last.x, at.y - pan.last.y) > CLICK_PIXELS;
  if (!pan.hasMoved) return;
  view.panBy(pan.last.x - at.x, pan.last.y - at.y);
  pan.last = at;
}

function release(event: PointerEvent): void {
  const ended = pan;
  pan = null;
  aim.mouse = pointOf(event);
  if (!ended) return hand.endDrag();
  if (ended.hasMoved || !controls().isActive()) return;
  if (ended.button === 0) hand.click();
  else if (ended.button === 2) controls().rightClick();
}

/** The mouse or trackpad on the scene: panning, zooming, inspecting and using tools. */
export function listenToPointer(canvas: HTMLCanvasElement): void {
  window.addEventListener('pointerdown', takeUpMouse, { capture: true });
  // The browser also sends a move when the page changes under a mouse that is lying still.
  window.addEventListener('pointermove', (event) => (event.movementX || event.movementY) && takeUpMouse(), {
    capture: true,
  });
  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    // A mouse's press waits for the `mousedown` that follows, which never comes for a stray click; see `double-click.ts`.
    if (event.pointerType === 'mouse') canvas.addEventListener('mousedown', press, { once: true });
    else press(event);
  });
  canvas.addEventListener('pointermove', move);
  canvas.addEventListener('pointerup', release);
  canvas.addEventListener('pointercancel', () => {
    pan = null;
    hand.cancelDrag();
  });
  canvas.addEventListener('pointerleave', () => (aim.mouse = null));
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  canvas.addEventListener('dblclick', (event) => buttonOf(event) === 0 && controls().doubleClick?.());
  canvas.addEventListener('wheel', wheel, { passive: false });
}
