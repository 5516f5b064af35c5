/** How the ground is painted, layer by layer. The plain shader leaves out the fine grain. */

import { glslColour, glslColours } from '../../../engine/light/environment';
import { GRASS_GLSL } from '../../../engine/light/grass';
import { WATER_GLSL } from '../../../engine/light/water';
import { FESTIVE } from '../../../engine/palette';
import { TERRAIN_GLSL } from './terrain-glsl';

export const GROUND_SHAPE = /* glsl */ `
  #ifdef RELIEF
    varying vec3 vSlope;
  #endif
  Skin shape() {
    #ifdef RELIEF
      vSlope = normal;
    #endif
    return skinOf(position, normal, vec3(0.0));
  }
`;

/**
 * `uLand` holds paths, lawn, wear and water. `uTraces` holds mud, litter, where no grass may stand, and crops. `uCover`
 * holds sand, the tide's reach, paving and road.
 */
export const LAND_GLSL = /* glsl */ `
  uniform sampler2D uLand, uTraces, uCover;
  ${GRASS_GLSL}

  vec4 landAt(vec2 ground) {
    vec4 land = textureLod(uLand, ground / WORLD, 0.0);
    vec2 beyond = abs(ground / WORLD - 0.5);
    #ifdef RIVER
      // The river runs on past the edge of the world.
      if (beyond.x > 0.49) land = vec4(0.0, 0.0, 0.0, textureLod(uLand, vec2(clamp(ground.x / WORLD, 0.01, 0.99), ground.y / WORLD), 0.0).a);
    #elif defined(BOUNDLESS)
      if (max(beyond.x, beyond.y) > 0.5) land.rgb = vec3(0.0);
    #else
      if (max(beyond.x, beyond.y) > 0.5) land = vec4(0.0);
    #endif
    return land;
  }
`;

export const GROUND_PAINT = /* glsl */ `
  ${LAND_GLSL}
  ${WATER_GLSL}
  uniform float uClouds;

  /** From 0 to 1 across the pixel in which \`metres\` passes 0. */
  float edge(float metres) { return clamp(metres * uPixelsPerMetre + 0.5, 0.0, 1.0); }

  ${TERRAIN_GLSL}

  /** Flagstones in courses, with a kerb. \`inside\` is about the metres from the path's edge. */
  vec3 pavingAt(vec2 ground, float inside) {
    vec3 stone = ${glslColour('#ead9b4')};
    #ifdef FINE
      vec2 course = vec2(ground.x * 0.9 + 0.5 * floor(ground.y * 1.3), ground.y * 1.3);
      vec2 toJoint = 0.5 - abs(fract(course) - 0.5);
      float grain = smoothstep(4.0, 14.0, uPixelsPerMetre);
      stone = mix(stone, ${glslColour('#dfc3a0')}, 0.7 * blotches(ground, 6.0).a);
      stone *= 1.0 + grain * (0.11 * (diceOf(course).r - 0.5) - 0.13 * (1.0 - edge(min(toJoint.x, toJoint.y) - 0.02)));
    #endif
    return mix(${glslColour('#bfa680')}, stone, edge(inside - 0.22));
  }

  /** Cups and wrappers, in as many cells of a fine grid as there is litter for. */
  vec3 littered(vec3 colour, vec2 ground, float litter) {
    const vec3 WRAPPERS[${FESTIVE.length + 4}] = ${glslColours([...FESTIVE, '#ffffff', '#ffffff', '#fff6e3', '#dfe5ee'])};
    vec4 dice = diceOf(ground * 1.6);
    vec2 within = (fract(ground * 1.6) - 0.25 - 0.5 * dice.gb) * mat2(dice.g, dice.b - 0.5, 0.5 - dice.b, dice.g) / length(dice.gb - vec2(0.0, 0.5));
    float scrap = edge(0.6 * min(0.17 - abs(within.x), 0.09 - abs(within.y))) * step(dice.r + 0.02, 0.9 * sqrt(litter));
    return mix(colour, WRAPPERS[int(dice.a * ${FESTIVE.length + 4}.0 * 0.999)], scrap * smoothstep(2.0, 8.0, uPixelsPerMetre));
  }

  /** Puddles lie where the ground is worn, and rings spread where drops land. Wet ground mirrors the sky and the lamps. */
  void rainOn(inout Skin skin, float worn) {
    vec2 ground = skin.at.xz;
    float puddle = uRain * smoothstep(0.6, 0.64, (0.7 * blotches(ground, 3.1).g + 0.3 * blotches(ground.yx, 0.9).r) * (0.62 + 0.42 * worn));
    vec4 drop = diceOf(ground / 1.2);
    float age = fract(uShowSeconds * 0.9 + drop.r);
    float ring = (1.0 - age) * step(abs(length(fract(ground / 1.2) - 0.3 - 0.4 * drop.gb) - age * 0.28), 0.02);
    float shine = uRain * (0.06 + 0.2 * worn) + 0.5 * puddle;
    vec3 mirrored = uSkyColour * 0.8 * (1.0 + 1.5 * ring);
    #ifdef FINE
      vec2 away = -normalize(vec2(viewMatrix[0].z, viewMatrix[2].z));
      // Each light is drawn out towards the eye, in streaks that the ripples break up.
      float streak = blotches(vec2(ground.x * away.y - ground.y * away.x, 0.22 * dot(ground, away) + 0.2 * uShowSeconds * uMotion), 0.3).a;
      mirrored += lamplightAt(ground + away * 4.0) * (0.15 + 1.7 * streak * streak * streak + 1.5 * ring);
      skin.gloss = min(1.0, 2.0 * shine);
    #endif
    skin.colour *= (1.0 - 0.25 * uRain) * (1.0 - 0.6 * puddle);
    skin.glow += mirrored * shine;
  }

  void paint(inout Skin skin) {
    vec2 ground = skin.at.xz;
    vec4 land = landAt(ground);
    float mown = step(0.5, land.g), worn = land.b, inside = (land.r - 0.46) * 2.0;
    vec3 colour = grassAt(ground, mown);
    colour *= 1.0 + mown * 0.075 * (edge((abs(fract(ground.y / 8.0 + 0.25) - 0.5) - 0.25) * 3.0) - 0.5);
    #ifdef FINE
      vec4 grain = blotches(mat2(0.8, -0.6, 0.6, 0.8) * ground, 0.55);
      colour *= 1.0 + 0.12 * (grain.r - 0.5) * smoothstep(3.0, 12.0, uPixelsPerMetre);
      worn *= 0.6 + 0.45 * blotches(ground, 1.9).g + 0.35 * grain.g;
      // Averaging four points about this one rounds a path's corners.
      inside = (landAt(ground + vec2(0.7, 0.3)).r + landAt(ground - vec2(0.7, 0.3)).r + landAt(ground + vec2(-0.3, 0.7)).r + landAt(ground - vec2(-0.3, 0.7)).r) * 0.5 - 0.9;
      colour *= 1.0 - 0.22 * smoothstep(-0.3, 0.0, inside);
    #endif
    colour = mix(colour, uWorn, 0.8 * clamp(2.4 * worn - 0.2, 0.0, 1.0));
    colour = mix(colour, ${glslColour('#cdb183')}, 0.8 * clamp(2.2 * worn - 1.1, 0.0, 1.0));

    #if defined(SAND) || defined(PAVED)
      vec4 cover = textureLod(uCover, ground / WORLD, 0.0);
    #endif
    #if defined(MUD) || defined(FINE) || defined(FIELDS)
      vec4 traces = textureLod(uTraces, ground / WORLD, 0.0);
    #endif
    #ifdef FIELDS
      colour = farmed(colour, ground, traces.a);
    #endif
    #ifdef SAND
      // A shore is sandy whatever lies behind it.
      colour = mix(colour, sandAt(ground, cover.g, worn), smoothstep(0.4, 0.52, max(cover.r, 1.8 * land.a)));
    #endif
    #if defined(MUD) || defined(FINE)
      float mud = traces.r * (0.7 + 0.6 * blotches(ground, 1.4).g);
      colour = mix(colour, mix(${glslColour('#a08660')}, ${glslColour('#75573f')}, smoothstep(0.4, 0.9, mud)), smoothstep(0.08, 0.45, mud));
      worn = max(worn, mud);
    #endif
    #ifdef PAVED
      float firm = (cover.b + cover.a - 0.5) * 2.0, tarred = (cover.a - 0.5) * 2.0;
      colour = mix(colour, mix(squareAt(ground, firm), roadAt(ground, tarred, mown), edge(tarred)) * (0.88 + 0.12 * mown), edge(firm));
      worn = max(worn, 0.8 * edge(firm));
    #endif
    colour = mix(colour, pavingAt(ground, inside), edge(inside));
    #ifdef RELIEF
      colour = sloped(colour, skin.at.y);
    #endif
    #ifdef FINE
      colour = littered(colour, ground, traces.g);
      vec2 drift = mat2(0.8, 0.6, -0.6, 0.8) * ground + uShowSeconds * uMotion * 0.9;
      colour *= 1.0 - uClouds * vec3(0.2, 0.16, 0.05) * smoothstep(0.52, 0.72, 0.7 * blotches(drift, 42.0).b + 0.3 * blotches(drift.yx, 13.0).a);
    #endif
    #ifdef GRID
      vec2 toLine = 1.0 - abs(mod(ground, 2.0) - 1.0);
      colour *= 1.0 - 0.2 * mown * clamp(1.0 - min(toLine.x, toLine.y) * uPixelsPerMetre / 1.4, 0.0, 1.0);
    #endif
    #ifndef FINE
      // With no shadows, buildings stand in a patch of shade that is painted into the lawn.
      colour *= 1.0 - mown * (1.0 - land.g) * vec3(1.0, 0.85, 0.55);
    #endif
    skin.colour = colour;
    // Dimmer than the people on it, so that a crowd stands out at night.
    skin.lamplit = 0.55;
    #ifdef LENS
      // The land melts into the sky before its edge can be seen.
      float haze = smoothstep(500.0, 1100.0, length(ground - 0.5 * WORLD));
      skin.colour *= 1.0 - haze;
      skin.glow = uHorizon * haze;
    #endif
    #ifdef RAIN
      rainOn(skin, max(min(worn, 1.0), edge(inside)));
    #endif
    #if defined(WATER) && defined(SAND)
      // Over the tide's sand the water stays pale, and from there it deepens out to sea.
      float depth = (2.0 * land.a - 1.0) * (1.0 - 0.82 * cover.g);
      if (land.a > 0.5) floodWith(skin, depth, vec2(0.5, 0.2), uWaters[0], uWaters[1]);
    #elif defined(WATER)
      skin.colour = mix(skin.colour, ${glslColour('#e6d5a8')}, smoothstep(0.22, 0.3, land.a));
      if (land.a > 0.5) floodWith(skin, 2.0 * land.a - 1.0, vec2(0.5, 0.2), uWaters[0], uWaters[1]);
    #endif
  }
`;
