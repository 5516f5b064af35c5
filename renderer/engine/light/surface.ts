/**
 * A surface is written once, as GLSL that says where it is and what colour, and is drawn in one of two ways: by Three's
 * standard material, with shadows, or by a plain shader that software rendering can afford.
 */

import {
  DoubleSide,
  type IUniform,
  type Material,
  type MaterialParameters,
  MeshDepthMaterial,
  MeshStandardMaterial,
  ShaderMaterial,
} from 'three';
import { environment, ENVIRONMENT_GLSL, VERTEX_GLSL } from './environment';

export interface SurfaceShader {
  /** Defines `Skin shape()`, for each vertex. `FINE` is defined unless the plain shader is drawing. */
  shape: string;
  /** Defines `void paint(inout Skin skin)`, for each pixel of level ground. It is given only the skin's place. */
  paint?: string;
  uniforms?: Record<string, IUniform>;
  castsShadow?: boolean;
  /** For both ways of drawing, and then for the plain one alone. */
  options?: MaterialParameters;
  plainOptions?: MaterialParameters;
}

const SKIN = /* glsl */ `
  ${ENVIRONMENT_GLSL}
  struct Skin {
    vec3 at, normal, colour;
    /** The light that it gives off. */
    vec3 glow;
    /** From 0 for cloth to 1 for water. */
    float gloss;
    /** The share of the lamplight at its place that falls on it. */
    float lamplit;
  };
  Skin skinOf(vec3 at, vec3 facing, vec3 colour) { return Skin(at, facing, colour, vec3(0.0), 0.0, 1.0); }
`;

const VARYINGS = 'varying vec3 vSkinAt, vSkinNormal; varying vec4 vSkinColour, vSkinGlow;';
const SEND_SKIN = /* glsl */ `
  vSkinAt = skin.at;
  vSkinNormal = skin.normal;
  vSkinColour = vec4(skin.colour, skin.gloss);
  vSkinGlow = vec4(skin.glow, skin.lamplit);
`;
const RECEIVE_SKIN = /* glsl */ `
  Skin skin = Skin(vSkinAt, vSkinNormal, vSkinColour.rgb, vSkinGlow.rgb, vSkinColour.a, vSkinGlow.a);
  paint(skin);
`;

const LEVEL_SKIN = /* glsl */ `
  Skin skin = skinOf(vSkinAt, vec3(0.0, 1.0, 0.0), vec3(0.0));
  paint(skin);
`;

/** Light, tone mapping and the screen's curve in a few operations. It stays within 3% of the true curve. */
const ON_SCREEN = /* glsl */ `
  vec3 onScreen(Skin skin) {
    vec3 light = skin.colour * (daylightOn(skin.normal) * 0.94 + lamplightAt(skin.at.xz) * skin.lamplit) + skin.glow;
    light = min(light, 1.0);
    return 1.14 * sqrt(light) - 0.14 * light;
  }
`;

/** With nothing to paint, it is lit at each vertex and the pixels only blend. */
function plainMaterial({ shape, paint, uniforms, options, plainOptions }: SurfaceShader): Material {
  const [varyings, send, receive] = paint
    ? ['varying vec3 vSkinAt;', 'vSkinAt = skin.at;', `${LEVEL_SKIN} gl_FragColor = vec4(onScreen(skin), 1.0);`]
    : ['varying vec3 vShown;', 'vShown = onScreen(skin);', 'gl_FragColor = vec4(vShown, 1.0);'];
  return new ShaderMaterial({
    ...options,
    ...plainOptions,
    uniforms: { ...environment, ...uniforms },
    vertexShader: `${SKIN}${VERTEX_GLSL}${ON_SCREEN}${varyings}${shape}
      void main() { Skin skin = shape(); ${send} gl_Position = project(skin.at); }`,
    fragmentShader: `${SKIN}${ON_SCREEN}${varyings}${paint ?? ''}
      void main() { ${receive} }`,
  });
}

/** The tone mapping takes away a little of every colour, expecting a sheen of sky to be there. Without one, darks turn harsh. */
const SHEEN = '0.06 * uSkyColour';

type Splices = Record<string, string>;

/** Puts our own lines in the place of some of Three's. */
function splice(source: string, splices: Splices): string {
  return Object.entries(splices).reduce((spliced, [theirs, ours]) => {
    if (!spliced.includes(theirs)) throw new Error(`Three's shader no longer has "${theirs}"`);
    return spliced.replace(theirs, ours);
  }, source);
}

function adapted(base: Material, { uniforms }: SurfaceShader, vertex: Splices, fragment: Splices): Material {
  const key = JSON.stringify([vertex, fragment]);
  base.customProgramCacheKey = () => key;
  base.onBeforeCompile = (program) => {
    Object.assign(program.uniforms, environment, uniforms);
    program.vertexShader = splice(program.vertexShader, vertex);
    program.fragmentShader = splice(program.fragmentShader, fragment);
  };
  return base;
}

const shapeSplices = (shape: string, send: string): Splices => ({
  'void main() {': `#define FINE\n${SKIN}${VERTEX_GLSL}${VARYINGS}${shape} void main() { Skin skin = shape(); ${send}`,
  '#include <begin_vertex>': 'vec3 transformed = skin.at;',
});

function litMaterial(shader: SurfaceShader): Material {
  const { shape, paint = 'void paint(inout Skin skin) {}', options } = shader;
  return adapted(
    // Models have no undersides, so both faces have to cast a shadow.
    new MeshStandardMaterial({ shadowSide: DoubleSide, ...options }),
    shader,
    { ...shapeSplices(shape, SEND_SKIN), '#include <beginnormal_vertex>': 'vec3 objectNormal = skin.normal;' },
    {
      'void main() {': `#define FINE\n${SKIN}${VARYINGS}${paint} void main() { ${RECEIVE_SKIN}`,
      '#include <color_fragment>': 'diffuseColor.rgb = skin.colour;',
      '#include <roughnessmap_fragment>': 'float roughnessFactor = mix(1.0, 0.25, skin.gloss);',
      '#include <normal_fragment_maps>': 'normal = normalize(mat3(viewMatrix) * skin.normal);',
      '#include <emissivemap_fragment>': `totalEmissiveRadiance = skin.glow + skin.colour * lamplightAt(skin.at.xz) * skin.lamplit + ${SHEEN};`,
    },
  );
}

export class Surface {
  readonly plain: Material;
  readonly lit: Material;
  /** For the shadow map. */
  readonly depth: Material | undefined;
  private switches = '';

  constructor(shader: SurfaceShader) {
    this.plain = plainMaterial(shader);
    this.lit = litMaterial(shader);
    if (shader.castsShadow) this.depth = adapted(new MeshDepthMaterial(), shader, shapeSplices(shader.shape, ''), {});
  }

  /** Software rendering pays for both sides of every branch, so a shader is compiled with only the parts that show. */
  switchOn(switches: Record<string, boolean>): void {
    if (JSON.stringify(switches) === this.switches) return;
    this.switches = JSON.stringify(switches);
    for (const each of [this.plain, this.lit]) {
      Object.assign(each, { defines: { ...each.defines, ...switches }, needsUpdate: true });
    }
  }
}
