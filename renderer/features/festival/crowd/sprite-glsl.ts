/** A person as one point: a peg doll, which from further off melts into the mass of the crowd. */

import { PERSON_GLSL } from './person-glsl';

export const SPRITE_VERTEX = /* glsl */ `
  ${PERSON_GLSL}
  varying vec3 vHair, vSkin, vShirt, vTrousers;
  varying float vFar;

  void main() {
    Person person = unpack();
    vec3 feet = onLand(vec3(person.at.x, 0.0, person.at.y));
    float pixelsPerMetre = pixelsPerMetreAt(feet);
    vFar = smoothstep(5.0, 2.5, pixelsPerMetre);
    // From far off, a jump is less than a pixel, so it shows as a little more light instead.
    vec3 light = (daylightOn(vec3(0.0, 1.0, 0.0)) + lamplightAt(person.at) * 1.1 + 0.1 * uNight) * (1.0 + vFar * uPulse * 0.5 * person.lift);
    // Coloured light would drown the colours by which the mass is read.
    light = mix(light, vec3(dot(light, vec3(0.33))), 0.45);
    vec4 signal = signalOf(person), wash = signal.a > 0.0 ? signal : massOf(person, pixelsPerMetre);
    if (signal.a > 0.0) light = vec3(1.0);
    vec3 shirt = hasPoncho(person) ? ponchoOf(person) : shirtOf(person);
    vShirt = washed(shirt, wash) * light * 0.85;
    vHair = washed(hairOf(person), wash) * light;
    vSkin = washed(skinToneOf(person), wash) * light;
    vTrousers = washed(trousersOf(person), wash) * light * 0.55;
    if (hasTorch(person) && person.luck.x < 0.5) vHair = torchOf(person) * mix(4.0, 1.6, vFar);

    float height = person.pose == DOWN ? 0.5 : person.pose == SITTING ? 0.7 : 1.0;
    gl_PointSize = max(1.5, mix(1.55, 0.8, vFar) * height * pixelsPerMetre);
    gl_Position = project(feet + vec3(0.0, 0.9 * height + person.lift * (1.0 - vFar), 0.0));
  }
`;

export const SPRITE_FRAGMENT = /* glsl */ `
  varying vec3 vHair, vSkin, vShirt, vTrousers;
  varying float vFar;
  void main() {
    float down = gl_PointCoord.y;
    float halfWidth = down < 0.3 ? sqrt(max(0.0, 0.0225 - (down - 0.16) * (down - 0.16))) * 0.9
      : down < 0.68 ? min(0.16, (down - 0.22) * 1.1) : 0.11 - (down - 0.68) * 0.1;
    if (abs(gl_PointCoord.x - 0.5) > mix(halfWidth, 0.6, vFar)) discard;
    vec3 doll = down < 0.13 ? vHair : down < 0.3 ? vSkin : down < 0.68 ? vShirt : vTrousers;
    gl_FragColor = vec4(mix(doll, mix(vHair, vShirt * 0.85, down), vFar), 1.0);
  }
`;
