import { Color, Group, RingGeometry } from 'three';
import type { Point } from '#shared/grid';
import { Instances } from './instances';
import { Layer, material, OVERLAY, PLAIN_FRAGMENT } from './shading';

const PUFF_SECONDS = 0.6;

/** `place` is centre, radius and height; `look` is colour and, for a ring that spreads once and fades, its start. */
const VERTEX = /* glsl */ `
  attribute vec4 place, look;
  varying vec4 vColour;
  void main() {
    float age = (uSeconds - look.w) / ${PUFF_SECONDS};
    bool lasts = look.w < 0.0;
    float radius = place.z * (lasts ? 1.0 + 0.07 * sin(uSeconds * 5.0) : 0.5 + sqrt(max(age, 0.0)));
    float outwards = length(position.xz) > 0.75 ? (lasts ? 3.5 / uPixelsPerMetre : 1.2) : 0.0;
    vec2 ground = place.xy + normalize(position.xz) * (radius + outwards);
    vColour = vec4(look.rgb, lasts ? 0.95 : clamp(0.7 - 0.7 * age, 0.0, 1.0));
    gl_Position = project(vec3(ground.x, place.w, ground.y));
  }
`;

export interface Ring extends Point {
  metres: number;
  colour: string;
  heightMetres?: number;
  /** In `uSeconds`. A ring with a start is a puff of dust, and is soon gone. */
  startedAt?: number;
}

/** Rings around alerts, the selection and what has just been built or demolished. */
export class Markers extends Group {
  private readonly rings = new Instances(new RingGeometry(0.5, 1, 40).rotateX(-Math.PI / 2), [
    [material({ vertexShader: VERTEX, fragmentShader: PLAIN_FRAGMENT, ...OVERLAY }), Layer.overlay],
  ]);
  private puffs: Ring[] = [];

  constructor() {
    super();
    this.add(this.rings);
  }

  puff(ring: Ring): void {
    this.puffs.push(ring);
  }

  show(lasting: readonly Ring[], seconds: number): void {
    this.puffs = this.puffs.filter(({ startedAt = 0 }) => seconds - startedAt < PUFF_SECONDS);
    const paint = new Color();
    this.rings.lay([...lasting, ...this.puffs], ({ x, z, metres, colour, heightMetres = 0, startedAt = -1 }) => [
      x,
      z,
      metres,
      heightMetres,
      ...paint.set(colour).toArray(),
      startedAt,
    ]);
  }
}
