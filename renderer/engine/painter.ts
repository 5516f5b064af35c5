import type { Object3D, WebGLRenderer } from 'three';
import { PlayerError } from '#shared/text/errors';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { showToast } from '../link/feed';
import { isMotionReduced, type Shown, useStore } from '../link/store';
import { view } from './camera';
import { Changes } from './changes';
import { applyFraming, type Framing } from './framing';
import { Governor } from './governor';
import { environment, followComfortSettings } from './light/environment';
import { Projector, type Subject, type Take } from './projector';
import { isSoftwareRendering, type Quality, qualityFor } from './quality';
import { relief } from './relief';
import { unload } from './unload';

export interface Frame {
  nowMs: number;
  /** Since the last frame. */
  seconds: number;
  quality: Quality;
  /** How many beats into its set the music is, if any is heard. */
  beat: number | null;
  take: Take;
}

/** Something that the painter can draw. */
export interface Picture extends Subject {
  /** Brings the scene up to date, just before it is drawn. */
  update(shown: Shown, frame: Frame): void;
  /** Null while there is nothing to look at. */
  framing(shown: Shown): Framing | null;
  /** Left out, frames are taken as in play. */
  take?(): Take;
}

/** Draws one frame of a shoot, so many seconds after the last. The canvas holds it only until the next `await`. */
export type Shutter = (picture: Picture, shown: Shown, seconds: number, take?: Take) => HTMLCanvasElement;

export interface Shoot {
  width: number;
  height: number;
  /** Left out, it is the preset in force. */
  quality?: Quality;
}

/** A frame after a long stall moves things no further than this. */
const LONGEST_FRAME_SECONDS = 0.25;
const CONTEXT_PATIENCE_MS = 3000;

/** Draws whichever picture is current onto a canvas, frame after frame. */
export class Painter {
  readonly projector: Projector;
  readonly renderer: WebGLRenderer;
  readonly governor: Governor;
  /** Called before each frame with the seconds since the last. */
  readonly beforeFrame = new Set<(seconds: number) => void>();
  /** How many beats into its set the music is, if any is heard. */
  hearBeat = (): number | null => null;
  /** Called straight after each frame, while the canvas still holds it. */
  readonly afterFrame = new Set<(nowMs: number) => void>();
  frames = 0;

  private lastMs = performance.now();
  private isShooting = false;
  private readonly changes = new Changes();
  private lastScene: Object3D | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    isSoftware: boolean,
    private readonly currentPicture: () => Picture,
  ) {
    this.projector = new Projector(canvas, context);
    this.renderer = this.projector.renderer;
    this.governor = new Governor(isSoftware ? 'low' : 'high');

    // Three uploads everything again when a lost context comes back. If it does not, a fresh page gets a fresh one.
    let reloadTimer = 0;
    canvas.addEventListener(
      'webglcontextlost',
      () => (reloadTimer = window.setTimeout(() => location.reload(), CONTEXT_PATIENCE_MS)),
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

  /** The preset that is in force. */
  get quality(): Quality {
    const { settings, shown } = useStore.getState();
    const preset = settings.quality === 'auto' ? this.governor.preset : settings.quality;
    return qualityFor(preset, shown?.isShowcase ? 0 : (shown?.hud.attendees ?? 0));
  }

  /** Lends the canvas and the view to `work`, at a size of its own, and puts both back afterwards. */
  async shoot<T>({ width, height, quality = this.quality }: Shoot, work: (shutter: Shutter) => Promise<T>): Promise<T> {
    const { stance } = view;
    let nowMs = this.lastMs;
    this.isShooting = true;
    try {
      return await work((picture, shown, seconds, take) => {
        if (this.renderer.getContext().isContextLost()) throw new PlayerError(message('cause.graphicsLost'));
        this.fitCanvas(width, height, 1);
        nowMs += 1000 * seconds;
        this.draw(picture, shown, {
          nowMs,
          seconds,
          quality,
          beat: null,
          take: { ...take, hidesMarks: true, isCut: true },
        });
        return this.canvas;
      });
    } finally {
      this.isShooting = false;
      view.stance = stance;
    }
  }

  private draw(picture: Picture, shown: Shown, frame: Frame): void {
    const store = useStore.getState();
    const isLively = !isMotionReduced(store);
    environment.uSeconds.value = frame.nowMs / 1000;
    view.update(frame.seconds, isLively);
    followComfortSettings(isLively, store.settings.noFlashing);
    picture.update(shown, frame);
    // Scenes last as long as the page, and would otherwise keep every model that any game had shown.
    if (this.changes.since('visit', store.shown?.worldId, store.cuts) && this.lastScene) unload(this.lastScene);
    this.lastScene = picture.scene;
    relief.settle();
    view.placeCamera();
    this.projector.draw(picture, frame.quality, frame.take);
  }

  private fitCanvas(width: number, height: number, ratio: number): void {
    if (width === view.width && height === view.height && ratio === this.renderer.getPixelRatio()) return;
    view.resize(width, height);
    this.renderer.setDrawingBufferSize(view.width, view.height, ratio);
  }

  private paint(): void {
    const nowMs = performance.now();
    const seconds = Math.min(LONGEST_FRAME_SECONDS, (nowMs - this.lastMs) / 1000);
    const isGoverned = useStore.getState().settings.quality === 'auto' && !this.isShooting;
    if (isGoverned && this.governor.noteFrame(nowMs - this.lastMs))
      showToast({ tone: 'plain', text: t('toast.qualityLowered') });
    this.lastMs = nowMs;
    const { quality } = this;
    const { clientWidth, clientHeight } = this.canvas;
    if (!this.isShooting) {
      this.fitCanvas(
        clientWidth,
        clientHeight,
        Math.min(devicePixelRatio, quality.maxRows / Math.max(1, clientHeight)),
      );
      this.reframe();
    }
    for (const listener of this.beforeFrame) listener(seconds);

    const { shown } = useStore.getState();
    if (!shown || this.isShooting || this.renderer.getContext().isContextLost()) return;
    const picture = this.currentPicture();
    this.draw(picture, shown, { nowMs, seconds, quality, beat: this.hearBeat(), take: picture.take?.() ?? {} });
    for (const listener of this.afterFrame) listener(nowMs);
    this.frames++;
  }
}

/** There is one painter, from when the scene starts. */
export const easel: { painter: Painter | null } = { painter: null };

/** Null if there is no WebGL 2. */
export function createPainter(canvas: HTMLCanvasElement, currentPicture: () => Picture): Painter | null {
  const isSoftware = isSoftwareRendering();
  const context = canvas.getContext('webgl2', {
    alpha: false,
    antialias: !isSoftware,
    powerPreference: 'high-performance',
  });
  return (easel.painter = context && new Painter(canvas, context, isSoftware, currentPicture));
}
