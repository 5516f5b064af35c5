import { type Object3D, WebGLRenderer } from 'three';
import { view } from './camera';
import { Changes } from './changes';
import { Sight } from './instances';
import { environment } from './light/environment';
import { Film } from './light/film';
import { LampMap } from './light/lamps';
import { Outdoors } from './light/outdoors';
import type { Quality } from './quality';

export interface Subject {
  readonly scene: Object3D;
  /** The pools of lamplight that fall on it, if it has any. */
  readonly pools?: Object3D;
}

/** How a frame is taken, where that is not as in play. */
export interface Take {
  /** In place of the game's own, for the light alone. */
  hour?: number;
  /** From 0 to 1. Above 0, depth of field takes the place of the tilt-shift. */
  softness?: number;
  hidesMarks?: boolean;
  /** Nothing slides or fades from the frame before. */
  isCut?: boolean;
}

/** Puts a subject on the canvas: its lamplight, then the world through the film, then the marks over both. */
export class Projector {
  readonly renderer: WebGLRenderer;
  private readonly outdoors = new Outdoors();
  private readonly lampMap = new LampMap();
  private readonly changes = new Changes();
  private film: Film | null = null;

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.autoClear = this.renderer.info.autoReset = false;
    this.renderer.shadowMap.enabled = true;
  }

  draw({ scene, pools }: Subject, quality: Quality, { softness = 0, hidesMarks = false }: Take): void {
    const { renderer, outdoors } = this;
    const { camera } = view;
    renderer.info.reset();
    environment.uPixelsPerMetre.value = view.pixelsPerMetre * renderer.getPixelRatio();
    environment.uRows.value = view.height * renderer.getPixelRatio();
    outdoors.show(scene, quality);
    this.lampMap.draw(renderer, pools, quality.hasTrimmings);
    this.loadFilm(quality, softness > 0);

    camera.layers.set(Sight.world);
    if (this.film) {
      this.film.draw(softness);
      camera.layers.disable(Sight.world);
    } else {
      renderer.clear();
    }
    if (!hidesMarks) camera.layers.enable(Sight.marks);
    // After the film, the marks are drawn without the outdoors, or Three would set up its lights afresh each time.
    renderer.render(this.film ? scene : outdoors, camera);
  }

  private loadFilm({ film }: Quality, isShallow: boolean): void {
    if (!this.changes.since('film', film, view.camera, isShallow)) return;
    this.film?.dispose();
    this.film =
      film && new Film(this.renderer, this.outdoors, view.camera, isShallow ? { ...film, blur: 'depthOfField' } : film);
    this.renderer.autoClear = false;
  }
}
