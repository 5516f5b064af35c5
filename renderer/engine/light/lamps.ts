/**
 * Lamplight is a map of the world from above, into which every lamp and spotlight adds a pool. Surfaces look up their
 * place in it, so a thousand lamps cost them no more than one.
 */

import {
  AdditiveBlending,
  Camera,
  Color,
  DoubleSide,
  HalfFloatType,
  type Object3D,
  PlaneGeometry,
  UnsignedByteType,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { type Point, WORLD_TILES } from '#shared/grid';
import { Instances } from '../instances';
import { material } from '../shading';
import { environment } from './environment';

export interface Pool {
  /** GLSL that may use `place`, `look` and `more`, and defines `void pool(out vec2 at, out float radius, out vec3 light)`. */
  glsl: string;
  /** From 0, for light that fades all the way from the middle, to 1 for a spotlight's hard edge. */
  hardness: number;
}

/** Pools of light, one for each instance. */
export class Pools extends Instances {
  constructor({ glsl, hardness }: Pool) {
    const paint = material({
      vertexShader: /* glsl */ `
        attribute vec4 place, look, more;
        varying vec3 vLight;
        varying vec2 vAside;
        ${glsl}
        void main() {
          vec2 at;
          float radius;
          pool(at, radius, vLight);
          vAside = position.xy;
          gl_Position = vec4((at + position.xy * radius) / WORLD * 2.0 - 1.0, 0.0, 1.0);
        }
      `,
      fragmentShader: /* glsl */ `
        uniform float uHardness;
        varying vec3 vLight;
        varying vec2 vAside;
        void main() {
          float within = max(0.0, 1.0 - length(vAside));
          gl_FragColor = vec4(vLight * mix(within * within * (2.0 - within), smoothstep(0.0, 0.45, within), uHardness), 1.0);
        }
      `,
      uniforms: { uHardness: { value: hardness } },
      blending: AdditiveBlending,
      side: DoubleSide,
      depthTest: false,
    });
    super(new PlaneGeometry(2, 2), paint);
  }
}

export interface Lamp extends Point {
  metres: number;
  colour: string;
  strength: number;
}

export const WARM_LIGHT = '#ffbe73';

/** Lamps that stand still. */
export class Lamps extends Pools {
  constructor() {
    super({
      glsl: 'void pool(out vec2 at, out float radius, out vec3 light) { at = place.xy; radius = place.z; light = look.rgb; }',
      hardness: 0,
    });
  }

  show(lamps: readonly Lamp[]): void {
    const light = new Color();
    this.lay(lamps, ({ x, z, metres, colour, strength }) => [
      x,
      z,
      metres,
      0,
      ...light.set(colour).multiplyScalar(strength).toArray(),
      0,
    ]);
  }
}

const MAPS = {
  fine: { texels: 4 * WORLD_TILES, type: HalfFloatType, everyMs: 0 },
  coarse: { texels: WORLD_TILES, type: UnsignedByteType, everyMs: 400 },
};

/** The pools place themselves, so any camera will do. */
const ANY_CAMERA = new Camera();

export class LampMap {
  private target: WebGLRenderTarget | undefined;
  private drawnAtMs = -Infinity;

  /** The fine map is drawn on every frame, for the spotlights that sweep it. */
  draw(renderer: WebGLRenderer, pools: Object3D | undefined, isFine: boolean): void {
    const { texels, type, everyMs } = MAPS[isFine ? 'fine' : 'coarse'];
    if (this.target?.width !== texels) {
      this.target?.dispose();
      this.target = new WebGLRenderTarget(texels, texels, { type, depthBuffer: false });
      this.drawnAtMs = -Infinity;
    }
    environment.uLamps.value = null;
    if (!pools || environment.uNight.value === 0) return;
    if (performance.now() - this.drawnAtMs >= everyMs) {
      this.drawnAtMs = performance.now();
      renderer.setRenderTarget(this.target);
      renderer.clear();
      renderer.render(pools, ANY_CAMERA);
      renderer.setRenderTarget(null);
    }
    environment.uLamps.value = this.target.texture;
  }
}
