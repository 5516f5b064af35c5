import { glslColour } from './environment';

/** For any surface that is grass, or grows from it. */
export const GRASS_GLSL = /* glsl */ `
  /** \`mown\` is 0 for meadow and 1 for lawn. */
  vec3 grassAt(vec2 ground, float mown) {
    float blotch = blotches(ground, 9.0).r;
    #ifdef FINE
      vec4 broad = blotches(mat2(0.8, 0.6, -0.6, 0.8) * ground, 31.0);
      blotch = 0.35 * blotch + 0.5 * broad.g + 0.15 * blotches(mat2(0.6, -0.8, 0.8, 0.6) * ground, 1.7).b;
      blotch = smoothstep(0.2, 0.8, blotch);
    #endif
    vec3 grass = mix(
      mix(${glslColour('#6aa661')}, ${glslColour('#a0bf66')}, blotch),
      mix(${glslColour('#8cc06a')}, ${glslColour('#adcc70')}, blotch),
      mown
    );
    grass = mix(grass, ${glslColour('#d2c67c')}, 0.45 * uHeat);
    // Grass loses most of its green in the dark, which lets the night be blue. With none, it would pass for water.
    return mix(grass, grass.ggg * vec3(0.42, 0.74, 0.56), smoothstep(0.6, 1.0, uNight) * 0.85);
  }
`;
