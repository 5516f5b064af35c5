import { Color, RingGeometry } from 'three';
import type { Point } from '#shared/grid';
import { Instances } from './instances';
import { Layer, material, OVERLAY, PLAIN_FRAGMENT } from './shading';

/** `place` is centre, radius and height; `look` is colour. */
const VERTEX = /* glsl */ `
  attribute vec4 place, look;
  varying vec4 vColour;
  void main() {
    float radius = place.z * (1.0 + 0.07 * uMotion * sin(uSeconds * 5.0));
    float outwards = length(position.xz) > 0.75 ? max(3.5 / uPixelsPerMetre, 0.1) : 0.0;
    vec2 ground = place.xy + normalize(position.xz) * (radius + outwards);
    vColour = vec4(look.rgb, 0.95);
    gl_Position = project(onLand(vec3(ground.x, place.w, ground.y)));
  }
`;

export interface Ring extends Point {
  metres: number;
  colour: string;
  heightMetres?: number;
}

/** Rings around alerts and the selection. */
export class Markers extends Instances {
  constructor() {
    super(
      new RingGeometry(0.5, 1, 40).rotateX(-Math.PI / 2),
      material({ vertexShader: VERTEX, fragmentShader: PLAIN_FRAGMENT, ...OVERLAY }),
      Layer.overlay,
    );
  }

  show(rings: readonly Ring[]): void {
    const paint = new Color();
    this.lay(rings, ({ x, z, metres, colour, heightMetres = 0 }) => [
      x,
      z,
      metres,
      heightMetres,
      ...paint.set(colour).toArray(),
      0,
    ]);
  }
}
