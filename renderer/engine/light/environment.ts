/** What every shader knows of the world: the light, the weather and the time. Colours are linear. */

import { Color, DataTexture, LinearFilter, RepeatWrapping, type Texture, Vector3 } from 'three';
import { WORLD_METRES } from '#shared/grid';
import { HEIGHT_STEPS_PER_METRE } from '#shared/grounds/heights';
import { noise } from '../palette';
import { relief } from '../relief';
import { uGreens } from './grass';

export const glslFloat = (value: number): string => value.toFixed(4);

/** From a colour as it is written for the screen, to a linear one in GLSL. */
export const glslColour = (colour: string): string => `vec3(${new Color(colour).toArray().map(glslFloat).join(', ')})`;

/** A GLSL array of colours. */
export const glslColours = (colours: readonly string[]): string => `vec3[](${colours.map(glslColour).join(', ')})`;

const NOISE_TEXELS = 64;

function noiseTexture(): DataTexture {
  const texels = Uint8Array.from({ length: NOISE_TEXELS * NOISE_TEXELS * 4 }, (_, index) => noise(index) * 256);
  return Object.assign(new DataTexture(texels, NOISE_TEXELS, NOISE_TEXELS), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearFilter,
    needsUpdate: true,
  });
}

export const environment = {
  /** Towards the sun, or at night the moon. */
  uSun: { value: new Vector3(0, 1, 0) },
  /** Each of these three is the light that a white surface gets from squarely facing it. */
  uSunColour: { value: new Color() },
  uSkyColour: { value: new Color() },
  uBounceColour: { value: new Color() },
  /** The colour of the air far off, and of the sky overhead. */
  uHorizon: { value: new Color() },
  uZenith: { value: new Color() },
  /** From 0 by day to 1 when the lamps are all that there is. */
  uNight: { value: 0 },
  uLamps: { value: null as Texture | null },
  uGreens,
  uNoise: { value: noiseTexture() },
  uRelief: { value: relief.texture },
  /** Real seconds, for feedback that must go on while the game is paused. */
  uSeconds: { value: 0 },
  /** Real seconds that stop while the game is paused, for everything that happens in the world. */
  uShowSeconds: { value: 0 },
  /** Beats of the music that is heard, for whatever dances. */
  uBeats: { value: 0 },
  /** At the middle of the view, in the pixels that are drawn. */
  uPixelsPerMetre: { value: 1 },
  /** How many pixels high the picture is. */
  uRows: { value: 1 },
  /** These two run from 0 to 1. */
  uRain: { value: 0 },
  uHeat: { value: 0 },
  /** 0 with reduced motion, and otherwise 1. */
  uMotion: { value: 1 },
  /** 0 when lights must burn steadily, and otherwise 1. */
  uPulse: { value: 1 },
};

export function followComfortSettings(isLively: boolean, hasNoFlashing: boolean): void {
  environment.uMotion.value = Number(isLively);
  environment.uPulse.value = Number(isLively && !hasNoFlashing);
}

/** For both kinds of shader. */
export const ENVIRONMENT_GLSL = /* glsl */ `
  uniform vec3 uSun, uSunColour, uSkyColour, uBounceColour, uHorizon, uZenith;
  uniform float uNight, uSeconds, uShowSeconds, uBeats, uPixelsPerMetre, uRows, uRain, uHeat, uMotion, uPulse;
  uniform sampler2D uLamps, uNoise;
  const float WORLD = ${glslFloat(WORLD_METRES)};
  #ifndef PI
    #define PI 3.141592653589793
  #endif

  #ifdef RELIEF
    uniform sampler2D uRelief;
    float heightAt(vec2 ground) { return textureLod(uRelief, ground / WORLD, 0.0).r * ${glslFloat(255 / HEIGHT_STEPS_PER_METRE)}; }
  #else
    float heightAt(vec2 ground) { return 0.0; }
  #endif

  /** From a point whose height is measured from the land beneath it, to its place in the world. */
  vec3 onLand(vec3 point) { return vec3(point.x, point.y + heightAt(point.xz), point.z); }

  /** Four smooth random numbers from 0 to 1, which change over about this many metres. */
  vec4 blotches(vec2 ground, float metres) { return textureLod(uNoise, ground / (${glslFloat(NOISE_TEXELS)} * metres), 0.0); }

  /** Four random numbers that hold for a whole cell of a grid. */
  vec4 diceOf(vec2 cell) { return texelFetch(uNoise, ivec2(floor(cell)) & ${NOISE_TEXELS - 1}, 0); }

  /** Lamps level off as they add up, so that a row of stalls is warm rather than white. */
  vec3 lamplightAt(vec2 ground) {
    vec3 lamps = textureLod(uLamps, ground / WORLD, 0.0).rgb;
    return lamps * 2.6 * uNight / (1.0 + 0.8 * max(lamps.r, max(lamps.g, lamps.b)));
  }

  /** What Three's lights would give, without their shadows. */
  vec3 daylightOn(vec3 facing) {
    return mix(uBounceColour, uSkyColour, 0.5 + 0.5 * facing.y) + uSunColour * max(dot(facing, uSun), 0.0);
  }
`;

export const VERTEX_GLSL = /* glsl */ `
  vec4 project(vec3 world) { return projectionMatrix * viewMatrix * vec4(world, 1.0); }

  /** Turns a model, whose front looks along +z, to look along a direction. */
  vec3 turn(vec3 point, vec2 along) {
    return vec3(point.x * along.y + point.z * along.x, point.y, point.z * along.y - point.x * along.x);
  }

  vec2 rotated(vec2 point, float angle) { return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * point; }

  vec3 towardsCamera(vec3 world) {
    return isOrthographic ? vec3(viewMatrix[0].z, viewMatrix[1].z, viewMatrix[2].z) : normalize(cameraPosition - world);
  }

  /** How far the wind bends things here, from about −0.5 to 1. Gusts roll across the valley, and harder in rain. */
  float gustAt(vec2 ground) {
    float time = uShowSeconds * 1.3 - dot(ground, vec2(0.11, 0.05));
    return uMotion * (1.0 + uRain) * (0.25 + 0.5 * sin(time) + 0.25 * sin(time * 2.3 + ground.y * 0.4));
  }
`;
