/** Poses and dresses the figures on the GPU. */

import { glslFloat } from '../../../engine/light/environment';
import { BONES, JOINTS, type Piece } from './figure';
import { PERSON_GLSL } from './person-glsl';

const [HIP, SHOULDER, NECK] = [JOINTS.hip, JOINTS.shoulder, JOINTS.neck].map(glslFloat);

/** Every angle is about the person's own x axis, and swings what hangs below its joint forwards. */
const POSING = /* glsl */ `
  struct Angles { float leg, arm, head, back; };

  Angles anglesOf(Person person, float side) {
    float beat = uMotion * cos((uBeats + 0.15 * person.phase) * 2.0 * PI), bar = uMotion * sin((uBeats + 0.5 * side) * PI);
    float idle = uMotion * sin(uShowSeconds * 1.3 + person.phase * 40.0);
    bool isRaised = person.phase > 0.55 - 0.15 * side;
    Angles angles = Angles(0.0, 0.06 * idle, 0.0, 0.0);
    if (person.pose == WALKING) angles.arm = -(angles.leg = sin(uShowSeconds * 9.0 + person.phase * 40.0) * 0.6 * side);
    if (person.pose == DANCING) angles.arm = isRaised ? 2.7 + person.lift : 0.5 + 0.3 * beat;
    if (person.pose == RAVING) angles = Angles(0.15 * bar, (isRaised ? 2.3 : 1.0) + 0.55 * bar, 0.1 * beat, 0.0);
    if (person.pose == HEADBANGING) angles = Angles(0.0, isRaised ? 2.7 : 0.2, -0.25 - 0.35 * beat, -0.15 - 0.2 * beat);
    if (person.pose == SWAYING && side > 0.0 && person.phase > 0.62) angles.arm = 2.85;
    if (person.pose == SITTING) angles = Angles(1.5, -0.6, -0.1, 0.2);
    if (side > 0.0 && hasSnack(person)) angles.arm = 1.25 + 0.7 * max(idle, 0.0);
    if (person.pose == HURT) angles = Angles(0.0, 0.7, -0.3, -0.6);
    if (person.pose == STRUGGLING) angles.arm = 2.7;
    return angles;
  }

  void bend(inout vec3 point, inout vec3 facing, float joint, float angle) {
    point.yz = vec2(joint, 0.0) + rotated(point.yz - vec2(joint, 0.0), -angle);
    facing.yz = rotated(facing.yz, -angle);
  }

  void pose(Person person, int bone, inout vec3 point, inout vec3 facing) {
    if (bone == ${BONES.indexOf('ground')}) return;
    Angles angles = anglesOf(person, sign(point.x));
    bool isLeg = bone == ${BONES.indexOf('leg')}, isArm = bone == ${BONES.indexOf('arm')};
    #ifdef FINE
      // Only a flag is this high, and it ripples.
      if (point.y > 3.5) point.z += (point.x - 0.2) * 0.3 * uMotion * sin(point.x * 3.0 - uShowSeconds * 5.0 + person.phase * 40.0);
      if (bone == ${BONES.indexOf('head')}) bend(point, facing, ${NECK}, angles.head);
    #endif
    if (isArm) bend(point, facing, ${SHOULDER}, angles.arm);
    bend(point, facing, ${HIP}, isLeg ? angles.leg : angles.back);
    if (person.pose == SWAYING) point.x += 0.11 * point.y * uMotion * sin((uBeats * 0.5 + 0.1 * person.phase) * PI);
    point.y = point.y * (0.97 + float(person.looks & 7u) * 0.025) + person.lift;
    if (person.pose == SITTING) point.y -= ${HIP} - 0.12;
    if (person.fall > 0.0) {
      bend(point, facing, 0.0, 0.5 * PI * person.fall);
      point.yz += vec2(0.2, 0.75) * person.fall;
    }
  }
`;

const dressing = ({ bone, colour = 'vec3(1.0)', when, glow = '0.0' }: Piece, part: number): string => /* glsl */ `
  if (part == ${part}) {
    bone = ${BONES.indexOf(bone)};
    tint = ${colour};
    glow = ${glow};
    ${/* Nothing may hide someone who is in trouble. */ when ? `hasIt = !isInTrouble(person) && (${when});` : ''}
  }
`;

/** Everyone is drawn with every one of these pieces. What they do not have is shrunk to a point. */
export const figureShape = (pieces: readonly Piece[]): string => /* glsl */ `
  ${PERSON_GLSL}
  ${POSING}
  attribute vec4 paint;
  attribute vec3 finish;

  Skin shape() {
    Person person = unpack();
    int part = int(finish.z + 0.5), bone;
    vec3 tint, point = position, facing = normal;
    float glow;
    bool hasIt = true;
    ${pieces.map(dressing).join('')}
    pose(person, bone, point, facing);

    vec3 feet = onLand(vec3(person.at.x, 0.0, person.at.y)), colour = paint.rgb * mix(vec3(1.0), tint, paint.a);
    if (glow == 0.0) colour = washed(colour, massOf(person, pixelsPerMetreAt(feet)));
    Skin skin = skinOf(feet + turn(point, person.heading) * float(hasIt), turn(facing, person.heading), colour);
    // People face what they are watching, so its light catches their faces and the tops of their heads.
    skin.lamplit = (0.4 + 0.9 * clamp(0.8 * facing.z + 0.7 * facing.y, 0.0, 1.0)) * (0.5 + 0.55 * min(point.y, 1.5));
    skin.glow = colour * uNight * (glow + 0.05);
    skin.gloss = 0.6 * uRain;
    vec4 signal = signalOf(person);
    if (signal.a > 0.0) skin = Skin(skin.at, skin.normal, vec3(0.0), washed(colour, signal) * (0.72 + 0.28 * facing.y), 0.0, 0.0);
    return skin;
  }
`;
