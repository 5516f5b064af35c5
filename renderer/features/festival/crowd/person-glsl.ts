/** What every crowd shader begins with: a person, unpacked from the snapshot's bytes, and what they wear. */

import { FAN_KINDS } from '#shared/content/fans';
import { GENRES } from '#shared/content/genres';
import {
  PACKED_HEADING,
  PACKED_OUTFIT,
  PACKED_PRESSURE,
  Pose,
  POSE_BITS,
  STEPS_PER_METRE,
} from '#shared/protocol/packed-crowd';
import { glslColour, glslColours, glslFloat } from '../../../engine/light/environment';
import { FESTIVE } from '../../../engine/palette';
import { GENRE_COLOURS } from '../models/genre-colours';
import { DENSITY_BANDS } from '../overlays/density-bands';
import { DENSITY_GLSL } from '../overlays/density-map';

const WARDROBE = {
  TASTES: GENRES.map((genre) => GENRE_COLOURS[genre]),
  ACCENTS: [...FESTIVE, '#ff9a4d', '#fff6e3'],
  BAND_SHIRTS: ['#3d4066', '#4b4468', '#f4efe6', '#5d5f86'],
  PASTELS: ['#bfe3f5', '#ffe680', '#d9c4ff', '#ffffff', '#cfeec8'],
  LINENS: ['#fffaf0', '#8fb4c8', '#9cc08c', '#d9705a'],
  PONCHOS: ['#ffd83d', '#ffd83d', '#e6f1f7', '#6cc4f5', '#ff8fb3'],
  TROUSERS: ['#465a8c', '#383a5c', '#6b8cc0', '#a07a56', '#d8dee8'],
  SKIN_TONES: ['#fad7b8', '#f0bf98', '#d9a074', '#b27848', '#7d5033'],
  HAIRS: ['#3e3038', '#5d3e2c', '#8d5a33', '#e3b95f', '#b5502f', '#6a4630', '#f5e0a3', '#473a48'],
};

const constants = (entries: [string, number][]): string =>
  entries.map(([name, value]) => `const uint ${name.toUpperCase()} = ${value}u;`).join('\n');

/** `looks` is a hash of their handle and generation. Its bits choose all that the record does not say. */
export const PERSON_GLSL = /* glsl */ `
  ${DENSITY_GLSL}
  ${constants(Object.entries(Pose))}
  ${constants(FAN_KINDS.map((fan, index) => [fan, index]))}
  ${Object.entries(WARDROBE)
    .map(([name, colours]) => `const vec3 ${name}[${colours.length}] = ${glslColours(colours)};`)
    .join('\n')}
  #define ONE_OF(colours, roll) colours[(roll) % uint(colours.length())]

  attribute uvec2 now, before;
  attribute uint handle;
  uniform float uBlend;

  struct Person {
    vec2 at, heading;
    uint pose, fan, genre, group, looks;
    vec3 luck;
    /** Where they are in their own rhythm, how high off the ground, how hard pressed and how far fallen. */
    float phase, lift, press, fall;
    bool isDancing;
  };

  vec2 positionOf(uvec2 record) { return vec2(record.x & 0xffffu, record.x >> 16) / ${glslFloat(STEPS_PER_METRE)}; }
  uint poseOf(uvec2 record) { return (record.y >> 8) & ${POSE_BITS}u; }
  vec2 headingOf(uvec2 record) {
    return vec2((record.y >> 16) & 15u, (record.y >> ${16 + PACKED_HEADING.shift}) & 15u) - ${glslFloat(PACKED_HEADING.steps)};
  }

  Person unpack() {
    Person person;
    person.pose = poseOf(now);
    float blend = (now.y & 255u) == (before.y & 255u) && poseOf(before) != ABSENT ? uBlend : 1.0;
    person.at = mix(positionOf(before), positionOf(now), blend);
    person.heading = normalize(mix(headingOf(before), headingOf(now), blend) + 0.001);
    person.fall = mix(float(poseOf(before) == DOWN), float(person.pose == DOWN), blend);
    person.press = float((now.y >> ${8 + PACKED_PRESSURE.shift}) & ${PACKED_PRESSURE.mostSteps}u) / ${glslFloat(PACKED_PRESSURE.mostSteps)};
    person.fan = (now.y >> 24) & 3u;
    person.genre = (now.y >> ${24 + PACKED_OUTFIT.genreShift}) & 7u;
    person.group = now.y >> ${24 + PACKED_OUTFIT.groupShift};

    uint bits = (handle * 256u + (now.y & 255u)) * 0x9e3779b9u;
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
    person.looks = bits ^ (bits >> 13);
    person.luck = vec3((uvec3(person.looks * 0x85ebca6bu) >> uvec3(8, 16, 24)) & 255u) / 256.0;
    person.phase = float(person.looks >> 24) / 256.0;

    person.isDancing = person.pose == DANCING || person.pose >= HEADBANGING;
    float leap = person.pose == DANCING ? 0.05 + 0.3 * person.phase * person.phase : person.pose == RAVING ? 0.1 : 0.0;
    // The beat spreads through a crowd in slow ripples.
    float lateness = 0.15 * person.phase + 0.2 * sin(0.21 * person.at.x + 0.13 * person.at.y);
    person.lift = uMotion * leap * abs(sin((uBeats + lateness) * PI));
    if (person.pose == WALKING) person.lift = uMotion * abs(sin(uShowSeconds * 9.0 + person.phase * 40.0)) * 0.06;
    if (person.pose == STRUGGLING) person.at += uMotion * sin(uShowSeconds * vec2(11.0, 7.0) + person.phase * 40.0) * 0.05;
    return person;
  }

  bool isInTrouble(Person person) { return person.pose >= HURT && person.pose <= DOWN; }
  bool hasPoncho(Person person) { return person.luck.z < 0.7 * uRain; }
  bool hasSnack(Person person) {
    return person.pose == EATING || (person.luck.y > 0.7 && (person.pose == SITTING || person.pose == STANDING));
  }
  /** Lights go up after dark, and most of all for a slow song. */
  bool hasTorch(Person person) {
    float share = person.pose == SWAYING ? 0.22 : person.pose == RAVING ? 0.16 : 0.09;
    return person.isDancing && person.phase > 1.0 - share * smoothstep(0.5, 0.9, uNight) && !uShowDensity && !uShowPressure;
  }
  bool hasRider(Person person) {
    return person.fan == FAMILY ? person.pose != SITTING : person.fan == DANCER && person.group > 0u && person.isDancing;
  }

  vec3 tasteOf(Person person) { return TASTES[person.genre]; }
  /** Friends share it. */
  vec3 accentOf(Person person) { return ONE_OF(ACCENTS, person.group > 0u ? person.group + person.genre : person.looks >> 9); }
  vec3 torchOf(Person person) { return person.pose == RAVING ? accentOf(person) : ${glslColour('#ffe9c4')}; }
  vec3 ponchoOf(Person person) { return ONE_OF(PONCHOS, person.looks >> 7); }
  vec3 trousersOf(Person person) { return ONE_OF(TROUSERS, person.looks >> 3); }
  vec3 skinToneOf(Person person) { return ONE_OF(SKIN_TONES, person.looks >> 16); }
  vec3 hairOf(Person person) { return ONE_OF(HAIRS, person.looks >> 12); }
  vec3 shirtOf(Person person) {
    uint roll = person.looks >> 6;
    if (person.fan == DIEHARD) return roll % 5u < 2u ? tasteOf(person) : ONE_OF(BAND_SHIRTS, roll);
    if (person.fan == DANCER) return roll % 3u == 0u ? tasteOf(person) : ONE_OF(ACCENTS, roll);
    return person.fan == FAMILY ? ONE_OF(PASTELS, roll) : ONE_OF(LINENS, roll);
  }

  /**
   * From far off, specks of every colour would flicker like static. So each person gives way to the colour of what
   * they are part of: a blue for a stream that is paler or deeper by its direction, their genre's for an audience,
   * and hotter as a jam presses on them. This gives that colour, and how far they have given way to it.
   */
  vec4 massOf(Person person, float pixelsPerMetre) {
    vec3 mass = mix(tasteOf(person), ${glslColour('#b870a8')}, person.isDancing ? 0.55 : 0.85) * (0.62 + 0.4 * uNight);
    if (hasPoncho(person)) mass = mix(mass, PONCHOS[0], 0.3);
    if (person.pose == WALKING) mass = mix(${glslColour('#3f6fd0')}, ${glslColour('#dfe4ff')}, smoothstep(-0.9, 1.3, dot(person.heading, vec2(0.8, 0.6))));
    // A squeeze shows from any distance.
    float squeeze = smoothstep(0.05, 0.45, person.press);
    return vec4(mix(mass, ${glslColour('#e82814')}, min(1.0, 2.0 * squeeze)), 0.78 * max(squeeze, smoothstep(11.0, 3.0, pixelsPerMetre)));
  }

  /** Overlays and danger colour a person in a way that no light may change. This gives the colour, and how far: 0 if none. */
  vec4 signalOf(Person person) {
    if (person.pose == DOWN) return vec4(1.0, 1.0, 1.0, 0.3);
    if (uShowPressure) return vec4(${glslColour('#6b7594')}, 0.94);
    float people = uShowDensity ? peopleAt(person.at) : 0.0;
    if (people > ${glslFloat(DENSITY_BANDS[1].from)}) return vec4(densityColour(people), 0.9);
    return vec4(${glslColour('#e60a1a')}, person.pose == STRUGGLING ? 0.88 : 0.0);
  }

  vec3 washed(vec3 colour, vec4 wash) { return mix(colour, wash.rgb, wash.a); }

  float pixelsPerMetreAt(vec3 at) { return projectionMatrix[1][1] * 0.5 * uRows / project(at).w; }
`;
