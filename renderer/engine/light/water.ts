import { glslColour } from './environment';

/** At the shore, and well out. */
export const FRESH_WATER = ['#84d2cc', '#3f97c8'];

/** For a ground surface's `paint`. */
export const WATER_GLSL = /* glsl */ `
  /** Makes the skin water. \`depth\` is 0 at the shore and 1 well out, and \`current\` is in metres a second. */
  void floodWith(inout Skin skin, float depth, vec2 current, vec3 shallow, vec3 deep) {
    vec2 drift = skin.at.xz - current * uShowSeconds * uMotion;
    vec4 swell = blotches(drift, 2.6);
    vec3 water = mix(shallow, deep, smoothstep(0.0, 0.85, depth + 0.2 * swell.b - 0.1));
    float foam = step(0.86, swell.a);
    #ifdef FINE
      vec4 chop = blotches(drift.yx + 0.5 * uShowSeconds * uMotion, 1.1);
      float lapping = 0.07 + 0.035 * sin(uShowSeconds * uMotion * 1.4 + 9.0 * swell.r);
      foam = 1.6 * smoothstep(lapping, lapping - 0.03, depth) + smoothstep(0.035, 0.0, abs(swell.g - chop.g)) * smoothstep(0.5, 0.7, swell.r);
      skin.normal = normalize(vec3(swell.r + chop.r - 1.0, 5.0, swell.g + chop.b - 1.0));
      skin.gloss = 0.9;
    #endif
    skin.colour = mix(water, vec3(1.0), 0.35 * foam);
    skin.glow = uHorizon * (0.05 + 0.25 * uNight * (1.0 + foam));
  }

  void flood(inout Skin skin, float depth, vec2 current) {
    floodWith(skin, depth, current, ${FRESH_WATER.map(glslColour).join(', ')});
  }
`;
