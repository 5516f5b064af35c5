import { LinearSRGBColorSpace, WebGLRenderer } from 'three';
import { feed } from '../state/feed';
import { useStore } from '../state/store';
import { BoardScene } from '../supply/scene/board-scene';
import { levelOnShow, useSupply } from '../supply/store';
import { view } from './camera';
import { FestivalScene } from './festival-scene';
import { isSoftwareRendering, type Quality, qualityFor } from './quality';
import { environment } from './shading';
import { spectacle } from './spectacle';
import { takeThumbnailIfDue } from './thumbnail';

/** A frame after a long stall moves things no further than this. */
const LONGEST_FRAME_SECONDS = 0.25;
const CONTEXT_PATIENCE_MS = 3000;

/** Draws the scene onto a canvas, frame after frame. */
export class Painter {
  readonly renderer: WebGLRenderer;
  /** Called before each frame with the seconds since the last. */
  readonly beforeFrame = new Set<(seconds: number) => void>();
  /** How many beats into its track the music is, if any is heard. */
  hearBeat = (): number | null => null;
  frames = 0;
  readonly scene = new FestivalScene();
  readonly board = new BoardScene();
  private lastMs = performance.now();

  constructor(
    private readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    private readonly isSoftware: boolean,
  ) {
    this.renderer = new WebGLRenderer({ canvas, context, stencil: true });
    this.renderer.outputColorSpace = LinearSRGBColorSpace;
    feed.eventListeners.add((event) => this.scene.react(event));
    feed.commandListeners.add((command) => spectacle.noteCommand(command));
    // Three uploads everything again when a lost context comes back. If it does not, a fresh page gets a fresh one.
    let reloadTimer = 0;
    canvas.addEventListener(
      'webglcontextlost',
      () => (reloadTimer = setTimeout(() => location.reload(), CONTEXT_PATIENCE_MS)),
    );
    canvas.addEventListener('webglcontextrestored', () => clearTimeout(reloadTimer));
    this.renderer.setAnimationLoop(() => this.paint());
  }

  private fitCanvas({ maxRows }: Quality): void {
    const { clientWidth, clientHeight } = this.canvas;
    const ratio = Math.min(window.devicePixelRatio, maxRows / Math.max(1, clientHeight));
    if (clientWidth === view.width && clientHeight === view.height && ratio === this.renderer.getPixelRatio()) return;
    view.resize(clientWidth, clientHeight);
    this.renderer.setDrawingBufferSize(view.width, view.height, ratio);
  }

  private paint(): void {
    const nowMs = performance.now();
    const seconds = Math.min(LONGEST_FRAME_SECONDS, (nowMs - this.lastMs) / 1000);
    this.lastMs = nowMs;
    const { settings, shown } = useStore.getState();
    const quality = qualityFor(settings.quality, this.isSoftware, shown?.isShowcase ? 0 : (shown?.hud.attendees ?? 0));
    this.fitCanvas(quality);
    for (const listener of this.beforeFrame) listener(seconds);

    const store = useStore.getState();
    if (!store.shown || this.renderer.getContext().isContextLost()) return;
    environment.uSeconds.value = nowMs / 1000;
    const level = levelOnShow(useSupply.getState());
    if (level) this.board.update(level, useSupply.getState(), seconds);
    else this.scene.update(store, store.shown, { nowMs, seconds, quality, beat: this.hearBeat() });
    environment.uPixelsPerMetre.value = view.pixelsPerMetre * this.renderer.getPixelRatio();
    this.renderer.render(level ? this.board : this.scene, view.camera);
    takeThumbnailIfDue(this.canvas, nowMs);
    this.frames++;
  }
}

/** Null if there is no WebGL 2. */
export function createPainter(canvas: HTMLCanvasElement): Painter | null {
  const isSoftware = isSoftwareRendering();
  const context = canvas.getContext('webgl2', {
    alpha: false,
    antialias: !isSoftware,
    stencil: true,
    powerPreference: 'high-performance',
  });
  return context && new Painter(canvas, context, isSoftware);
}
