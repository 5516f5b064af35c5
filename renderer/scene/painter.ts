import { LinearSRGBColorSpace, WebGLRenderer } from 'three';
import { feed } from '../state/feed';
import { useStore } from '../state/store';
import { view } from './camera';
import { FestivalScene } from './festival-scene';
import { environment } from './shading';

/** A frame after a long stall moves things no further than this. */
const LONGEST_FRAME_SECONDS = 0.25;
const MAX_FIGURES = { hardware: 20_000, software: 1500 };

function isSoftware(gl: WebGLRenderingContext | WebGL2RenderingContext): boolean {
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  return /llvmpipe|softpipe|swiftshader|software|basic render/i.test(name);
}

/** Draws the scene onto a canvas, frame after frame. */
export class Painter {
  readonly renderer: WebGLRenderer;
  /** Called before each frame with the seconds since the last. */
  readonly beforeFrame = new Set<(seconds: number) => void>();
  frames = 0;
  private readonly scene: FestivalScene;
  private lastMs = performance.now();

  /** Throws if there is no WebGL 2. */
  constructor(private readonly canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true, stencil: true, powerPreference: 'high-performance' });
    this.renderer.outputColorSpace = LinearSRGBColorSpace;
    this.scene = new FestivalScene(MAX_FIGURES[isSoftware(this.renderer.getContext()) ? 'software' : 'hardware']);
    feed.eventListeners.add((event) => this.scene.react(event));
    this.renderer.setAnimationLoop(() => this.paint());
  }

  private fitCanvas(): void {
    const { clientWidth, clientHeight } = this.canvas;
    const ratio = window.devicePixelRatio;
    if (clientWidth === view.width && clientHeight === view.height && ratio === this.renderer.getPixelRatio()) return;
    view.resize(clientWidth, clientHeight);
    this.renderer.setDrawingBufferSize(view.width, view.height, ratio);
  }

  private paint(): void {
    const nowMs = performance.now();
    const seconds = Math.min(LONGEST_FRAME_SECONDS, (nowMs - this.lastMs) / 1000);
    this.lastMs = nowMs;
    this.fitCanvas();
    for (const listener of this.beforeFrame) listener(seconds);

    const store = useStore.getState();
    if (!store.shown) return;
    environment.uSeconds.value = nowMs / 1000;
    this.scene.update(store, store.shown, nowMs, seconds);
    view.update(seconds);
    environment.uPixelsPerMetre.value = view.pixelsPerMetre * this.renderer.getPixelRatio();
    this.renderer.render(this.scene, view.camera);
    this.frames++;
  }
}
