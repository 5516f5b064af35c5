import { Color } from 'three';
import { clamp } from '#shared/maths';

/** Meadow and then lawn, each at its darkest and its lightest. */
export const VALLEY_GREENS = ['#6aa661', '#a0bf66', '#8cc06a', '#adcc70'];
const GREENS = VALLEY_GREENS.map((colour) => new Color(colour));
const PARCHED = new Color('#d2c67c');
/** Grass loses most of its green in the dark, which lets the night be blue. With none, it would pass for water. */
const BY_NIGHT = new Color(0.42, 0.74, 0.56);

/** The greens as the hour and the weather leave them. */
export const uGreens = { value: GREENS.map((green) => green.clone()) };
const dim = new Color();

/** A land with greens of its own passes them, and the array that its shaders have as `uGreens`. */
export function tintTheGrass(heat: number, night: number, greens = GREENS, tinted = uGreens.value): void {
  tinted.forEach((green, index) => {
    green.lerpColors(greens[index], PARCHED, 0.45 * heat);
    green.lerp(dim.copy(BY_NIGHT).multiplyScalar(green.g), 0.85 * clamp((night - 0.65) / 0.3, 0, 1));
  });
}

/** For any surface that is grass, or grows from it. */
export const GRASS_GLSL = /* glsl */ `
  uniform vec3 uGreens[${GREENS.length}];

  /** \`mown\` is 0 for meadow and 1 for lawn. */
  vec3 grassAt(vec2 ground, float mown) {
    #ifdef FINE
      float blotch = 0.35 * blotches(ground, 9.0).r + 0.5 * blotches(mat2(0.8, 0.6, -0.6, 0.8) * ground, 31.0).g;
      blotch = smoothstep(0.2, 0.8, blotch + 0.15 * blotches(mat2(0.6, -0.8, 0.8, 0.6) * ground, 1.7).b);
      return mix(mix(uGreens[0], uGreens[1], blotch), mix(uGreens[2], uGreens[3], blotch), mown);
    #else
      return 0.5 * (mown > 0.5 ? uGreens[2] + uGreens[3] : uGreens[0] + uGreens[1]);
    #endif
  }
`;
