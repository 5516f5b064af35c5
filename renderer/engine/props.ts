/** Instanced models, with the shader that places, lights and shadows them. */

import { type BufferGeometry, Color, type Material } from 'three';
import type { Point } from '#shared/grid';
import { view } from './camera';
import { Instances } from './instances';
import { Layer, material, PLAIN_FRAGMENT, shadowMaterial } from './shading';

export interface Placement extends Point {
  /** The direction that the model's front looks in. Its length is the model's scale. */
  facing: Point;
  tint?: string;
  /** When it was built, in `uSeconds`, for it to pop in. */
  bornAt?: number;
  /** Its height above the ground. Only the `flying` pass reads it, and that pass ignores `bornAt`. */
  heightMetres?: number;
}

/** `place` is position and facing; `look` is tint and time of birth. */
const PROP_INPUTS = /* glsl */ `
  attribute vec4 paint, place, look;
  attribute vec3 finish;
  varying vec4 vColour;
`;

const VERTEX = /* glsl */ `
  ${PROP_INPUTS}
  void main() {
    #ifdef FLYING
      float age = 0.0, height = look.w;
    #else
      float height = 0.0, age = clamp((uSeconds - look.w) / 0.4 + 1.0 - uMotion, 0.0, 1.0) - 1.0;
    #endif
    float pop = 1.0 + age * age * (2.7 * age + 1.7);
    vec3 point = position * vec3(1.0, length(place.zw), 1.0) * pop;
    point.y += finish.y * uMotion * abs(sin((uBeats + finish.y) * PI));
    vec3 world = turn(point, place.zw) + vec3(place.x, height, place.y);
    #ifdef SHADOW
      gl_Position = project(shadowOf(world));
    #else
      vec3 colour = paint.rgb * mix(vec3(1.0), look.rgb, paint.a);
      // Models darken towards their base, so that they look as if they stand on the ground.
      vec3 light = lightOn(world.xz, turn(normal, normalize(place.zw))) * (0.9 + 0.1 * min(point.y, 1.0));
      #ifdef GHOST
        vColour = vec4(mix(colour, look.rgb, 0.6) * (0.85 + 0.2 * normal.y), 0.85);
      #else
        vColour = vec4(colour * mix(light, vec3(1.08), finish.x * max(uNight, finish.x * 0.6)), 1.0);
      #endif
      gl_Position = project(shimmer(world));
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

export const Passes: Record<'shadowed' | 'plain' | 'ghost' | 'flying', [Material, number][]> = {
  shadowed: [
    [solid, Layer.solid],
    [shadowMaterial(VERTEX), Layer.shadows],
  ],
  plain: [[solid, Layer.solid]],
  ghost: [[ghost, Layer.glow]],
  flying: [
    [material({ vertexShader: VERTEX, fragmentShader: PLAIN_FRAGMENT, defines: { FLYING: true } }), Layer.solid],
    [shadowMaterial(`#define FLYING\n${VERTEX}`), Layer.shadows],
  ],
};

const colours = new Map<string, Color>();

function colourOf(tint: string): Color {
  const colour = colours.get(tint) ?? new Color(tint);
  colours.set(tint, colour);
  return colour;
}

const LONG_AGO = -1000;

/** Props this far off screen are still drawn, for their height, their shadows and the panning to come. */
const MARGIN_METRES = 16;

/** Changes whenever the view has moved far enough that other props may be in sight. */
export function sightKey(): string {
  const { centre, yaw, viewMetres, width, height } = view;
  return [centre.x / 8, centre.z / 8, yaw * 12, Math.log2(viewMetres) * 10, (10 * width) / height]
    .map(Math.round)
    .join();
}

/** A model that stands in many places. Only those in sight are sent to the GPU. */
export class Props extends Instances {
  private placements: readonly Placement[] = [];

  constructor(
    model: BufferGeometry,
    passes: [Material, number][] = Passes.shadowed,
    private readonly marginMetres = MARGIN_METRES,
  ) {
    super(model, passes);
  }

  show(placements: readonly Placement[]): void {
    this.placements = placements;
    this.cull();
  }

  cull(): void {
    const margin = this.marginMetres * view.pixelsPerMetre + 0.06 * view.width;
    const inSight = this.placements.filter((placement) => {
      const { x, y } = view.screenAt(placement);
      return x > -margin && x < view.width + margin && y > -margin / 2 && y < view.height + margin;
    });
    this.lay(inSight, ({ x, z, facing, tint = '#ffffff', bornAt = LONG_AGO, heightMetres }) => {
      const { r, g, b } = colourOf(tint);
      return [x, z, facing.x, facing.z, r, g, b, heightMetres ?? bornAt];
    });
  }
}
