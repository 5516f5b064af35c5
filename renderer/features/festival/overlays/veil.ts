import { type Mesh, PlaneGeometry } from 'three';
import { meshOf } from '../../../engine/instances';
import { Layer, material, OVERLAY } from '../../../engine/shading';

/** Dims the scene under an overlay, whose colours would otherwise compete with the grass and the lights. */
export const veilMesh = (): Mesh =>
  meshOf(
    new PlaneGeometry(2, 2),
    material({
      vertexShader: /* glsl */ `void main() { gl_Position = vec4(position.xy, 0.0, 1.0); }`,
      fragmentShader: /* glsl */ `void main() { gl_FragColor = vec4(vec3(0.02), 0.3 + 0.12 * uNight); }`,
      ...OVERLAY,
    }),
    Layer.veil,
  );
