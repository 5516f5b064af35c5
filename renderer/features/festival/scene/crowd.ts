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
import { type PackedCrowd, Pose, POSE_BITS, STEPS_PER_METRE } from '#shared/protocol/packed-crowd';
import { view } from '../../../engine/camera';
import { instanced, meshOf } from '../../../engine/instances';
import type { Quality } from '../../../engine/quality';
import { Layer, material, PLAIN_FRAGMENT, shadowMaterial } from '../../../engine/shading';
import { gearModel, personModel } from '../models/person';
import { densityUniforms } from '../overlays/density-map';
import { BLOB_VERTEX, FIGURE_VERTEX, GEAR_VERTEX, SPRITE_FRAGMENT, SPRITE_VERTEX } from './crowd-shaders';

/** Each person's record in a `PackedCrowd` is this many 32-bit words. */
const WORDS = 2;
/** People slide from one snapshot to the next in the time between the two, but never take longer than this. */
const LONGEST_BLEND_MS = 250;
/** From further out than this, a figure would look no better than a sprite. */
const FIGURE_PIXELS_PER_METRE = 8;
const OFF_SCREEN_METRES = 4;

const ATTRIBUTE_SIZES = { now: WORDS, before: WORDS, handle: 1 };

/**
 * The people in view, drawn from the last two snapshots in at most three draw calls however many there are.
 * Close up they are figures. Further out, or when there are too many, they are sprites, which shrink to points.
 */
export class Crowd extends Group {
  private readonly uniforms = { ...densityUniforms, uBlend: { value: 1 } };
  private readonly figureGeometry = instanced(personModel());
  private readonly blobGeometry = instanced(new CircleGeometry(0.24, 6).rotateX(-Math.PI / 2));
  private readonly gearGeometry = instanced(gearModel());
  private readonly gear = meshOf(
    this.gearGeometry,
    material({ vertexShader: GEAR_VERTEX, fragmentShader: PLAIN_FRAGMENT, uniforms: this.uniforms }),
    Layer.solid,
  );
  private readonly figureGeometries = [this.figureGeometry, this.blobGeometry, this.gearGeometry];
  private readonly spriteGeometry = new BufferGeometry();
  private readonly figures = new Group();
  private readonly sprites: Points;
  /** The records of the latest snapshot, and of the one before it. */
  private now = new Uint32Array();
  private before = new Uint32Array();
  /** The records and handles of only those in view. This is what the GPU gets. */
  private readonly inView = { now: new Uint32Array(), before: new Uint32Array(), handle: new Uint32Array() };
  private handles = 0;
  private shownAtMs = 0;
  private gapMs = LONGEST_BLEND_MS;
  /** The view for which `inView` was last filled. */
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
      this.gear,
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
  show({ bytes, handles }: PackedCrowd, nowMs: number, follows: boolean): void {
    const last = this.now.subarray(0, follows ? this.handles * WORDS : 0);
    if (handles * WORDS > this.now.length) this.grow(Math.ceil(1.3 * handles) + 256);
    this.before.set(last);
    this.before.fill(0, last.length, handles * WORDS);
    new Uint8Array(this.now.buffer).set(bytes);

    this.handles = handles;
    this.visible = handles > 0;
    this.gapMs = clamp(nowMs - this.shownAtMs, 1, LONGEST_BLEND_MS);
    this.shownAtMs = nowMs;
    this.chosenFor = '';
  }

  update(nowMs: number, { maxFigures, hasTrimmings }: Quality): void {
    this.gear.visible = hasTrimmings;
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
    const count = this.gatherInView();
    this.figures.visible = view.pixelsPerMetre >= FIGURE_PIXELS_PER_METRE && count <= maxFigures;
    this.sprites.visible = !this.figures.visible;
    for (const geometry of this.figureGeometries) geometry.instanceCount = count;
    this.spriteGeometry.setDrawRange(0, count);
    for (const [name, size] of Object.entries(ATTRIBUTE_SIZES)) {
      const attribute = (this.figures.visible ? this.figureGeometry : this.spriteGeometry).attributes[
        name
      ] as BufferAttribute;
      attribute.addUpdateRange(0, Math.max(1, count) * size);
      attribute.needsUpdate = true;
    }
  }

  /**
   * Copies those who are on screen into `inView`, and returns how many there are. The screen covers a turned rectangle
   * of ground, so each position is measured along the view's own axes, in the packed crowd's whole steps.
   */
  private gatherInView(): number {
    const { now, before, handles } = this;
    const { now: nows, before: befores, handle: ids } = this.inView;
    const { centre, right } = view;
    const corner = view.groundAt({ x: view.width, y: view.height });
    const [cornerX, cornerZ] = [corner.x - centre.x, corner.z - centre.z];
    const halfAcross = (cornerX * right.x + cornerZ * right.z + OFF_SCREEN_METRES) * STEPS_PER_METRE;
    const halfDown = (cornerZ * right.x - cornerX * right.z + OFF_SCREEN_METRES) * STEPS_PER_METRE;
    const [middleX, middleZ] = [centre.x, centre.z].map((metres) => Math.round(metres * STEPS_PER_METRE));
    const { x: rightX, z: rightZ } = right;
    const reach = Math.ceil(Math.hypot(halfAcross, halfDown));

    let count = 0;
    for (let handle = 0; handle < handles; handle++) {
      const x = (now[handle * WORDS] & 0xffff) - middleX;
      const z = (now[handle * WORDS] >>> 16) - middleZ;
      // Handles are in no order, so the processor cannot predict these branches. A rough test against a square comes
      // first, with both axes in one branch: it nearly always fails, which makes it easy to predict.
      if (((reach - Math.abs(x)) | (reach - Math.abs(z))) < 0) continue;
      if (Math.abs(x * rightX + z * rightZ) > halfAcross || Math.abs(z * rightX - x * rightZ) > halfDown) continue;
      if (((now[handle * WORDS + 1] >>> 8) & POSE_BITS) <= Pose.indoors) continue;
      for (let word = 0; word < WORDS; word++) {
        nows[count * WORDS + word] = now[handle * WORDS + word];
        befores[count * WORDS + word] = before[handle * WORDS + word];
      }
      ids[count++] = handle;
    }
    return count;
  }

  /** A buffer on the GPU cannot be resized, so they are all made again. */
  private grow(handles: number): void {
    for (const geometry of [...this.figureGeometries, this.spriteGeometry]) geometry.dispose();
    this.now = new Uint32Array(handles * WORDS);
    this.before = new Uint32Array(handles * WORDS);
    for (const name of ['now', 'before', 'handle'] as const) {
      const size = ATTRIBUTE_SIZES[name];
      const values = (this.inView[name] = new Uint32Array(handles * size));
      const perInstance = new InstancedBufferAttribute(values, size).setUsage(DynamicDrawUsage);
      for (const geometry of this.figureGeometries) geometry.setAttribute(name, perInstance);
      this.spriteGeometry.setAttribute(name, new BufferAttribute(values, size).setUsage(DynamicDrawUsage));
    }
  }
}
