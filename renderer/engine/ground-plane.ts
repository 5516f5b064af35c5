/** For shaders that paint flat on the ground. */

import { AlwaysDepth, DoubleSide, PlaneGeometry } from 'three';
import { WORLD_METRES } from '#shared/grid';
import { Surface, type SurfaceShader } from './light/surface';

/** For marks. They get each pixel's position, in metres, as `vGround`. */
export const GROUND_VERTEX = /* glsl */ `
  varying vec2 vGround;
  void main() {
    vGround = position.xz;
    gl_Position = project(position);
  }
`;

/** A level square around the middle of the world. */
export const levelPlane = (metres: number): PlaneGeometry =>
  new PlaneGeometry(metres, metres).rotateX(-Math.PI / 2).translate(WORLD_METRES / 2, 0, WORLD_METRES / 2);

/** Ground, or something painted on it. These are drawn first and in order, and only the film needs their depth. */
export const groundSurface = (shader: Partial<SurfaceShader>): Surface =>
  new Surface({
    shape: /* glsl */ `
      Skin shape() { return skinOf(position, vec3(0.0, 1.0, 0.0), vec3(0.0)); }
    `,
    ...shader,
    options: { depthFunc: AlwaysDepth, side: DoubleSide },
    plainOptions: { depthTest: false, depthWrite: false },
  });
