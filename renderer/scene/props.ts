import { type BufferGeometry, Color, type Material } from 'three';
import type { Point } from '#shared/grid';
import { Instances } from './instances';
import { Layer, material, PLAIN_FRAGMENT, shadowMaterial } from './shading';

export interface Placement extends Point {
  /** The direction that the model's front looks in. Its length is the model's scale. */
  facing: Point;
  tint?: string;
  /** When it was built, in `uSeconds`, for it to pop in. */
  bornAt?: number;
}

/** `place` is position and facing; `look` is tint and time of birth. */
export const PROP_INPUTS = /* glsl */ `
  attribute vec4 paint, place, look;
  attribute vec3 finish;
  varying vec4 vColour;
`;

const VERTEX = /* glsl */ `
  ${PROP_INPUTS}
  void main() {
    float age = clamp((uSeconds - look.w) / 0.4, 0.0, 1.0) - 1.0;
    float pop = 1.0 + age * age * (2.7 * age + 1.7);
    vec3 point = position * vec3(1.0, length(place.zw), 1.0) * pop;
    point.y += finish.y * abs(sin((uShowSeconds * BEATS_PER_SECOND + finish.y) * PI));
    vec3 world = turn(point, place.zw) + vec3(place.x, 0.0, place.y);
    #ifdef SHADOW
      gl_Position = project(shadowOf(world));
    #else
      vec3 colour = paint.rgb * mix(vec3(1.0), look.rgb, paint.a);
      vec3 light = lightOn(world.xz, turn(normal, normalize(place.zw)));
      #ifdef GHOST
        vColour = vec4(mix(colour, look.rgb, 0.6) * (0.85 + 0.2 * normal.y), 0.85);
      #else
        vColour = vec4(colour * mix(light, vec3(1.08), finish.x * max(uNight, finish.x * 0.6)), 1.0);
      #endif
      gl_Position = project(world);
    #endif
  }
`;

const solid = material({ vertexShader: VERTEX, fragmentShader: PLAIN_FRAGMENT });
const ghost = material({
  vertexShader: VERTEX,
  fragmentShader: PLAIN_FRAGMENT,
  defines: { GHOST: true },
  transparent: true,
  polygonOffset: true,
  polygonOffsetUnits: -8,
});

export const Passes: Record<'shadowed' | 'plain' | 'ghost', [Material, number][]> = {
  shadowed: [
    [solid, Layer.solid],
    [shadowMaterial(VERTEX), Layer.shadows],
  ],
  plain: [[solid, Layer.solid]],
  ghost: [[ghost, Layer.glow]],
};

const colour = new Color();
const LONG_AGO = -1000;

/** A model that stands in many places. */
export class Props extends Instances {
  constructor(model: BufferGeometry, passes: [Material, number][] = Passes.shadowed) {
    super(model, passes);
  }

  show(placements: readonly Placement[]): void {
    this.lay(placements, ({ x, z, facing, tint = '#ffffff', bornAt = LONG_AGO }) => {
      const { r, g, b } = colour.set(tint);
      return [x, z, facing.x, facing.z, r, g, b, bornAt];
    });
  }
}
