/** The crowd is unpacked, interpolated, dressed and animated on the GPU, straight from the snapshot's bytes. */

import { Pose, POSE_BITS, STEPS_PER_METRE } from '#shared/protocol/packed-crowd';
import { FESTIVE } from '../../../engine/palette';
import { glslFloat } from '../../../engine/shading';
import { Gear, HIP_METRES, Part, SHOULDER_METRES } from '../models/person';
import { DENSITY_BANDS } from '../overlays/density-bands';
import { DENSITY_GLSL, glslColour } from '../overlays/density-map';

/** GLSL for a function of that name, which picks one of the colours by a random number. */
const wardrobe = (name: string, colours: string[]): string => /* glsl */ `
  const vec3 ${name}_COLOURS[${colours.length}] = vec3[](${colours.map(glslColour).join(', ')});
  vec3 ${name}(uint roll) { return ${name}_COLOURS[roll % ${colours.length}u]; }
`;

/**
 * What every crowd shader begins with. `unpack` reads a person's two records, which are laid out as `PackedCrowd` says.
 * `looks` is a hash of their handle and generation, and its bits choose their clothes, height and rhythm.
 */
const PERSON = /* glsl */ `
  ${DENSITY_GLSL}
  ${wardrobe('shirt', [...FESTIVE, '#fff6e3', '#ffffff', '#ff9a4d', '#3d4470', '#d9455f'])}
  ${wardrobe('trousers', ['#3b4a78', '#2b2d4d', '#5878b0', '#8a6244'])}
  ${wardrobe('skin', ['#fad7b8', '#f0bf98', '#d9a074', '#b27848', '#7d5033'])}
  ${wardrobe('hair', ['#2e2430', '#4d3226', '#7d4e2d', '#e3b95f', '#b5502f', '#33293a', '#f5e0a3', '#f58fc0'])}
  attribute uvec2 now, before;
  attribute uint handle;
  uniform float uBlend;

  struct Person { vec2 at; vec2 heading; uint pose; uint looks; float phase; float lift; };

  vec2 positionOf(uvec2 record) { return vec2(record.x & 0xffffu, record.x >> 16) / ${glslFloat(STEPS_PER_METRE)}; }
  vec2 headingOf(uvec2 record) { return vec2((record.y >> 16) & 255u, record.y >> 24) - 127.7; }

  Person unpack() {
    Person person;
    person.pose = (now.y >> 8) & ${POSE_BITS}u;
    bool wasHere = (now.y & 255u) == (before.y & 255u) && ((before.y >> 8) & ${POSE_BITS}u) != ${Pose.absent}u;
    float blend = wasHere ? uBlend : 1.0;
    person.at = mix(positionOf(before), positionOf(now), blend);
    person.heading = normalize(mix(headingOf(before), headingOf(now), blend) + 0.001);

    uint bits = (handle * 256u + (now.y & 255u)) * 0x9e3779b9u;
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
    person.looks = bits ^ (bits >> 13);
    person.phase = float(person.looks >> 24) / 256.0;

    float beat = uMotion * abs(sin((uBeats + person.phase * 0.2) * PI));
    person.lift = 0.0;
    if (person.pose == ${Pose.dancing}u) person.lift = beat * (0.05 + 0.3 * person.phase * person.phase);
    if (person.pose == ${Pose.walking}u) person.lift = uMotion * abs(sin(uShowSeconds * 9.0 + person.phase * 40.0)) * 0.06;
    if (person.pose == ${Pose.struggling}u) person.at += uMotion * sin(uShowSeconds * vec2(11.0, 7.0) + person.phase * 40.0) * 0.05;
    return person;
  }

  vec3 standing(Person person, vec3 point) {
    point.y = point.y * (1.0 + float(person.looks & 7u) * 0.025) + person.lift;
    if (person.pose == ${Pose.sitting}u) point.y -= ${glslFloat(HIP_METRES - 0.1)};
    if (person.pose == ${Pose.down}u) point = vec3(point.x, 0.16 + point.z, 0.75 - point.y);
    return shimmer(turn(point, person.heading) + vec3(person.at.x, 0.0, person.at.y));
  }

  /** The colour of their glow stick, or black. */
  vec3 glowOf(Person person) {
    bool hasOne = person.pose == ${Pose.dancing}u && person.phase > 0.82 && !uShowDensity && !uShowPressure;
    return hasOne ? pow(shirt((person.looks >> 9) % 6u), vec3(1.6)) * 1.9 * step(0.5, uNight) : vec3(0.0);
  }

  vec3 shaded(Person person, vec3 colour, vec3 facing) {
    if (uShowPressure && person.pose != ${Pose.down}u) return mix(colour, vec3(0.42, 0.46, 0.58), 0.88) * (0.8 + 0.2 * facing.y);
    if (uShowDensity && peopleAt(person.at) > ${glslFloat(DENSITY_BANDS[1].from)}) return mix(colour, densityColour(peopleAt(person.at)), 0.8) * (0.85 + 0.15 * facing.y);
    if (person.pose == ${Pose.struggling}u) return mix(colour, vec3(0.9, 0.04, 0.1), 0.78) * (0.8 + 0.2 * facing.y);
    if (person.pose == ${Pose.down}u) return mix(colour, vec3(1.0), 0.45);
    return colour * min(lightOn(person.at, facing) + 0.27 * uNight, 1.05);
  }
`;

export const FIGURE_VERTEX = /* glsl */ `
  ${PERSON}
  attribute vec3 finish;
  varying vec4 vColour;

  vec3 swing(vec3 point, float pivot, float angle) {
    float below = point.y - pivot;
    return vec3(point.x, pivot + below * cos(angle) + point.z * sin(angle), point.z * cos(angle) - below * sin(angle));
  }

  void main() {
    Person person = unpack();
    int part = int(finish.z + 0.5);
    float side = sign(position.x);
    float stride = person.pose == ${Pose.walking}u ? sin(uShowSeconds * 9.0 + person.phase * 40.0) * 0.6 * side : 0.0;
    bool handsUp = person.pose == ${Pose.struggling}u || (person.pose == ${Pose.dancing}u && person.phase > 0.55 + 0.15 * side);

    vec3 point = position;
    if (part == ${Part.leg}) point = swing(point, ${glslFloat(HIP_METRES)}, person.pose == ${Pose.sitting}u ? 1.5 : stride);
    if (part == ${Part.arm}) point = swing(point, ${glslFloat(SHOULDER_METRES)}, handsUp ? 2.7 + person.lift : -stride);
    if (person.pose == ${Pose.hurt}u && part != ${Part.leg}) point = swing(point, ${glslFloat(HIP_METRES)}, -0.6);

    vec3 colour = part == ${Part.leg} ? trousers(person.looks >> 3)
      : part == ${Part.torso} ? shirt(person.looks >> 6)
      : part == ${Part.hair} ? hair(person.looks >> 12) : skin(person.looks >> 16);
    colour = shaded(person, colour, turn(normal, person.heading));
    vColour = vec4(colour, 1.0);
    gl_Position = project(standing(person, point));
  }
`;

/** Everyone is drawn with every piece of gear. What they do not have is moved off the screen. */
export const GEAR_VERTEX = /* glsl */ `
  ${PERSON}
  attribute vec4 paint;
  attribute vec3 finish;
  varying vec4 vColour;

  void main() {
    Person person = unpack();
    int part = int(finish.z + 0.5);
    float luck = float((person.looks >> 4) & 1023u) / 1024.0;
    vec3 glow = glowOf(person);
    bool hasIt = part == ${Gear.face} ? true
      : part == ${Gear.hat} ? luck > 0.86 - 0.4 * uHeat
      : part == ${Gear.flag} ? luck < 0.014 && person.pose == ${Pose.dancing}u
      : part == ${Gear.umbrella} ? luck > 0.02 && luck < 0.4 * uRain : glow != vec3(0.0);
    // Nothing may hide someone who is in trouble.
    if (person.pose >= ${Pose.hurt}u && person.pose != ${Pose.sitting}u) hasIt = false;

    vec3 point = position;
    if (part == ${Gear.flag} || part == ${Gear.glowStick}) point.x += (point.y - 1.2) * 0.2 * uMotion * sin((uBeats * 0.5 + luck) * PI);
    vec3 colour = paint.rgb * mix(vec3(1.0), shirt((person.looks >> 9) % 7u), paint.a);
    vColour = vec4(part == ${Gear.glowStick} ? glow : shaded(person, colour, turn(normal, person.heading)), 1.0);
    gl_Position = hasIt ? project(standing(person, point)) : vec4(2.0, 2.0, 2.0, 1.0);
  }
`;

/** A figure's shadow: a disc that is stretched away from the sun. */
export const BLOB_VERTEX = /* glsl */ `
  ${PERSON}
  void main() {
    Person person = unpack();
    vec2 away = -uSun.xz / uSun.y;
    vec2 ground = person.at + position.xz + away * (0.45 + dot(position.xz, normalize(away)) * 1.3);
    gl_Position = project(vec3(ground.x, 0.0, ground.y));
  }
`;

export const SPRITE_VERTEX = /* glsl */ `
  ${PERSON}
  varying vec3 vHair, vSkin, vShirt, vTrousers;
  void main() {
    Person person = unpack();
    vec3 up = vec3(0.0, 1.0, 0.0);
    vShirt = shaded(person, shirt(person.looks >> 6), up) * 0.94;
    vHair = shaded(person, hair(person.looks >> 12), up);
    vSkin = shaded(person, skin(person.looks >> 16), up);
    vTrousers = shaded(person, trousers(person.looks >> 3), up);
    vec3 glow = glowOf(person);
    if (glow != vec3(0.0)) vHair = vSkin = glow;
    float height = person.pose == ${Pose.down}u ? 0.5 : person.pose == ${Pose.sitting}u ? 0.7 : 1.0;
    gl_PointSize = max(2.0, 1.55 * height * uPixelsPerMetre);
    gl_Position = project(vec3(person.at.x, 0.9 * height + person.lift, person.at.y));
  }
`;

/** Draws a peg doll within the point's square. When that is only a few pixels high, it is all the shirt's colour. */
export const SPRITE_FRAGMENT = /* glsl */ `
  varying vec3 vHair, vSkin, vShirt, vTrousers;
  void main() {
    float down = gl_PointCoord.y;
    float aside = abs(gl_PointCoord.x - 0.5);
    float halfWidth = down < 0.3 ? sqrt(max(0.0, 0.0225 - (down - 0.16) * (down - 0.16))) * 0.9
      : down < 0.68 ? min(0.16, (down - 0.22) * 1.1) : 0.11 - (down - 0.68) * 0.1;
    if (aside > max(halfWidth, 0.4 / uPixelsPerMetre)) discard;
    vec3 colour = down < 0.13 ? vHair : down < 0.3 ? vSkin : down < 0.68 ? vShirt : vTrousers;
    gl_FragColor = vec4(mix(vShirt, colour, clamp(uPixelsPerMetre / 3.0 - 0.4, 0.0, 1.0)), 1.0);
  }
`;
