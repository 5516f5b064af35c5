import { copyBlock, isEmptyBlock } from '#shared/building/paste';
import { areaBetween, type Cell, inWorld, tileAt } from '#shared/grid';
import { buildingAt, SURFACES } from '#shared/grounds/grounds';
import { type ScreenPoint, view } from '../scene/camera';
import { chooseTool, play, select } from '../state/actions';
import { feed, showToast } from '../state/feed';
import { isPlaying, type Shown, useStore } from '../state/store';
import { pickBuilding, pickCell, pickPerson } from './picking';
import { commandFor, previewFor } from './tool-commands';

/** A press that moves less than this is a click. */
const CLICK_PIXELS = 5;
const ZOOM_PER_WHEEL_PIXEL = 0.0016;
/** A preview follows the crowd this often. It follows the pointer and the tool at once. */
const PREVIEW_REFRESH_MS = 250;

const { getState, setState } = useStore;

type Gesture =
  | { kind: 'pan'; button: number; start: ScreenPoint; hasMoved: boolean }
  | { kind: 'tool'; button: number; ground: Cell; from: Cell; hasJustPickedUp: boolean };

const isSameCell = (a: Cell, b: Cell): boolean => a.x === b.x && a.z === b.z;

const pointOf = (event: MouseEvent): ScreenPoint => ({ x: event.clientX, y: event.clientY });

/** The mouse or trackpad on the scene: panning, zooming, inspecting and using tools. */
export class Pointer {
  private at: ScreenPoint | null = null;
  private gesture: Gesture | null = null;
  /** After a success there is no preview until the pointer moves, or it would at once refuse to do the same again. */
  private isResting = false;
  private previewed = { inputs: [] as unknown[], atMs: 0 };

  constructor(canvas: HTMLCanvasElement) {
    canvas.addEventListener('pointerdown', (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.press(event);
    });
    canvas.addEventListener('pointermove', (event) => this.move(event));
    canvas.addEventListener('pointerup', (event) => this.release(event));
    canvas.addEventListener('pointercancel', () => this.cancel());
    canvas.addEventListener('pointerleave', () => (this.at = null));
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    canvas.addEventListener('dblclick', (event) => {
      if (getState().tool === 'inspect') view.lookAt(view.groundAt(pointOf(event)));
    });
    canvas.addEventListener('wheel', (event) => this.wheel(event), { passive: false });
  }

  /** Abandons a drag with a tool. Returns whether there was one. */
  cancel(): boolean {
    const wasDragging = this.gesture?.kind === 'tool';
    this.gesture = null;
    return wasDragging;
  }

  /** Once a frame, since the camera and the crowd move under a pointer that does not. */
  refreshPreview(): void {
    const store = getState();
    const { shown, tool, facing, carriedId, clipboard } = store;
    if (!this.at || !shown || !isPlaying(store) || tool === 'inspect' || this.isResting) {
      if (store.preview) setState({ preview: null });
      this.previewed.inputs = [];
      return;
    }
    const to = this.cellAt(this.at, shown);
    const from = this.gesture?.kind === 'tool' ? this.gesture.from : to;
    const inputs = [
      from.x,
      from.z,
      to.x,
      to.z,
      tool,
      facing,
      carriedId,
      clipboard,
      shown.grounds,
      shown.hud.maxAttendeesEver,
    ];
    const nowMs = performance.now();
    const isSame = inputs.every((input, index) => input === this.previewed.inputs[index]);
    if (isSame && nowMs - this.previewed.atMs < PREVIEW_REFRESH_MS) return;
    this.previewed = { inputs, atMs: nowMs };
    setState({ preview: previewFor(store, shown, from, to) });
  }

  /** The tile under the pointer; but a tool that takes buildings takes the one whose roof it is on. */
  private cellAt(at: ScreenPoint, { grounds }: Shown): Cell {
    const { gesture } = this;
    const { tool, carriedId } = getState();
    const ground = pickCell(at);
    if (gesture?.kind === 'tool') return isSameCell(ground, gesture.ground) ? gesture.from : ground;
    const isBare = !inWorld(ground.x, ground.z) || SURFACES[grounds.surfaces[tileAt(ground.x, ground.z)]] === 'grass';
    const takesBuildings = (tool === 'demolish' && isBare) || (tool === 'move' && carriedId === null);
    const { x, z } = (takesBuildings && !buildingAt(grounds, ground) && pickBuilding(grounds, at)) || ground;
    return { x, z };
  }

  private press(event: PointerEvent): void {
    const store = getState();
    const { button } = event;
    this.at = pointOf(event);
    if (button !== 0 || store.tool === 'inspect' || !store.shown || !isPlaying(store)) {
      this.gesture = { kind: 'pan', button, start: this.at, hasMoved: false };
      return;
    }
    const from = this.cellAt(this.at, store.shown);
    const lifted =
      store.tool === 'move' && store.carriedId === null ? buildingAt(store.shown.grounds, from) : undefined;
    if (lifted) setState({ carriedId: lifted.id, facing: lifted.facing });
    this.gesture = { kind: 'tool', button, ground: pickCell(this.at), from, hasJustPickedUp: lifted !== undefined };
  }

  private move(event: PointerEvent): void {
    const { gesture, at: last } = this;
    const at = (this.at = pointOf(event));
    this.isResting = false;
    // A second button pressed during a drag arrives as a move, and calls the drag off.
    if (gesture?.kind === 'tool' && event.button > 0) this.cancel();
    if (gesture?.kind !== 'pan' || !last) return;
    const since = gesture.hasMoved ? last : gesture.start;
    gesture.hasMoved ||= Math.hypot(at.x - gesture.start.x, at.y - gesture.start.y) > CLICK_PIXELS;
    if (gesture.hasMoved) view.panBy(since.x - at.x, since.y - at.y);
  }

  private release(event: PointerEvent): void {
    const { gesture } = this;
    const store = getState();
    const at = pointOf(event);
    const to = store.shown && this.cellAt(at, store.shown);
    this.gesture = null;
    if (!gesture || !store.shown || !to || !isPlaying(store)) return;
    if (gesture.kind === 'tool') void this.useTool(store.shown, gesture.from, to, gesture.hasJustPickedUp);
    else if (!gesture.hasMoved && gesture.button === 0) this.inspect(store.shown, at);
    else if (!gesture.hasMoved && gesture.button === 2) chooseTool('inspect');
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    // A trackpad's pinch arrives as a wheel with Ctrl held, in much smaller steps.
    view.zoomBy(Math.exp(-event.deltaY * ZOOM_PER_WHEEL_PIXEL * (event.ctrlKey ? 5 : 1)), pointOf(event));
    if (event.deltaX !== 0) view.panBy(event.deltaX, 0);
  }

  private inspect({ grounds }: Shown, at: ScreenPoint): void {
    const building = pickBuilding(grounds, at);
    const person = pickPerson(feed.crowd, at, building ? 0 : 12);
    if (person) select({ kind: 'person', ...person });
    else select(building ? { kind: 'building', id: building.id } : null);
  }

  private async useTool(shown: Shown, from: Cell, to: Cell, hasJustPickedUp: boolean): Promise<void> {
    const store = getState();
    if (store.tool === 'copy') {
      const block = copyBlock(shown.grounds, areaBetween(from, to));
      if (isEmptyBlock(block)) showToast({ text: 'Nothing to copy there', tone: 'bad' });
      else setState({ clipboard: block, tool: 'paste' });
      return;
    }
    // A click picks a building up and a second puts it down; a drag does both.
    if (hasJustPickedUp && isSameCell(from, to)) return;
    const command = commandFor(store, shown, from, to);
    if (!command || !(await play(command))) return;
    this.isResting = true;
    setState({ carriedId: null });
  }
}
