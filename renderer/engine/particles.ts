/** Dust, sparkles, confetti and fireworks. A burst is one instance, and its shader flies every speck from its age. */

import { AdditiveBlending, BufferGeometry, Color, DoubleSide, Float32BufferAttribute, Group } from 'three';
import type { Point } from '#shared/grid';
import { Instances } from './instances';
import { environment, glslFloat } from './light/environment';
import { noise } from './palette';
import { Layer, material } from './shading';

/**
 * `shape` is a GLSL test of whether a pixel is inside a speck. `flight` is GLSL that sets a speck's `offset`, `size` and
 * `vColour`, given its direction `way`, a random `roll` from 0 to 1, and the burst's `age` from 0 to 1.
 */
const KINDS = {
  dust: {
    specks: 22,
    seconds: 0.8,
    shape: 'length(vCorner) < 1.0',
    flight: /* glsl */ `
      offset = vec3(normalize(way.xz) * (0.55 + 0.6 * eased), 0.0).xzy * reach + vec3(0.0, 0.4 + roll * 1.6 * eased, 0.0);
      size = (0.45 + 0.5 * roll) * sin(PI * sqrt(age));
      vColour = vec4(look.rgb * (0.88 + 0.12 * roll) * mix(1.0, 0.3, uNight), 0.9);`,
  },
  sparkle: {
    specks: 26,
    seconds: 1.8,
    shape: 'sqrt(abs(vCorner.x)) + sqrt(abs(vCorner.y)) < 1.0',
    flight: /* glsl */ `
      offset = way * reach * (0.5 + 0.6 * eased) + vec3(0.0, 3.0 * age, 0.0);
      size = 0.9 * sin(PI * clamp(age * 1.6 - roll * 0.6, 0.0, 1.0));
      vColour = vec4(mix(look.rgb, vec3(1.0), roll * roll), 1.0);`,
  },
  confetti: {
    specks: 220,
    seconds: 4.5,
    shape: 'abs(vCorner.y) < 0.6',
    flight: /* glsl */ `
      offset = way * vec3(1.0, 0.35, 1.0) * reach * sqrt(roll) * eased + vec3(0.3 * sin(age * 16.0 + roll * 50.0), 5.0 * eased - 9.0 * age, 0.0);
      size = 0.2 * abs(sin(age * 22.0 + roll * 90.0)) * min(1.0, 6.0 - 6.0 * age);
      vColour = vec4(0.55 + 0.5 * cos(2.0 * PI * (roll * 13.0 + vec3(0.0, 0.33, 0.67))), 1.0);`,
  },
  firework: {
    specks: 840,
    seconds: 2.6,
    shape: 'length(vCorner) < 1.0',
    flight: /* glsl */ `
      float drawnOut = age * (1.0 - 0.72 * trail);
      offset = way * reach * (1.0 - pow(1.0 - drawnOut, 4.0)) - vec3(0.0, 3.5 * drawnOut * drawnOut, 0.0);
      size = 0.13 * (1.0 - 0.6 * trail) * (1.0 - age * age * age);
      vec3 spark = mix(vec3(1.0, 0.8, 0.5), look.rgb, min(1.0, age * 6.0) * (1.0 - 0.5 * trail));
      vColour = vec4(spark * mix(3.0, 1.0, trail), min(age * 14.0, 1.0 - age * age * age) * (1.0 - 0.75 * trail));`,
  },
};
type Kind = keyof typeof KINDS;

/** Fireworks hang in the air while the game is paused, to be photographed. The rest answer the player, and do not wait. */
const clockOf = (kind: Kind) => (kind === 'firework' ? 'uShowSeconds' : 'uSeconds');
const nowFor = (kind: Kind): number => environment[clockOf(kind)].value;

/** Specks fly in strings of this many, which a firework draws out into trails. */
const TRAIL_SPECKS = 14;

/** `place` is position and reach; `look` is colour and time of starting; `more.x` is size. */
const vertexShader = (kind: Kind, seconds: number, flight: string): string => /* glsl */ `
  attribute vec4 place, look, more, speck;
  varying vec4 vColour;
  varying vec2 vCorner;
  void main() {
    float age = clamp((${clockOf(kind)} - look.w) / ${glslFloat(seconds)}, 0.0, 1.0);
    float eased = 1.0 - pow(1.0 - age, 4.0);
    float scale = more.x, reach = place.w / scale, roll = speck.w, trail = position.z, size;
    vec3 way = speck.xyz, offset;
    ${flight}
    vCorner = position.xy;
    vec4 seen = viewMatrix * vec4(onLand(place.xyz) + offset * scale, 1.0);
    gl_Position = projectionMatrix * (seen + vec4(vCorner * size * scale, 2.0, 0.0));
  }
`;

const fragmentShader = (shape: string): string => /* glsl */ `
  varying vec4 vColour;
  varying vec2 vCorner;
  void main() {
    if (!(${shape})) discard;
    gl_FragColor = vColour;
  }
`;

const SQUARE = [-1, 1].flatMap((side) => [
  [-1, -1],
  [1, 1],
  [side, -side],
]);

function burstModel(specks: number, hasTrails: boolean): BufferGeometry {
  const [corners, flights]: number[][] = [[], []];
  for (let speck = 0; speck < specks; speck++) {
    const ray = hasTrails ? Math.floor(speck / TRAIL_SPECKS) : speck;
    const [up, angle] = [2 * noise(ray, 1) - 1, ray * 2.4];
    const out = Math.sqrt(1 - up * up);
    for (const corner of SQUARE) {
      corners.push(...corner, (speck % TRAIL_SPECKS) / TRAIL_SPECKS);
      flights.push(Math.cos(angle) * out, up, Math.sin(angle) * out, noise(speck, 2));
    }
  }
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(corners, 3))
    .setAttribute('speck', new Float32BufferAttribute(flights, 4));
}

export interface Burst extends Point {
  kind: Kind;
  heightMetres: number;
  reachMetres: number;
  colour: string;
  /** Scales the specks, and how far they rise and fall. The default is 1. */
  size?: number;
}

export class Particles extends Group {
  private readonly byKind = Object.entries(KINDS).map(([kind, { specks, seconds, shape, flight }]) => {
    const paint = material({
      vertexShader: vertexShader(kind as Kind, seconds, flight),
      fragmentShader: fragmentShader(shape),
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
      ...(kind === 'firework' && { blending: AdditiveBlending }),
    });
    return [kind, new Instances(() => burstModel(specks, kind === 'firework'), paint, Layer.glow)] as const;
  });
  private live: (Burst & { startedAt: number })[] = [];

  constructor() {
    super();
    this.add(...this.byKind.map(([, instances]) => instances));
  }

  endBursts(): void {
    for (const burst of this.live) burst.startedAt = -Infinity;
  }

  /** Adds these, and drops those that are over. */
  update(fresh: readonly Burst[]): void {
    const kept = this.live.filter(({ kind, startedAt }) => Math.abs(nowFor(kind) - startedAt) < KINDS[kind].seconds);
    if (fresh.length === 0 && kept.length === this.live.length) return;
    this.live = [...kept, ...fresh.map((burst) => ({ ...burst, startedAt: nowFor(burst.kind) }))];
    for (const [kind, instances] of this.byKind) {
      instances.lay(
        this.live.filter((burst) => burst.kind === kind),
        ({ x, z, heightMetres, reachMetres, colour, size = 1, startedAt }) => [
          x,
          heightMetres,
          z,
          reachMetres,
          ...new Color(colour).toArray(),
          startedAt,
          size,
          0,
          0,
          0,
        ],
      );
    }
  }
}
