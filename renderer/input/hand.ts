import { areaBetween, areaOfCell, type Cell, centreOf, inWorld, tileAt } from '#shared/grid';
import { copyBlock, isEmptyBlock } from '#shared/grounds/building/paste';
import { buildingAt, SURFACES } from '#shared/grounds/grounds';
import { type ScreenPoint, view } from '../scene/camera';
import { play, select } from '../state/actions';
import { feed, showToast } from '../state/feed';
import { isPlaying, type Shown, useStore } from '../state/store';
import { aim } from './aim';
import { CHEST_METRES, pickBuilding, pickPerson } from './picking';
import { commandFor, previewFor } from './tool-commands';

/** A preview follows the crowd this often. It follows the aim and the tool at once. */
const PREVIEW_REFRESH_MS = 250;
const PERSON_SLACK_PIXELS = 12;

const { getState, setState } = useStore;

const isSameCell = (a: Cell, b: Cell): boolean => a.x === b.x && a.z === b.z;

/** The festival's tool in hand, wherever it is aimed. */
class Hand {
  private drag: { ground: Cell; from: Cell; hasJustPickedUp: boolean } | null = null;
  /** After a success there is no preview until the aim moves, or it would at once refuse to do the same again. */
  private restingAt: ScreenPoint | Cell | null = null;
  private previewed = { inputs: [] as unknown[], atMs: 0 };

  constructor() {
    useStore.subscribe((now, before) => {
      if (now.tool !== before.tool) this.restingAt = null;
      if (now.tool !== before.tool || now.shown?.worldId !== before.shown?.worldId) this.drag = null;
    });
  }

  get isDragging(): boolean {
    return this.drag !== null;
  }

  get hasLeftItsStart(): boolean {
    const ground = aim.cell;
    return this.drag !== null && ground !== null && !isSameCell(ground, this.drag.ground);
  }

  beginDrag(): void {
    const { shown, tool, carriedId } = getState();
    const ground = aim.cell;
    if (!shown || !ground) return;
    const from = this.targetCell(ground, shown);
    const lifted = tool === 'move' && carriedId === null ? buildingAt(shown.grounds, from) : undefined;
    if (lifted) setState({ carriedId: lifted.id, facing: lifted.facing });
    this.drag = { ground, from, hasJustPickedUp: lifted !== undefined };
    this.restingAt = null;
  }

  endDrag(): void {
    const { drag } = this;
    const store = getState();
    const ground = aim.cell;
    const to = store.shown && ground && this.targetCell(ground, store.shown);
    this.drag = null;
    if (!drag || !store.shown || !to || !isPlaying(store)) return;
    // A click picks a building up and a second puts it down; a drag does both.
    if (!drag.hasJustPickedUp || !isSameCell(drag.from, to)) void this.useTool(store.shown, drag.from, to);
  }

  /** Returns whether there was one. */
  cancelDrag(): boolean {
    const wasDragging = this.isDragging;
    this.drag = null;
    return wasDragging;
  }

  /** Selects whoever, or whatever, is aimed at. */
  inspect(): void {
    const { shown, cursor } = getState();
    const at = cursor ? view.screenAt(centreOf(areaOfCell(cursor)), CHEST_METRES) : aim.mouse;
    if (!shown || !at) return;
    const building = cursor ? buildingAt(shown.grounds, cursor) : pickBuilding(shown.grounds, at);
    const slack = building ? 0 : cursor ? 1.5 * view.pixelsPerMetre : PERSON_SLACK_PIXELS;
    const person = cursor && building ? undefined : pickPerson(feed.crowd, at, slack);
    if (person) select({ kind: 'person', ...person });
    else select(building ? { kind: 'building', id: building.id } : null);
  }

  /** Once a frame, since the camera and the crowd move under an aim that does not. */
  refreshPreview(): void {
    const store = getState();
    const { shown, tool, facing, carriedId, clipboard } = store;
    const ground = aim.cell;
    if (
      !ground ||
      !shown ||
      !isPlaying(store) ||
      tool === 'inspect' ||
      this.restingAt === (store.cursor ?? aim.mouse)
    ) {
      if (store.preview) setState({ preview: null });
      this.previewed.inputs = [];
      return;
    }
    const to = this.targetCell(ground, shown);
    const from = this.drag?.from ?? to;
    const held = [tool, facing, carriedId, clipboard];
    const inputs = [from.x, from.z, to.x, to.z, ...held, shown.grounds, shown.hud.maxAttendeesEver];
    const nowMs = performance.now();
    const isSame = inputs.every((input, index) => input === this.previewed.inputs[index]);
    if (isSame && nowMs - this.previewed.atMs < PREVIEW_REFRESH_MS) return;
    this.previewed = { inputs, atMs: nowMs };
    setState({ preview: previewFor(store, shown, from, to) });
  }

  /** The tile aimed at; but a tool that takes buildings takes the one whose roof the mouse is on. */
  private targetCell(ground: Cell, { grounds }: Shown): Cell {
    const { drag } = this;
    const { mouse } = aim;
    const { tool, carriedId, cursor } = getState();
    if (drag) return isSameCell(ground, drag.ground) ? drag.from : ground;
    if (cursor || !mouse) return ground;
    const isBare = !inWorld(ground.x, ground.z) || SURFACES[grounds.surfaces[tileAt(ground.x, ground.z)]] === 'grass';
    const takesBuildings = (tool === 'demolish' && isBare) || (tool === 'move' && carriedId === null);
    const { x, z } = (takesBuildings && !buildingAt(grounds, ground) && pickBuilding(grounds, mouse)) || ground;
    return { x, z };
  }

  private async useTool(shown: Shown, from: Cell, to: Cell): Promise<void> {
    const store = getState();
    if (store.tool === 'copy') {
      const block = copyBlock(shown.grounds, areaBetween(from, to));
      if (isEmptyBlock(block)) showToast({ text: 'Nothing to copy there', tone: 'bad' });
      else setState({ clipboard: block, tool: 'paste' });
      return;
    }
    const command = commandFor(store, shown, from, to);
    if (!command || !(await play(command))) return;
    this.restingAt = getState().cursor ?? aim.mouse;
    setState({ carriedId: null });
  }
}

export const hand = new Hand();
