/** Burning buildings. A fire is one instance of each part, and the shaders move everything from `uSeconds`. */

import {
  AdditiveBlending,
  BufferGeometry,
  CircleGeometry,
  Float32BufferAttribute,
  Group,
  IcosahedronGeometry,
  Shape,
  ShapeGeometry,
} from 'three';
import type { Point } from '#shared/grid';
import { clamp } from '#shared/maths';
import { Instances } from '../../../engine/instances';
import { noise } from '../../../engine/palette';
import { Layer, material, PLAIN_FRAGMENT, type Shader } from '../../../engine/shading';

export interface Fire extends Point {
  /** The width of the building. */
  metres: number;
  heightMetres: number;
  /** From 0, a wisp of smoke and a few embers, to 1, tall flames under thick smoke. */
  blaze: number;
}

const COUNTS = { tongues: 8, puffs: 16, embers: 14 };

/**
 * Each fire has a `place` (x, z, width, height) and a `look` (blaze, seed). A part, such as the smoke, is many copies
 * of one shape. Each has a `copy`: its rank among them from 0 to 1, its x and z on the unit disc, and a random number.
 */
const vertexShader = (body: string): string => /* glsl */ `
  attribute vec4 place, look, copy;
  varying vec4 vColour;
  const vec3 RED = vec3(1.3, 0.1, 0.03), ORANGE = vec3(1.9, 0.5, 0.03), YELLOW = vec3(2.6, 1.7, 0.3);
  const vec2 WIND = vec2(0.3, -0.1);

  /** A point of a flat shape that faces the camera. Its z brings it nearer. */
  vec4 billboard(vec3 anchor, vec3 point) { return projectionMatrix * (viewMatrix * vec4(anchor, 1.0) + vec4(point, 0.0)); }

  void main() {
    float blaze = look.x, width = place.z, time = uSeconds * uMotion + look.y * 60.0, roll = copy.w;
    // A building's height may be a tower's, so the fire keeps to where a roof would be.
    float roof = min(0.75 * place.w, 5.0);
    vec3 centre = vec3(place.x, 0.0, place.y), spot = vec3(copy.y, 0.0, copy.z);
    ${body}
  }
`;

/** Three nested teardrops, numbered by `position.z`. They sway, but never change in brightness. */
const TONGUE = /* glsl */ `
  float layer = position.z, phase = roll * 40.0;
  float size = sqrt(width) * (1.25 - 0.6 * copy.x) * smoothstep(0.0, 0.45, blaze - 0.4 * copy.x) * (0.55 + 0.45 * blaze);
  float leap = 1.0 + mix(0.05, 0.16, uPulse) * sin(time * mix(1.5, 5.0 + 2.0 * roll, uPulse) + phase);
  vec2 point = position.xy * (1.0 - 0.29 * layer) + vec2(0.0, 0.03 * layer);
  point.x += 0.15 * point.y * sin(point.y * 5.0 - time * mix(2.0, 6.0, uPulse) + phase);
  vec3 anchor = centre + spot * 0.36 * width + vec3(0.0, roof * (0.95 - 0.65 * copy.x), 0.0);
  vColour = vec4(layer < 0.5 ? mix(RED, ORANGE, 0.3 * roll) : layer < 1.5 ? ORANGE : YELLOW, 1.0);
  gl_Position = billboard(anchor, vec3(point * size * vec2(1.3, 1.9 * leap), 0.38 * width + 0.03 * layer));
`;

/** Solid puffs swell and then shrink away, so nothing needs sorting. At night the fire lights the low ones. */
const PUFF = /* glsl */ `
  float age = fract(time * 0.14 + copy.x), rise = age * (place.w + 5.0 + 3.0 * blaze);
  float size = mix(0.5, 0.72 * sqrt(width), blaze) * (0.75 + 0.4 * roll) * (0.55 + 0.75 * age);
  size *= smoothstep(0.0, 0.12, age) * (1.0 - smoothstep(0.7, 1.0, age));
  vec2 spin = vec2(sin(roll * 9.0 + age * 2.0), cos(roll * 9.0 + age * 2.0));
  vec3 world = centre + spot * width * (0.02 + 0.16 * blaze) + turn(position, spin) * size;
  world += vec3(WIND * rise * age + 0.35 * sin(age * 8.0 + look.y * 9.0), mix(0.8, roof + 1.0, blaze) + rise).xzy;
  vec3 soot = mix(vec3(0.67, 0.66, 0.73), vec3(0.06, 0.05, 0.075) + 0.16 * age + 0.03 * roll, smoothstep(0.0, 0.7, blaze));
  vec3 facing = turn(normal, spin);
  vec3 light = max(daylightOn(facing), vec3(0.3, 0.28, 0.44) + 0.12 * facing.y);
  vec3 firelight = RED * blaze * (0.08 + 0.2 * uNight) * (1.0 - smoothstep(0.0, 0.6, age)) * (0.8 - 0.4 * facing.y);
  vColour = vec4(soot * light + firelight, 1.0);
  gl_Position = project(world);
`;

const EMBER = /* glsl */ `
  float age = fract(time * (0.2 + 0.15 * roll) + copy.x * 7.3), rise = age * mix(3.0, roof + 8.0, blaze);
  vec3 anchor = centre + spot * 0.36 * width + vec3(WIND * rise + 0.4 * sin(age * 9.0 + roll * 30.0), 0.5 + roof * blaze * 0.6 + rise).xzy;
  vColour = vec4(mix(YELLOW, RED, 0.3 + 0.6 * age), 1.0);
  gl_Position = billboard(anchor, vec3(position.xy * (0.14 + 0.1 * roll) * sqrt(max(sin(PI * age), 0.0)), 1.0));
`;

/** Firelight on the ground, which is the only part that flickers. */
const GLOW = /* glsl */ `
  float flicker = 1.0 + 0.1 * uPulse * sin(time * 5.0) * sin(time * 3.1);
  vColour = vec4(mix(RED, ORANGE, 0.4), (1.0 - length(position.xy)) * blaze * (0.06 + 0.25 * uNight) * flicker);
  gl_Position = project(centre + vec3(position.x, 0.0, -position.y) * width * 1.15 + vec3(0.0, 0.1, 0.0));
`;

function tongueShape(): BufferGeometry {
  const outline = new Shape()
    .moveTo(0, 0)
    .bezierCurveTo(0.5, 0, 0.4, 0.4, 0.17, 0.66)
    .lineTo(0, 1)
    .lineTo(-0.17, 0.66)
    .bezierCurveTo(-0.4, 0.4, -0.5, 0, 0, 0);
  const drop = new ShapeGeometry(outline, 5).toNonIndexed();
  const corners = [0, 1, 2].flatMap((layer) =>
    Array.from(drop.clone().translate(0, 0, layer).attributes.position.array),
  );
  return new BufferGeometry().setAttribute('position', new Float32BufferAttribute(corners, 3));
}

/** Copies of a shape, whose spots spiral out from the middle. */
function copiesOf(shape: BufferGeometry, count: number): BufferGeometry {
  const { position } = (shape.index ? shape.toNonIndexed() : shape).attributes;
  const [corners, copies]: number[][] = [[], []];
  for (let copy = 0; copy < count; copy++) {
    const reach = Math.sqrt(copy / count);
    const values = [copy / count, Math.cos(copy * 2.4) * reach, Math.sin(copy * 2.4) * reach, noise(copy, count)];
    corners.push(...position.array);
    for (let corner = 0; corner < position.count; corner++) copies.push(...values);
  }
  const model = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(corners, 3))
    .setAttribute('copy', new Float32BufferAttribute(copies, 4));
  model.computeVertexNormals();
  return model;
}

function part(model: BufferGeometry, body: string, blend?: Partial<Shader>): Instances {
  const paint = material({ vertexShader: vertexShader(body), fragmentShader: PLAIN_FRAGMENT, ...blend });
  return new Instances(model, paint, blend ? Layer.glow : Layer.solid);
}

export class Flames extends Group {
  private readonly parts = [
    part(copiesOf(tongueShape(), COUNTS.tongues), TONGUE),
    part(copiesOf(new IcosahedronGeometry(1), COUNTS.puffs), PUFF),
    part(copiesOf(new CircleGeometry(1, 4), COUNTS.embers), EMBER),
    part(copiesOf(new CircleGeometry(1, 16), 1), GLOW, {
      transparent: true,
      depthWrite: false,
      blending: AdditiveBlending,
    }),
  ];

  constructor() {
    super();
    this.add(...this.parts);
  }

  show(fires: readonly Fire[]): void {
    for (const instances of this.parts) {
      instances.lay(fires, ({ x, z, metres, heightMetres, blaze }) => [
        x,
        z,
        metres,
        heightMetres,
        clamp(blaze, 0, 1),
        noise(x, z),
        0,
        0,
      ]);
    }
  }
}
