/**
 * The toy look: flat colours under one sun, one sky and a map of lamplight, all worked out per vertex.
 * It is cheap enough for software rendering. Colours are used as they are written, with no linear conversion.
 */

import {
  Color,
  ColorManagement,
  CustomBlending,
  type IUniform,
  NotEqualStencilFunc,
  ReplaceStencilOp,
  ShaderMaterial,
  type ShaderMaterialParameters,
  type Texture,
  Vector3,
} from 'three';
import { WORLD_METRES } from '#shared/grid';

ColorManagement.enabled = false;

/** The order of drawing. Shadows are painted onto the ground before anything stands on it. */
export const Layer = {
  ground: -4,
  valley: -3,
  shadows: -2,
  solid: 0,
  overlay: 1,
  underfoot: 2,
  marks: 3,
  glow: 4,
} as const;

export const environment = {
  uSun: { value: new Vector3(0, 1, 0) },
  uSunColour: { value: new Color() },
  uSkyColour: { value: new Color() },
  /** From 0 by day to 1 when the lamps are all that there is. */
  uNight: { value: 0 },
  uShadow: { value: 0 },
  uLamps: { value: null as Texture | null },
  /** Real seconds, for feedback that must go on while the game is paused. */
  uSeconds: { value: 0 },
  /** Real seconds that stop while the game is paused, for everything that happens in the world. */
  uShowSeconds: { value: 0 },
  /** Beats of the music that is heard, for whatever dances. */
  uBeats: { value: 0 },
  uPixelsPerMetre: { value: 1 },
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

export const glslFloat = (value: number): string => value.toFixed(4);

const COMMON = /* glsl */ `
  uniform vec3 uSun, uSunColour, uSkyColour;
  uniform float uNight, uShadow, uSeconds, uShowSeconds, uBeats, uPixelsPerMetre, uRain, uHeat, uMotion, uPulse;
  uniform sampler2D uLamps;
  const float WORLD = ${glslFloat(WORLD_METRES)};
  const float PI = 3.14159265;

  vec3 lightOn(vec2 ground, vec3 facing) {
    vec3 light = uSkyColour * (0.88 + 0.12 * facing.y) + uSunColour * max(dot(facing, uSun), 0.0);
    if (uNight > 0.0) {
      // Lamps level off as they add up, so that a row of stalls is warm rather than white.
      vec3 lamps = textureLod(uLamps, ground / WORLD, 0.0).rgb;
      light += lamps * 1.75 * uNight / (1.0 + 1.5 * max(lamps.r, max(lamps.g, lamps.b)));
    }
    return light;
  }
`;

const VERTEX_ONLY = /* glsl */ `
  vec4 project(vec3 world) { return projectionMatrix * viewMatrix * vec4(world, 1.0); }
  /** What stands in the sun wavers in a heat wave. */
  vec3 shimmer(vec3 world) {
    world.xz += uHeat * uMotion * 0.045 * min(world.y, 1.0) * sin(world.y * 2.6 + world.x * 0.7 - uShowSeconds * 6.0);
    return world;
  }
  vec3 shadowOf(vec3 world) { return vec3(world.xz - uSun.xz / uSun.y * world.y, 0.0).xzy; }
  /** Turns a model, whose front looks along +z, to look along a direction. */
  vec3 turn(vec3 point, vec2 along) {
    return vec3(point.x * along.y + point.z * along.x, point.y, point.z * along.y - point.x * along.x);
  }
`;

export interface Shader extends ShaderMaterialParameters {
  vertexShader: string;
  fragmentShader: string;
  uniforms?: Record<string, IUniform>;
}

export function material({ vertexShader, fragmentShader, uniforms, ...rest }: Shader): ShaderMaterial {
  return new ShaderMaterial({
    ...rest,
    uniforms: { ...environment, ...uniforms },
    vertexShader: COMMON + VERTEX_ONLY + vertexShader,
    fragmentShader: COMMON + fragmentShader,
  });
}

export const PLAIN_FRAGMENT = /* glsl */ `
  varying vec4 vColour;
  void main() { gl_FragColor = vColour; }
`;

const shadows: ShaderMaterial[] = [];

/** The same vertex shader with `SHADOW` defined. The stencil keeps overlapping shadows from darkening twice. */
export function shadowMaterial(vertexShader: string, uniforms?: Record<string, IUniform>): ShaderMaterial {
  const shadow = material({
    vertexShader,
    uniforms,
    fragmentShader: 'void main() { gl_FragColor = vec4(0.1, 0.16, 0.3, uShadow); }',
    defines: { SHADOW: true },
    blending: CustomBlending,
    depthTest: false,
    depthWrite: false,
    stencilWrite: true,
    stencilRef: 1,
    stencilFunc: NotEqualStencilFunc,
    stencilZPass: ReplaceStencilOp,
  });
  shadows.push(shadow);
  return shadow;
}

export function showShadows(isOn: boolean): void {
  for (const shadow of shadows) shadow.visible = isOn;
}

/** For what is painted flat over the scene. */
export const OVERLAY = { transparent: true, depthTest: false, depthWrite: false } as const;
