import { DataTexture, Group, RedFormat } from 'three';
import { PEOPLE_PER_TILE } from '#shared/content/danger';
import { isBarrier } from '#shared/content/facilities';
import { TILE_COUNT, WORLD_METRES, WORLD_TILES } from '#shared/grid';
import { footprintOf } from '#shared/grounds/buildings';
import type { Grounds } from '#shared/grounds/grounds';
import { Changes } from '../../../engine/changes';
import { GROUND_VERTEX, LandSheet } from '../../../engine/ground-plane';
import { glslColour, glslFloat } from '../../../engine/light/environment';
import { type Patch, Patches } from '../../../engine/patches';
import { Layer, material, OVERLAY } from '../../../engine/shading';
import { DENSITY_BANDS } from './density-bands';

const counts = new Uint8Array(TILE_COUNT);

/** While `uShowDensity` is set, people take the colour of their tile, and the stages' beams are put out. */
export const densityUniforms = {
  uDensity: { value: new DataTexture(counts, WORLD_TILES, WORLD_TILES, RedFormat) },
  uShowDensity: { value: false },
  /** While this is set they turn grey instead, so that the pressure overlay's lines stand out. */
  uShowPressure: { value: false },
};

/** For any shader that has `densityUniforms`. */
export const DENSITY_GLSL = /* glsl */ `
  uniform sampler2D uDensity;
  uniform bool uShowDensity, uShowPressure;
  float peopleAt(vec2 ground) { return texelFetch(uDensity, ivec2(ground / 2.0), 0).r * 255.0 + 0.5; }
  vec3 densityColour(float people) {
    vec3 colour;
    ${DENSITY_BANDS.map(({ from, colour }) => `if (people >= ${glslFloat(from)}) colour = ${glslColour(colour)};`).join('\n')}
    return colour;
  }
`;

/** Danger is hatched as well as coloured: one way when Dangerous, and both ways in a crush. */
const FRAGMENT = /* glsl */ `
  ${DENSITY_GLSL}
  varying vec2 vGround;
  void main() {
    float people = peopleAt(vGround);
    if (people < 1.0) discard;
    vec3 colour = densityColour(people);
    vec2 hatch = step(0.72, fract(vGround * 1.5));
    if (people >= ${glslFloat(PEOPLE_PER_TILE.dangerous)}) colour = mix(colour, vec3(1.0), hatch.x);
    if (people >= ${glslFloat(PEOPLE_PER_TILE.crush)}) colour = mix(colour, vec3(1.0), hatch.y);
    gl_FragColor = vec4(colour, min(0.25 + people / 50.0, 0.8));
  }
`;

/** Barriers are marked, because they are lost in a dense crowd just when the player needs to see them. */
const barrierPatches = ({ buildings }: Grounds): Patch[] =>
  buildings.filter(({ kind }) => isBarrier(kind)).map((barrier) => ({ area: footprintOf(barrier), colour: '#2458e0' }));

/** Paints each tile by how many people are on it. */
class DensityMap extends Group {
  private readonly barriers: Patches;
  private readonly changes = new Changes();

  constructor() {
    super();
    const paint = material({
      vertexShader: GROUND_VERTEX,
      fragmentShader: FRAGMENT,
      uniforms: densityUniforms,
      ...OVERLAY,
    });
    const plane = new LandSheet(WORLD_METRES, paint, Layer.overlay);
    // Three breaks ties in drawing order by age, so the marks are made after the plane that they lie on.
    this.barriers = new Patches();
    this.add(plane, this.barriers);
  }

  show(peopleByTile: Uint32Array, grounds: Grounds): void {
    for (let tile = 0; tile < counts.length; tile++) counts[tile] = Math.min(peopleByTile[tile], 255);
    densityUniforms.uDensity.value.needsUpdate = true;
    if (this.changes.since('barriers', grounds)) this.barriers.show(barrierPatches(grounds));
  }
}

export const densityMap = new DensityMap();
