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
import { type PackedCrowd, Pose, STEPS_PER_METRE } from '#shared/packed-crowd';
import { view } from './camera';
import { BLOB_VERTEX, FIGURE_VERTEX, SPRITE_FRAGMENT, SPRITE_VERTEX } from './crowd-shaders';
import { densityUniforms } from './density-overlay';
import { instanced, meshOf } from './instances';
import { personModel } from './models/person';
import { Layer, material, PLAIN_FRAGMENT, shadowMaterial } from './shading';

const WORDS = 2;
/** Snapshots further apart than this are steps, not motion, and are not blended for any longer. */
const LONGEST_BLEND_MS = 250;
/** From further out than this, a figure would look no better than a sprite. */
const FIGURE_PIXELS_PER_METRE = 8;
const OFF_SCREEN_METRES = 4;

const perVertex = (words: Uint32Array): BufferAttribute => new BufferAttribute(words, WORDS).setUsage(DynamicDrawUsage);
const perInstance = (count: number, size: number): BufferAttribute =>
  new InstancedBufferAttribute(new Uint32Array(count * size), size).setUsage(DynamicDrawUsage);

/**
 * People drawn from the last two snapshots, in at most two draw calls however many there are. Close up, those in view
 * are figures. Further out, or when too many are in view, everyone is a sprite, which shrinks to a point.
 */
export class Crowd extends Group {
  private readonly uniforms = { ...densityUniforms, uBlend: { value: 1 } };
  private readonly figureGeometry = instanced(personModel());
  private readonly blobGeometry = instanced(new CircleGeometry(0.24, 6).rotateX(-Math.PI / 2));
  private readonly spriteGeometry = new BufferGeometry();
  private readonly figures = new Group();
  private readonly sprites: Points;
  private now = new Uint32Array();
  private before = new Uint32Array();
  private slots = 0;
  private shownAtMs = 0;
  private gapMs = LONGEST_BLEND_MS;
  /** What the choice of figures was last made for. */
  private chosenFor = '';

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
    const last = this.now.subarray(0, follows ? this.slots * WORDS : 0);
    if (slots * WORDS > this.now.length) this.grow(Math.ceil(1.3 * slots) + 256);
    this.before.set(last);
    this.before.fill(0, last.length, slots * WORDS);
    new Uint8Array(this.now.buffer).set(bytes);

    this.slots = slots;
    this.visible = slots > 0;
    this.gapMs = clamp(nowMs - this.shownAtMs, 1, LONGEST_BLEND_MS);
    this.shownAtMs = nowMs;
    this.chosenFor = '';
    this.spriteGeometry.setDrawRange(0, slots);
    for (const attribute of Object.values(this.spriteGeometry.attributes)) attribute.needsUpdate = true;
  }

  update(nowMs: number, maxFigures: number): void {
    this.uniforms.uBlend.value = clamp((nowMs - this.shownAtMs) / this.gapMs, 0, 1);
    const choice = [
      view.centre.x,
      view.centre.z,
      view.yaw,
      view.viewMetres,
      view.width,
      view.height,
      maxFigures,
    ].join();
    if (!this.visible || choice === this.chosenFor) return;
    this.chosenFor = choice;
    this.figures.visible = view.pixelsPerMetre >= FIGURE_PIXELS_PER_METRE && this.gatherFigures(maxFigures);
    this.sprites.visible = !this.figures.visible;
  }

  /** Copies out those who are in view. Gives up, and returns false, if there are too many. */
  private gatherFigures(most: number): boolean {
    const { now, before, slots } = this;
    const { attributes } = this.figureGeometry;
    const [nows, befores, ids] = [attributes.now.array, attributes.before.array, attributes.slot.array];
    const { centre, right } = view;
    const corner = view.groundAt({ x: view.width, y: view.height });
    const [cornerX, cornerZ] = [corner.x - centre.x, corner.z - centre.z];
    const halfAcross = cornerX * right.x + cornerZ * right.z + OFF_SCREEN_METRES;
    const halfDown = cornerZ * right.x - cornerX * right.z + OFF_SCREEN_METRES;

    let count = 0;
    for (let slot = 0; slot < slots; slot++) {
      const x = (now[slot * WORDS] & 0xffff) / STEPS_PER_METRE - centre.x;
      const z = (now[slot * WORDS] >>> 16) / STEPS_PER_METRE - centre.z;
      if (Math.abs(x * right.x + z * right.z) > halfAcross || Math.abs(z * right.x - x * right.z) > halfDown) continue;
      if (((now[slot * WORDS + 1] >>> 8) & 0xff) <= Pose.indoors) continue;
      if (count === most) return false;
      for (let word = 0; word < WORDS; word++) {
        nows[count * WORDS + word] = now[slot * WORDS + word];
        befores[count * WORDS + word] = before[slot * WORDS + word];
      }
      ids[count++] = slot;
    }
    this.figureGeometry.instanceCount = this.blobGeometry.instanceCount = count;
    attributes.now.needsUpdate = attributes.before.needsUpdate = attributes.slot.needsUpdate = true;
    return true;
  }

  private grow(slots: number): void {
    for (const geometry of [this.figureGeometry, this.blobGeometry, this.spriteGeometry]) geometry.dispose();
    this.now = new Uint32Array(slots * WORDS);
    this.before = new Uint32Array(slots * WORDS);
    this.spriteGeometry.setAttribute('now', perVertex(this.now)).setAttribute('before', perVertex(this.before));
    for (const [name, size] of [
      ['now', WORDS],
      ['before', WORDS],
      ['slot', 1],
    ] as const) {
      const attribute = perInstance(slots, size);
      this.figureGeometry.setAttribute(name, attribute);
      this.blobGeometry.setAttribute(name, attribute);
    }
  }
}
