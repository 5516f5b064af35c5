/** Tufts of grass and wild flowers. One patch of them follows the view, and the GPU sows it from the land's textures. */

import { type BufferGeometry, Group, type IUniform, Vector3 } from 'three';
import { view } from '../../../engine/camera';
import { instanced, meshOf } from '../../../engine/instances';
import { glslColours } from '../../../engine/light/environment';
import { Surface } from '../../../engine/light/surface';
import { Kit, TINT } from '../../../engine/models/kit';
import { Layer } from '../../../engine/shading';
import { LAND_GLSL } from './paint-glsl';

const SPACING_METRES = 0.9;
/** From further out than the second they are not drawn, and from the first they start to shrink away. */
const FADING_VIEW_METRES = [60, 95];
const MOST_ACROSS = 260;
const PETALS = ['#ffffff', '#ffe27a', '#f9a8d0', '#c6b0ff', '#ff8f70'];

/** `uPatch` is the first cell's column and row, and the cells to a side. Flowers grow in drifts of one colour. */
const SHAPE = /* glsl */ `
  ${LAND_GLSL}
  attribute vec3 finish;
  uniform vec3 uPatch;
  uniform float uGrowth;
  const vec3 PETALS[${PETALS.length}] = ${glslColours(PETALS)};

  Skin shape() {
    vec2 cell = uPatch.xy + vec2(gl_InstanceID % int(uPatch.z), gl_InstanceID / int(uPatch.z));
    vec4 dice = diceOf(cell + 7.0 * floor(cell.yx / 64.0));
    vec2 ground = (cell + dice.rg) * ${SPACING_METRES};
    vec4 land = landAt(ground), traces = textureLod(uTraces, ground / WORLD, 0.0), drift = blotches(ground, 6.0);
    float mown = step(0.5, land.g), bare = max(max(2.4 * land.r, 2.5 * land.b), max(5.0 * land.a, 3.0 * max(traces.r, traces.b)));
    vec4 cover = textureLod(uCover, ground / WORLD, 0.0);
    bare = max(bare, 3.0 * max(max(cover.r, cover.b), max(cover.a, traces.a)));
    float size = step(dice.b, mix(0.15, -0.2, mown) + 0.8 * drift.r) * max(0.0, 1.0 - bare) * mix(1.6, 1.0, mown) * (0.7 + 0.6 * dice.a) * uGrowth;
    bool isFlower = finish.z > 0.5;
    if (isFlower && dice.a + 0.3 > drift.g * drift.g * 1.4) size = 0.0;

    vec3 point = turn(position, rotated(vec2(1.0, 0.0), dice.b * 40.0)) * size;
    point.xz += vec2(1.0, 0.4) * point.y * 0.35 * gustAt(ground);
    vec3 colour = isFlower ? PETALS[int(diceOf(ground / 9.0).b * ${PETALS.length}.0 * 0.999)] : grassAt(ground, mown) * (0.8 + 1.9 * position.y);
    // Lit as the ground is, a tuft shows only by its colour, which keeps a field of them calm.
    return skinOf(point + onLand(vec3(ground.x, 0.0, ground.y)), vec3(0.0, 1.0, 0.0), colour);
  }
`;

function tuftModel(): BufferGeometry {
  const kit = new Kit().post(TINT, [0.12, 0.3, 0.1], [0.13, 0.07, 0], 5, { part: 1 });
  for (let blade = 0; blade < 3; blade++) {
    const [x, z] = [Math.sin(blade * 2.1), Math.cos(blade * 2.1)];
    kit.sheet(TINT, [
      [0.1 * z, 0, -0.1 * x],
      [-0.1 * z, 0, 0.1 * x],
      [0.22 * x, 0.32 + 0.05 * blade, 0.22 * z],
    ]);
  }
  return kit.build();
}

export class Meadow extends Group {
  private readonly uniforms = { uPatch: { value: new Vector3() }, uGrowth: { value: 1 } };
  private readonly tufts = instanced(tuftModel());

  constructor(landUniforms: Record<string, IUniform>) {
    super();
    // They leave no depth, or the film would ring each one with shade.
    const surface = new Surface({
      shape: SHAPE,
      uniforms: { ...landUniforms, ...this.uniforms },
      options: { depthWrite: false },
    });
    this.add(meshOf(this.tufts, surface, Layer.grass));
  }

  update(isOn: boolean): void {
    const [full, gone] = FADING_VIEW_METRES;
    this.visible = isOn && view.viewMetres < gone;
    const across = Math.min(MOST_ACROSS, Math.ceil((2 * view.groundRadius) / SPACING_METRES));
    const [column, row] = [view.centre.x, view.centre.z].map((metres) =>
      Math.round(metres / SPACING_METRES - across / 2),
    );
    this.uniforms.uPatch.value.set(column, row, across);
    this.uniforms.uGrowth.value = Math.min(1, (gone - view.viewMetres) / (gone - full));
    this.tufts.instanceCount = across * across;
  }
}
