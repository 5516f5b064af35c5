/** What the video walls show: patterns that move to the music, and the singer from close up. */

import { PlaneGeometry } from 'three';
import { GENRES } from '#shared/content/genres';
import { Instances } from '../../../engine/instances';
import { glslColours } from '../../../engine/light/environment';
import type { Placement } from '../../../engine/props';
import { material } from '../../../engine/shading';
import { GENRE_COLOURS, SECOND_COLOURS, SINGERS } from '../models/genre-colours';
import type { Screen } from '../models/stage-sizes';
import { type Gig, placeOf } from './gig';

/** `place` is the middle of its foot and its angle. `look` is its width and height, its genre, and what it shows. */
const VERTEX = /* glsl */ `
  attribute vec4 place, look;
  varying vec2 vPoint;
  flat varying ivec2 vProgramme;
  void main() {
    vPoint = (position.xy - vec2(0.0, 0.5)) * look.xy / look.y;
    vProgramme = ivec2(look.zw + 0.5);
    gl_Position = project(place.xyz + turn(position * vec3(look.xy, 0.0), vec2(sin(place.w), cos(place.w))));
  }
`;

const Showing = { waiting: 0, patterns: 1, singer: 2 } as const;

const byGenre = (name: string, colourOf: (genre: (typeof GENRES)[number]) => string): string =>
  `const vec3 ${name}[${GENRES.length}] = ${glslColours(GENRES.map(colourOf))};`;

/** The picture is 1 high, about its middle. Patterns travel at under one band a second, so nothing flashes. */
const FRAGMENT = /* glsl */ `
  ${byGenre('FIRSTS', (genre) => GENRE_COLOURS[genre])}
  ${byGenre('SECONDS', (genre) => SECOND_COLOURS[genre])}
  ${byGenre('SKINS', (genre) => SINGERS[genre].skin)}
  ${byGenre('HAIRS', (genre) => SINGERS[genre].hair)}
  varying vec2 vPoint;
  flat varying ivec2 vProgramme;

  float inside(float away) { return smoothstep(0.012, -0.012, away); }
  float toBar(vec2 point, vec2 from, vec2 to) {
    return length(point - mix(from, to, clamp(dot(point - from, to - from) / dot(to - from, to - from), 0.0, 1.0)));
  }

  /** Rays, rings, a rolling sea or diamonds, as a wave from −1 to 1. */
  float pattern(vec2 point, int kind, float time) {
    if (kind == 0) return sin(9.0 * atan(point.x, point.y + 0.45) + time);
    if (kind == 1) return sin(22.0 * length(point) - 2.0 * time);
    if (kind == 2) return sin(20.0 * (abs(point.x) + abs(point.y)) - 2.0 * time);
    return sin(18.0 * point.y + 2.0 * sin(7.0 * point.x + time));
  }

  vec3 withSinger(vec3 colour, vec2 point, int genre, float beats) {
    point += vec2(0.05 * sin(beats * PI * 0.5), -0.03 * abs(sin(beats * PI)));
    vec3 skin = SKINS[genre], hair = HAIRS[genre];
    colour = mix(colour, skin, inside(toBar(point, vec2(0.2, -0.26), vec2(0.34 + 0.06 * sin(beats * PI), 0.2)) - 0.045));
    colour = mix(colour, hair, inside(length(point - vec2(0.0, 0.15)) - 0.225));
    colour = mix(colour, FIRSTS[genre] * 1.2, inside(toBar(point, vec2(0.0, -0.35), vec2(0.0, -0.7)) - 0.25));
    colour = mix(colour, skin, inside(max(length(point - vec2(0.0, 0.07)) - 0.18, point.y - 0.19 + 0.3 * abs(point.x - 0.05))));
    float eyes = length(vec2(abs(point.x) - 0.07, point.y - 0.09)) - 0.02;
    float mouth = length((point + vec2(0.0, 0.02)) * vec2(1.0, 1.6 - 0.6 * sin(beats * 2.0 * PI))) - 0.04;
    colour = mix(colour, skin * 0.85, inside(toBar(point, vec2(-0.26, -0.42), vec2(-0.15, -0.17)) - 0.05));
    return mix(colour, vec3(0.02), inside(min(min(eyes, mouth), toBar(point, vec2(-0.15, -0.16), vec2(-0.09, -0.07)) - 0.03)));
  }

  void main() {
    int genre = vProgramme.x, showing = vProgramme.y;
    float beats = uBeats * uMotion;
    float wave = pattern(vPoint, (genre + int(beats / 32.0)) % 4, uPulse * beats * 0.25 * PI);
    vec3 colour = mix(SECONDS[genre], FIRSTS[genre], smoothstep(-0.2, 0.2, wave)) * (0.25 + 0.75 * wave * wave) * (1.25 - length(vPoint));
    if (showing == ${Showing.singer}) colour = withSinger(SECONDS[genre] * (0.3 + 0.1 * wave), vPoint, genre, beats);
    if (showing == ${Showing.waiting}) colour *= 0.25;
    gl_FragColor = vec4(colour * (0.9 + 0.45 * uNight), 1.0);
  }
`;

/** A screen, what it stands on, and the gig that it shows. */
export interface Relay {
  screen: Screen;
  on: Placement;
  gig: Gig;
}

export class Screens extends Instances {
  constructor() {
    super(new PlaneGeometry(1, 1).translate(0, 0.5, 0), material({ vertexShader: VERTEX, fragmentShader: FRAGMENT }));
  }

  show(relays: readonly Relay[]): void {
    this.lay(relays, ({ screen: { at, width, height, isCamera }, on, gig }) => [
      ...placeOf(on, at),
      width,
      height,
      GENRES.indexOf(gig.genre),
      Showing[gig.isPlaying ? (isCamera ? 'singer' : 'patterns') : 'waiting'],
    ]);
  }
}
