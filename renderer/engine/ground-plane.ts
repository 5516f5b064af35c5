/** For shaders that paint flat on the ground. They get each pixel's position, in metres, as `vGround`. */

import { PlaneGeometry } from 'three';
import { WORLD_METRES } from '#shared/grid';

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
