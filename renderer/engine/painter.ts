import { LinearSRGBColorSpace, Scene, WebGLRenderer } from 'three';
import { isMotionReduced, type Shown, useStore } from '../link/store';
import { view } from './camera';
import { applyFraming, type Framing } from './framing';
import { isSoftwareRendering, type Quality, qualityFor } from './quality';
import { environment, followComfortSettings } from './shading';

export interface Frame {
  nowMs: number;
  /** Since the last frame. */
  seconds: number;
  quality: Quality;
  /** How many beats into its track the music is, if any is heard. */
  beat: number | null;
}

/** Something that the painter can draw. */
export interface Picture {
  readonly scene: Scene;
  /** Brings the scene up to date, just before it is drawn. */
  update(shown: Shown, frame: Frame): void;
  /** Null while there is nothing to look at. */
  framing(shown: Shown): Framing | null;
}

/** A frame after a long stall moves things no further than this. */
const LONGEST_FRAME_SECONDS = 0.25;
const CONTEXT_PATIENCE_MS = 3000;

/** Draws whichever picture is current onto a canvas, frame after frame. */
export class Painter {
  readonly renderer: WebGLRenderer;
  /** Called before each frame with the seconds since the last. */
  readonly beforeFrame = new Set<(seconds: number) => void>();
  /** How many beats into its track the music is, if any is heard. */
  hearBeat = (): number | null => null;
  /** Called straight after each frame, while the canvas still holds it. */
  readonly afterFrame = new Set<(nowMs: number) => void>();
  frames = 0;

  private lastMs = performance.now();

  constructor(
    private readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    private readonly isSoftware: boolean,
    private readonly currentPicture: () => Picture,
  ) {
    this.renderer = new WebGLRenderer({ canvas, context, stencil: true });
    this.renderer.outputColorSpace = LinearSRGBColorSpace;

    // Three uploads everything again when a lost context comes back. If it does not, a fresh page gets a fresh one.
    let reloadTimer = 0;
    canvas.addEventListener(
      'webglcontextlost',
      () => (reloadTimer = setTimeout(() => location.reload(), CONTEXT_PATIENCE_MS)),
    );
    canvas.addEventListener('webglcontextrestored', () => clearTimeout(reloadTimer));
    this.renderer.setAnimationLoop(() => this.paint());
  }

  /** Runs with every frame. Call it also when the picture changes, so that input is never aimed with the old view. */
  reframe(): void {
    const { shown } = useStore.getState();
    const framing = shown && this.currentPicture().framing(shown);
    if (framing) applyFraming(framing);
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
    this.reframe();
    for (const listener of this.beforeFrame) listener(seconds);

    const store = useStore.getState();
    if (!store.shown || this.renderer.getContext().isContextLost()) return;
    environment.uSeconds.value = nowMs / 1000;
    const picture = this.currentPicture();
    const isLively = !isMotionReduced(store);
    view.update(seconds, isLively);
    followComfortSettings(isLively, store.settings.noFlashing);
    picture.update(store.shown, { nowMs, seconds, quality, beat: this.hearBeat() });
    environment.uPixelsPerMetre.value = view.pixelsPerMetre * this.renderer.getPixelRatio();
    this.renderer.render(picture.scene, view.camera);
    for (const listener of this.afterFrame) listener(nowMs);
    this.frames++;
  }
}

/** Null if there is no WebGL 2. */
export function createPainter(canvas: HTMLCanvasElement, currentPicture: () => Picture): Painter | null {
  const isSoftware = isSoftwareRendering();
  const context = canvas.getContext('webgl2', {
    alpha: false,
    antialias: !isSoftware,
    stencil: true,
    powerPreference: 'high-performance',
  });
  return context && new Painter(canvas, context, isSoftware, currentPicture);
}
