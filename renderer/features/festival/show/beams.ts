/** The light that a stage throws: beams in the haze, lasers, and the pools where its spotlights land on the crowd. */

import { AdditiveBlending, Color, DoubleSide, PlaneGeometry } from 'three';
import { Instances } from '../../../engine/instances';
import { Pools } from '../../../engine/light/lamps';
import type { Triple } from '../../../engine/models/kit';
import { Layer, material } from '../../../engine/shading';
import { GENRE_COLOURS, SECOND_COLOURS } from '../models/genre-colours';
import { densityUniforms } from '../overlays/density-map';
import { type Gig, placeOf } from './gig';

const Role = { spot: 0, sky: 1, laser: 2, haze: 3 } as const;
const LASERS_EACH = 18;

/**
 * `place` is the lamp and the way that its stage faces. `look` is its colour and its place across the rig, from −1 to 1.
 * `more` is its reach, its role, and a number that keeps one stage out of step with the next.
 */
const AIM = /* glsl */ `
  uniform bool uShowDensity, uShowPressure;

  vec3 targetOfBeam() {
    float time = uShowSeconds * uMotion * 0.6 + more.z, across = look.w, reach = more.x;
    int role = int(more.y + 0.5);
    // The rig drifts between two looks: fanned out, and crossed.
    float fan = across * mix(0.8, -0.4, smoothstep(0.2, 0.9, sin(time * 0.3))) + 0.25 * sin(time + across * 1.2);
    vec3 way = vec3(across * 0.55, -0.03, 1.0) * reach;
    if (role == ${Role.spot}) way = vec3(sin(fan), 0.0, cos(fan)) * reach * (0.62 + 0.36 * sin(time * 0.8 + across * 9.0));
    if (role == ${Role.sky}) way = normalize(vec3(across * (0.75 + 0.3 * sin(time * 0.7)) + 0.15 * sin(time), 1.0, 0.3)) * reach * 1.1;
    if (role == ${Role.laser}) way = vec3(across * (0.55 + 0.25 * sin(time * 0.9)), 0.2 + 0.07 * sin(time * 1.7 + across * 3.0), 1.0) * reach * 1.4;
    vec3 target = place.xyz + turn(way, vec2(sin(place.w), cos(place.w)));
    if (role == ${Role.spot}) target.y = heightAt(target.xz);
    return target;
  }

  /** Lamps swell in turn, once in two beats, which at the fastest tempo is under 1.5 times a second. */
  vec3 lightOfBeam() { return look.rgb * (1.0 + 0.3 * uPulse * cos((uBeats + 2.0 * look.w) * PI)); }

  float spreadOfBeam() { return 1.5 + 0.035 * more.x; }
`;

/** A beam is a strip that always faces the camera. A vertex's x is its side, and y its share of the length. */
const VERTEX = /* glsl */ `
  attribute vec4 place, look, more;
  varying vec4 vLight;
  varying vec3 vAlong, vAt;
  ${AIM}
  void main() {
    vec3 span = targetOfBeam() - place.xyz;
    int role = int(more.y + 0.5);
    float pixel = 1.0 / uPixelsPerMetre;
    vec2 widths = role == ${Role.laser} ? vec2(max(0.05, 0.9 * pixel)) : role == ${Role.haze} ? vec2(0.13, 0.5) * more.x : vec2(0.3, spreadOfBeam() * (role == ${Role.sky} ? 0.6 : 1.0));
    float width = mix(widths.x, widths.y, position.y), strength = role == ${Role.laser} ? 0.06 / widths.x : role == ${Role.haze} ? 0.022 : role == ${Role.spot} ? 0.24 : 0.45;
    vAt = place.xyz + span * position.y + normalize(cross(span, towardsCamera(place.xyz))) * position.x * width;
    vAlong = vec3(position.x * width, width, position.y);
    // Beams would wash out the overlays that colour the crowd.
    vLight = vec4(lightOfBeam() * strength * uNight * uNight * (1.0 + 0.4 * uRain) * float(!uShowDensity && !uShowPressure), more.y);
    gl_Position = project(vAt);
  }
`;

const FRAGMENT = /* glsl */ `
  varying vec4 vLight;
  varying vec3 vAlong, vAt;
  void main() {
    float aside = vAlong.x / vAlong.y, along = vAlong.z, core = max(0.0, 1.0 - aside * aside);
    float smoke = 0.6 + 0.8 * blotches(vAt.xz + vAt.y + uShowSeconds * uMotion * 0.8, 5.0).r;
    // Light thins as a beam widens, and a lamp's own lens is brightest of all.
    float thinning = vLight.a > 2.5 ? core * smoothstep(0.0, 0.15, along) * 1.6 : vLight.a > 1.5 ? 1.0 : 0.42 + 0.11 / (along + 0.015);
    gl_FragColor = vec4(vLight.rgb, core * core * smoke * thinning * smoothstep(1.0, 0.45, along) * smoothstep(0.0, 1.5, vAt.y - heightAt(vAt.xz)));
  }
`;

const POOL = /* glsl */ `
  ${AIM}
  void pool(out vec2 at, out float radius, out vec3 light) {
    at = targetOfBeam().xz;
    radius = 1.5 * spreadOfBeam();
    light = lightOfBeam() * 0.6;
  }
`;

interface Beam {
  gig: Gig;
  from: Triple;
  role: number;
  across: number;
  colour: string;
}

function beamsOf(gig: Gig, hasHaze: boolean, hasLasers: boolean): Beam[] {
  const { lamps, deck, rig, bandZ } = gig.size;
  const colours = [GENRE_COLOURS[gig.genre], SECOND_COLOURS[gig.genre]];
  const row = (
    role: number,
    count: number,
    from: (index: number) => Triple,
    colourOf: (index: number) => number,
  ): Beam[] =>
    Array.from({ length: count }, (_, index) => ({
      gig,
      role,
      from: from(index),
      across: (2 * index) / (count - 1) - 1,
      colour: colours[colourOf(index) % 2],
    }));
  const isLasered = hasHaze && (hasLasers || gig.genre === 'techno');
  return [
    ...row(
      Role.spot,
      lamps.length,
      (lamp) => lamps[lamp],
      (lamp) => lamp,
    ),
    ...row(
      Role.sky,
      lamps.length,
      (lamp) => lamps[lamp],
      (lamp) => Math.min(lamp, lamps.length - 1 - lamp) + 1,
    ),
    ...row(
      Role.haze,
      hasHaze ? 3 : 0,
      () => [0, 0.55 * rig, bandZ],
      (fan) => fan + 1,
    ),
    ...row(
      Role.laser,
      isLasered ? LASERS_EACH : 0,
      (ray) => [(ray % 2 ? 0.45 : -0.45) * rig, deck + 2, bandZ + 1.5],
      (ray) => ray,
    ),
  ];
}

/** Without the film, beams are added up after the screen's curve, where they would soon be white. */
const dimmed = (colour: string): string => `#${new Color(colour).multiplyScalar(0.3).getHexString()}`;

const numbersOf = ({ gig, from, role, across, colour }: Beam): number[] => [
  ...placeOf(gig, from),
  ...new Color(colour).toArray(),
  across,
  gig.reachMetres,
  role,
  gig.id,
  0,
];

export class Beams extends Instances {
  /** These belong among a picture's `pools`. */
  readonly pools = new Pools({ glsl: POOL, hardness: 0.8 });

  constructor() {
    const glow = {
      transparent: true,
      blending: AdditiveBlending,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    };
    super(
      new PlaneGeometry(2, 1).translate(0, 0.5, 0),
      material({ vertexShader: VERTEX, fragmentShader: FRAGMENT, uniforms: densityUniforms, ...glow }),
      Layer.glow,
    );
  }

  /** Without trimmings there are only the spotlights' beams. */
  show(gigs: readonly Gig[], hasTrimmings: boolean, hasLasers: boolean): void {
    const beams = gigs.flatMap((gig) => beamsOf(gig, hasTrimmings, hasLasers));
    const spots = beams.filter(({ role }) => role === Role.spot);
    this.lay(hasTrimmings ? beams : spots.map((spot) => ({ ...spot, colour: dimmed(spot.colour) })), numbersOf);
    this.pools.lay(hasTrimmings ? spots : [], numbersOf);
  }
}
