import {
  BufferAttribute,
  BufferGeometry,
  CircleGeometry,
  DynamicDrawUsage,
  Group,
  InstancedBufferAttribute,
  Points,
} from 'three';
import { clamp } from '#shared/maths';
import type { PackedCrowd } from '#shared/packed-crowd';
import { BLOB_VERTEX, FIGURE_VERTEX, SPRITE_FRAGMENT, SPRITE_VERTEX } from './crowd-shaders';
import { densityUniforms } from './density-overlay';
import { instanced, meshOf } from './instances';
import { personModel } from './models/person';
import { Layer, material, PLAIN_FRAGMENT, shadowMaterial } from './shading';

const WORDS_PER_PERSON = 2;
/** Snapshots further apart than this are steps, not motion, and are not blended for any longer. */
const LONGEST_BLEND_MS = 250;

/** People drawn from the last two snapshots: as figures when close, and as sprites from further out. */
export class Crowd extends Group {
  private readonly uniforms = { ...densityUniforms, uBlend: { value: 1 } };
  private readonly figureGeometry = instanced(personModel());
  private readonly blobGeometry = instanced(new CircleGeometry(0.24, 6).rotateX(-Math.PI / 2));
  private readonly spriteGeometry = new BufferGeometry();
  private readonly figures = new Group();
  private readonly sprites: Points;
  private now = new Uint32Array();
  private before = new Uint32Array();
  private shownAtMs = 0;
  private gapMs = LONGEST_BLEND_MS;
  slots = 0;

  constructor() {
    super();
    const { uniforms } = this;
    this.figures.add(
      meshOf(
        this.figureGeometry,
        material({ vertexShader: FIGURE_VERTEX, fragmentShader: PLAIN_FRAGMENT, uniforms }),
        Layer.solid,
      ),
      meshOf(this.blobGeometry, shadowMaterial(BLOB_VERTEX, uniforms), Layer.shadows),
    );
    this.sprites = new Points(
      this.spriteGeometry,
      material({ vertexShader: SPRITE_VERTEX, fragmentShader: SPRITE_FRAGMENT, uniforms }),
    );
    this.sprites.frustumCulled = false;
    this.add(this.figures, this.sprites);
    this.visible = false;
  }

  /** With `follows` false, people appear where they are instead of sliding there. */
  show({ bytes, slots }: PackedCrowd, nowMs: number, follows: boolean): void {
    const words = slots * WORDS_PER_PERSON;
    const last = this.now.subarray(0, this.slots * WORDS_PER_PERSON);
    if (words > this.now.length) this.grow(2 * words);
    this.before.fill(0, 0, words);
    if (follows) this.before.set(last);
    new Uint8Array(this.now.buffer).set(bytes);

    this.slots = this.figureGeometry.instanceCount = this.blobGeometry.instanceCount = slots;
    this.spriteGeometry.setDrawRange(0, slots);
    this.visible = slots > 0;
    this.gapMs = clamp(nowMs - this.shownAtMs, 1, LONGEST_BLEND_MS);
    this.shownAtMs = nowMs;
    for (const { attributes } of this.visible ? [this.figureGeometry, this.spriteGeometry] : []) {
      attributes.now.needsUpdate = attributes.before.needsUpdate = true;
    }
  }

  update(nowMs: number, asFigures: boolean): void {
    this.uniforms.uBlend.value = clamp((nowMs - this.shownAtMs) / this.gapMs, 0, 1);
    this.figures.visible = asFigures;
    this.sprites.visible = !asFigures;
  }

  private grow(words: number): void {
    for (const geometry of [this.figureGeometry, this.blobGeometry, this.spriteGeometry]) geometry.dispose();
    for (const name of ['now', 'before'] as const) {
      this[name] = new Uint32Array(words);
      const perInstance = new InstancedBufferAttribute(this[name], WORDS_PER_PERSON).setUsage(DynamicDrawUsage);
      this.figureGeometry.setAttribute(name, perInstance);
      this.blobGeometry.setAttribute(name, perInstance);
      this.spriteGeometry.setAttribute(
        name,
        new BufferAttribute(this[name], WORDS_PER_PERSON).setUsage(DynamicDrawUsage),
      );
    }
  }
}
