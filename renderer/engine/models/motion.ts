/** The ways in which a part of a model can move. Each is four numbers on its vertices, which the GPU acts on. */

const Kind = { still: 0, sway: 1, flutter: 2, spin: 3, orbit: 4, nod: 5, rock: 6 } as const;

/** The kind, two coordinates in the model's own space, and an amount. */
export type Motion = readonly [number, number, number, number];

export const STILL: Motion = [Kind.still, 0, 0, 0];

/** Leans in the wind, by `amount` metres for each metre above `fromY`. */
export const sway = (fromY: number, amount: number): Motion => [Kind.sway, fromY, 0, amount];
/** Ripples like a flag that is tied to a pole at x, z. */
export const flutter = (x: number, z: number, amount = 0.3): Motion => [Kind.flutter, x, z, amount];
/** Turns about a hub at x, y, like a wheel that faces the front. */
export const spin = (x: number, y: number, radiansPerSecond: number): Motion => [Kind.spin, x, y, radiansPerSecond];
/** Goes round with such a wheel, but hangs level. Its x and y are from the hub to where it hangs. */
export const orbit = (x: number, y: number, radiansPerSecond: number): Motion => [Kind.orbit, x, y, radiansPerSecond];
/** Swings forward and back on every beat, about a hinge at y, z. */
export const nod = (y: number, z: number, radians: number): Motion => [Kind.nod, y, z, radians];
/** Swings from side to side over two beats, about a hinge at x, y. */
export const rock = (x: number, y: number, radians: number): Motion => [Kind.rock, x, y, radians];

/** The plain shader leaves everything still. */
export const MOTION_GLSL = /* glsl */ `
  attribute vec4 motion;
  void move(inout vec3 point, inout vec3 facing, vec2 ground) {
    #ifdef FINE
      int kind = int(motion.x + 0.5);
      vec2 hinge = motion.yz;
      float time = uShowSeconds * uMotion, amount = motion.w;
      if (kind == ${Kind.sway}) {
        point.xz += vec2(1.0, 0.4) * max(0.0, point.y - hinge.x) * amount * gustAt(ground + point.xz);
      } else if (kind == ${Kind.flutter}) {
        vec2 tail = point.xz - hinge;
        float wave = length(tail) * 3.0 + point.y * 1.3 - time * 5.0 + ground.x + ground.y * 1.7;
        point.xz = hinge + rotated(tail, amount * (sin(wave) + gustAt(ground)));
        facing.xz = rotated(facing.xz, 2.0 * amount * cos(wave));
      } else if (kind == ${Kind.orbit}) {
        point.xy += rotated(hinge, time * amount) - hinge;
      } else if (kind == ${Kind.nod}) {
        float angle = amount * uMotion * cos(uBeats * 2.0 * PI);
        point.yz = hinge + rotated(point.yz - hinge, angle);
        facing.yz = rotated(facing.yz, angle);
      } else if (kind != ${Kind.still}) {
        float angle = amount * (kind == ${Kind.spin} ? time : uMotion * sin(uBeats * PI));
        point.xy = hinge + rotated(point.xy - hinge, angle);
        facing.xy = rotated(facing.xy, angle);
      }
    #endif
  }
`;
