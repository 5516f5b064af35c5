/** Materials for what takes no light: glows, and the marks that are painted over the scene. */

import { type IUniform, ShaderMaterial, type ShaderMaterialParameters } from 'three';
import { environment, ENVIRONMENT_GLSL, VERTEX_GLSL } from './light/environment';

/** The order of drawing. From `veil` on, things are marks: they skip the film, so that they read alike at any hour. */
export const Layer = {
  sky: -5,
  ground: -4,
  valley: -3,
  grass: -2,
  solid: 0,
  underfoot: 1,
  glow: 2,
  veil: 3,
  overlay: 4,
  marks: 5,
} as const;

export interface Shader extends ShaderMaterialParameters {
  vertexShader: string;
  /** It writes a linear colour, which may be brighter than 1. */
  fragmentShader: string;
  uniforms?: Record<string, IUniform>;
}

export function material({ vertexShader, fragmentShader, uniforms, ...rest }: Shader): ShaderMaterial {
  return new ShaderMaterial({
    ...rest,
    uniforms: { ...environment, ...uniforms },
    vertexShader: ENVIRONMENT_GLSL + VERTEX_GLSL + vertexShader,
    fragmentShader: /* glsl */ `
      ${ENVIRONMENT_GLSL}
      ${fragmentShader.replace('void main()', 'void shade()')}
      void main() {
        shade();
        #include <colorspace_fragment>
      }
    `,
  });
}

export const PLAIN_FRAGMENT = /* glsl */ `
  varying vec4 vColour;
  void main() { gl_FragColor = vColour; }
`;

/** For what is painted flat over the scene. */
export const OVERLAY = { transparent: true, depthTest: false, depthWrite: false } as const;
