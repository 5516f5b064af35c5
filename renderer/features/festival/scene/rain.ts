import { BufferGeometry, Float32BufferAttribute, LineSegments } from 'three';
import { noise } from '../../../engine/palette';
import { Layer, material, OVERLAY, PLAIN_FRAGMENT } from '../../../engine/shading';

const DROPS = 1100;

/**
 * Rain is drawn across the screen rather than in the world, so that it looks the same at every zoom. A vertex's x and y
 * are its drop's random start, and z is 0 at the top of the streak and 1 at the bottom.
 */
const VERTEX = /* glsl */ `
  varying vec4 vColour;
  void main() {
    float fall = fract(position.y + uShowSeconds * (1.1 + fract(position.x * 37.0) * 0.6)) + position.z * 0.045;
    vColour = vec4(0.72, 0.83, 1.0, uRain * (0.05 + 0.4 * position.z) * (1.0 - 0.6 * uNight));
    gl_Position = vec4(position.x * 2.3 - 1.0 - fall * 0.25, 1.05 - fall * 2.1, 0.0, 1.0);
  }
`;

export class Rain extends LineSegments {
  constructor() {
    const ends = Array.from({ length: DROPS }, (_, drop) =>
      [0, 1].flatMap((end) => [noise(drop, 1), noise(drop, 2), end]),
    );
    super(
      new BufferGeometry().setAttribute('position', new Float32BufferAttribute(ends.flat(), 3)),
      material({ vertexShader: VERTEX, fragmentShader: PLAIN_FRAGMENT, ...OVERLAY }),
    );
    this.frustumCulled = false;
    this.renderOrder = Layer.glow;
  }
}
