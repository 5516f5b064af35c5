/** The tool host: it turns the presses of any device into strokes of the tool in hand, and keeps its preview fresh. */

import type { Cell } from '#shared/grid';
import type { ScreenPoint } from '../engine/camera';
import { Changes } from '../engine/changes';
import { onNewWorld } from '../link/store';
import { aim } from './aim';
import type { Stroke } from './tool';
import { controls, toolInHand, useHand } from './workspace';

/** A preview is worked out at least this often, since people walk in and out of its way. */
const PREVIEW_REFRESH_MS = 250;

export const isSameCell = (a: Cell, b: Cell): boolean => a.x === b.x && a.z === b.z;

class Hand {
  /** The stroke under way: the ground that was pressed, and the cell that the tool took that to mean. */
  private drag: { ground: Cell; from: Cell } | null = null;
  /** The confirm key is down, and it was this press that began the stroke. */
  private isFirstPress = false;
  /** Where a tool last succeeded. There is no preview until the aim moves on, since it would only say that the spot is taken. */
  private restingAt: ScreenPoint | Cell | null = null;
  private readonly previewed = new Changes();

  constructor() {
    const letGo = (): void => void (this.drag = this.restingAt = null);
    useHand.subscribe(
      (now, before) => (now.toolId !== before.toolId || now.workspaceId !== before.workspaceId) && letGo(),
    );
    onNewWorld(letGo);
  }

  get isDragging(): boolean {
    return this.drag !== null;
  }

  /** Returns whether the press begins a stroke. If not, it is a click or a pan. */
  beginDrag(): boolean {
    const [tool, ground] = [toolInHand(), aim.cell];
    if (!ground || tool.gesture === 'click') return false;
    const from = tool.target?.(ground) ?? ground;
    if (tool.press?.(from) === false) return false;
    this.drag = { ground, from };
    this.restingAt = null;
    return true;
  }

  endDrag(): void {
    const stroke = this.drag && this.stroke();
    this.drag = null;
    if (!stroke || !controls().isActive()) return;
    toolInHand().drag?.(stroke);
    void this.use(stroke);
  }

  /** Returns whether there was a stroke to cancel. */
  cancelDrag(): boolean {
    const wasDragging = this.isDragging;
    this.drag = null;
    return wasDragging;
  }

  click(): void {
    const stroke = this.stroke();
    if (stroke && toolInHand().gesture === 'click') void this.use(stroke);
  }

  /** The confirm key, or the gamepad's A, has gone down. */
  pressConfirm(): void {
    this.isFirstPress = !this.isDragging;
    if (toolInHand().gesture === 'click') this.click();
    else if (this.isFirstPress) this.beginDrag();
    else this.endDrag();
  }

  /** Letting go ends the stroke, unless a `span` is still where it began and waits for a second press. */
  releaseConfirm(): void {
    const { drag, isFirstPress } = this;
    this.isFirstPress = false;
    if (!drag || !isFirstPress) return;
    if (toolInHand().gesture !== 'span' || !isSameCell(aim.cell ?? drag.ground, drag.ground)) this.endDrag();
  }

  /** Follows a stroke and refreshes the preview. Called every frame, since the view and the world move under a still mouse. */
  update(): void {
    const tool = toolInHand();
    const isAtWork = controls().isActive() && this.restingAt !== aim.pointer;
    const stroke = isAtWork && (tool.preview ?? tool.drag) ? this.stroke() : null;
    if (stroke && this.drag) tool.drag?.(stroke);

    const cells = [stroke?.from.x, stroke?.from.z, stroke?.to.x, stroke?.to.z];
    const beat = Math.floor(performance.now() / PREVIEW_REFRESH_MS);
    if (!this.previewed.since('preview', controls(), tool.id, beat, ...cells, ...(controls().previewInputs?.() ?? [])))
      return;
    const preview = (stroke && tool.preview?.(stroke)) ?? null;
    if (preview !== useHand.getState().preview) useHand.setState({ preview });
  }

  private stroke(): Stroke | null {
    const [{ drag }, ground] = [this, aim.cell];
    if (!ground) return null;
    if (drag) return { from: drag.from, to: isSameCell(ground, drag.ground) ? drag.from : ground };
    const cell = toolInHand().target?.(ground) ?? ground;
    return { from: cell, to: cell };
  }

  private async use(stroke: Stroke): Promise<void> {
    if (await toolInHand().use?.(stroke)) this.restingAt = aim.pointer;
  }
}

export const hand = new Hand();
