/** The layers of the ground's paint that only some lands have: slopes, fields, sand, paving and road. */

import { glslColour, glslColours, glslFloat } from '../../../engine/light/environment';
import { FIELD_METRES } from '../land/fields';

const CROPS = ['#e6c65e', '#8fbc58', '#a9825a', '#f0d84a', '#6faa5c', '#d9b868', '#a595d6', '#9cc462'];

export const TERRAIN_GLSL = /* glsl */ `
  uniform vec3 uSand, uPaving, uWorn, uWaters[2];

  #ifdef RELIEF
    varying vec3 vSlope;

    /**
     * Slopes are shaded as on a map, from the viewer's left whatever the hour, and have a contour line at each metre.
     * The lines lie between whole metres, since plateaus lie on them.
     */
    vec3 sloped(vec3 colour, float metres) {
      vec2 left = -vec2(viewMatrix[0].x, viewMatrix[2].x), near = normalize(vec2(viewMatrix[0].z, viewMatrix[2].z));
      float lit = clamp(dot(vSlope.xz, 1.3 * left + 0.35 * near) - 0.45 * length(vSlope.xz), -0.42, 0.25);
      float perPixel = fwidth(metres) + 0.0001, toLine = abs(fract(metres - 0.06) - 0.5) / perPixel;
      float line = clamp(1.25 - toLine, 0.0, 1.0) * smoothstep(0.4, 0.12, perPixel);
      return colour * (1.0 + lit * vec3(1.0, 0.85, 0.55)) * (1.0 + min(metres, 16.0) * vec3(0.022, 0.01, 0.004)) * (1.0 - 0.17 * line);
    }
  #endif

  /** A patchwork of crops in furrows, each with a margin of grass. \`sown\` is over a half where there may be any. */
  vec3 farmed(vec3 colour, vec2 ground, float sown) {
    const vec3 CROPS[${CROPS.length}] = ${glslColours(CROPS)};
    const vec2 SIZE = vec2(${glslFloat(FIELD_METRES.x)}, ${glslFloat(FIELD_METRES.z)});
    vec4 dice = diceOf(ground / SIZE);
    vec2 toHedge = (0.5 - abs(fract(ground / SIZE) - 0.5)) * SIZE;
    float furrow = abs(fract((dice.g < 0.5 ? ground.x : ground.y) / 2.2) - 0.5);
    vec3 crop = CROPS[int(dice.r * ${CROPS.length}.0 * 0.999)] * (0.86 + 0.2 * edge((furrow - 0.17) * 1.5));
    return mix(colour, crop, edge(min(min(toHedge.x, toHedge.y) - 1.8, (sown - 0.7) * 2.0)) * (1.0 - 0.6 * uNight));
  }

  /** Dry sand lies in faint drifts. Where the tide comes it is darker, with ripples that hold water. */
  vec3 sandAt(vec2 ground, float tidal, float worn) {
    float wander = blotches(ground, 5.0).r, ripple = abs(fract(dot(ground, vec2(0.42, 0.5)) + 2.6 * wander) - 0.5);
    float crest = edge((0.12 - ripple) * 1.2) * smoothstep(2.0, 7.0, uPixelsPerMetre);
    vec3 dry = uSand * (0.95 + 0.1 * wander - 0.05 * crest) * (1.0 - min(worn, 1.0) * vec3(0.14, 0.19, 0.25));
    #ifdef FINE
      dry *= 0.97 + 0.06 * blotches(ground, 0.3).b;
    #endif
    vec3 wet = mix(uSand * vec3(0.7, 0.67, 0.7), uWaters[0], 0.06 + 0.3 * crest * smoothstep(0.25, 0.6, blotches(ground, 9.0).g));
    return mix(dry, wet, smoothstep(0.42, 0.56, tidal));
  }

  /** Slabs, two to a tile, in a wide chequer. \`inside\` is about the metres from the edge, for this and the road. */
  vec3 squareAt(vec2 ground, float inside) {
    vec2 toJoint = 0.5 - abs(fract(ground) - 0.5), chequer = step(0.5, fract(ground / 8.0));
    float joint = 1.0 - edge(min(toJoint.x, toJoint.y) - 0.015), grain = smoothstep(4.0, 14.0, uPixelsPerMetre);
    vec3 stone = uPaving * (0.96 + 0.06 * abs(chequer.x - chequer.y) - 0.12 * joint * grain);
    #ifdef FINE
      stone *= 1.0 + 0.09 * grain * (diceOf(ground).r - 0.5);
    #endif
    return stone * mix(0.78, 1.0, edge(inside - 0.25));
  }

  /** Within the fence a road is paler, which shows where people may walk, and shows them against it. */
  vec3 roadAt(vec2 ground, float inside, float mown) {
    vec3 tar = mix(${glslColour('#8b8a9c')}, ${glslColour('#c6b9b4')}, mown);
    #ifdef FINE
      tar *= 0.92 + 0.16 * blotches(ground, 3.0).r;
    #endif
    return mix(${glslColour('#e4ddd0')}, tar, edge(inside - 0.28));
  }
`;
