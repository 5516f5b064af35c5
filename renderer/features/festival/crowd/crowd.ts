import { BufferGeometry, Group, Points } from 'three';
import type { Point } from '#shared/grid';
import { clamp, lerp } from '#shared/maths';
import { type PackedCrowd, Pose, POSE_BITS, STEPS_PER_METRE } from '#shared/protocol/packed-crowd';
import { view } from '../../../engine/camera';
import { instanced, meshOf } from '../../../engine/instances';
import { Surface } from '../../../engine/light/surface';
import type { Quality } from '../../../engine/quality';
import { relief } from '../../../engine/relief';
import { material } from '../../../engine/shading';
import { densityUniforms } from '../overlays/density-map';
import { Cast, type Records, WORDS } from './cast';
import { BODY, GEAR, LOADS, modelOf, type Piece } from './figure';
import { figureShape } from './figure-glsl';
import { SPRITE_FRAGMENT, SPRITE_VERTEX } from './sprite-glsl';

/** People slide from one snapshot to the next in the time between the two, but never take longer than this. */
const LONGEST_BLEND_MS = 250;
/** From further out than these, a figure would look no better than a sprite, and its gear would not show. */
const LEAST_PIXELS_PER_METRE = { plainFigures: 8, litFigures: 4.5, gear: 7 };
const OFF_SCREEN_METRES = 5;
/** Through a lens, a crowd too large for figures still has them this near the middle of the view. */
const FOREGROUND_METRES = 55;
/** One handle in so many may carry a flag or a rider. */
const ONE_BEARER_IN = 16;
const NOBODY = new Uint32Array();

/** The people in view, drawn from the last two snapshots in at most four draw calls however many there are. */
export class Crowd extends Group {
  private readonly uniforms = { ...densityUniforms, uBlend: { value: 1 } };
  private readonly casts = {
    bodies: this.castOf(BODY, true),
    gear: this.castOf(GEAR, false),
    loads: this.castOf(LOADS, true),
    sprites: new Cast(
      new Points(
        new BufferGeometry(),
        material({ vertexShader: SPRITE_VERTEX, fragmentShader: SPRITE_FRAGMENT, uniforms: this.uniforms }),
      ),
    ),
  };
  private records: Records = { now: NOBODY, before: NOBODY };
  /** Room for the handles of those in view, and of the bearers among them. */
  private lists = { inView: NOBODY, bearers: NOBODY };
  private handles = 0;
  private shownAtMs = 0;
  private gapMs = LONGEST_BLEND_MS;
  /** The view for which the casts were last chosen. */
  private chosenFor = '';

  constructor() {
    super();
    this.casts.sprites.drawing.frustumCulled = false;
    this.add(...Object.values(this.casts).map(({ drawing }) => drawing));
    this.visible = false;
  }

  /** With `follows` false, people appear where they are instead of sliding there. */
  show({ bytes, handles }: PackedCrowd, nowMs: number, follows: boolean): void {
    const last = this.records.now.subarray(0, follows ? this.handles * WORDS : 0);
    if (handles > this.lists.inView.length) {
      const room = (words: number) => new Uint32Array(words * (Math.ceil(1.3 * handles) + 256));
      this.records = { now: room(WORDS), before: room(WORDS) };
      this.lists = { inView: room(1), bearers: room(1) };
    }
    const { now, before } = this.records;
    before.set(last);
    before.fill(0, last.length, handles * WORDS);
    new Uint8Array(now.buffer).set(bytes);

    this.handles = handles;
    this.visible = handles > 0;
    this.gapMs = clamp(nowMs - this.shownAtMs, 1, LONGEST_BLEND_MS);
    this.shownAtMs = follows ? nowMs : -Infinity;
    this.chosenFor = '';
  }

  update(nowMs: number, { maxFigures, hasTrimmings }: Quality): void {
    const { centre, yaw, pitch, hasLens, viewMetres, width, height, pixelsPerMetre } = view;
    this.uniforms.uBlend.value = clamp((nowMs - this.shownAtMs) / this.gapMs, 0, 1);
    const choice = [centre.x, centre.z, yaw, pitch, hasLens, viewMetres, width, height, maxFigures].join();
    if (!this.visible || choice === this.chosenFor) return;
    this.chosenFor = choice;

    const inView = this.gatherInView();
    const isNear = hasLens || pixelsPerMetre >= LEAST_PIXELS_PER_METRE[hasTrimmings ? 'litFigures' : 'plainFigures'];
    const figures = isNear && inView.length <= maxFigures ? inView.length : hasLens ? this.bringForward(inView) : 0;
    const hasGear = hasTrimmings && (hasLens || pixelsPerMetre >= LEAST_PIXELS_PER_METRE.gear);
    const { casts, records } = this;
    casts.bodies.show(inView.subarray(0, figures), records);
    casts.gear.show(inView.subarray(0, hasGear ? figures : 0), records);
    casts.sprites.show(inView.subarray(figures), records);
    casts.loads.show(hasTrimmings ? this.bearersAmong(inView) : NOBODY, records);
  }

  /** Where someone is drawn, between the last two snapshots. */
  placeOf(handle: number): Point {
    const [from, to] = [this.records.before[handle * WORDS], this.records.now[handle * WORDS]];
    const blend = from === 0 ? 1 : this.uniforms.uBlend.value;
    return {
      x: lerp(from & 0xffff, to & 0xffff, blend) / STEPS_PER_METRE,
      z: lerp(from >>> 16, to >>> 16, blend) / STEPS_PER_METRE,
    };
  }

  private castOf(pieces: readonly Piece[], castsShadow: boolean): Cast {
    const surface = new Surface({ shape: figureShape(pieces), uniforms: this.uniforms, castsShadow });
    return new Cast(meshOf(instanced(modelOf(pieces)), surface));
  }

  /**
   * The handles of those who are on screen. The screen covers a turned rectangle of ground, so each position is measured
   * along the view's own axes, in the packed crowd's whole steps. A lens may see anyone.
   */
  private gatherInView(): Uint32Array {
    const [{ now }, { inView }, { handles }] = [this.records, this.lists, this];
    const { centre, right } = view;
    // Higher ground comes into view from further down the screen, and lower ground from further up.
    const furthestRise = Math.max(view.centreMetres, relief.highestMetres - view.centreMetres);
    const corner = view.levelAt({ x: view.width, y: view.height }, furthestRise);
    const [cornerX, cornerZ] = [corner.x - centre.x, corner.z - centre.z];
    const margin = view.hasLens ? 1000 : OFF_SCREEN_METRES;
    const halfAcross = (cornerX * right.x + cornerZ * right.z + margin) * STEPS_PER_METRE;
    const halfDown = (cornerZ * right.x - cornerX * right.z + margin) * STEPS_PER_METRE;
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
      if (((now[handle * WORDS + 1] >>> 8) & POSE_BITS) > Pose.indoors) inView[count++] = handle;
    }
    return inView.subarray(0, count);
  }

  /** Moves those in the foreground to the front of the list, and returns how many they are. */
  private bringForward(handles: Uint32Array): number {
    const { x, z } = view.centre;
    let count = 0;
    handles.forEach((handle, index) => {
      const place = this.records.now[handle * WORDS];
      const metres = Math.hypot((place & 0xffff) / STEPS_PER_METRE - x, (place >>> 16) / STEPS_PER_METRE - z);
      if (metres > FOREGROUND_METRES) return;
      handles[index] = handles[count];
      handles[count++] = handle;
    });
    return count;
  }

  private bearersAmong(handles: Uint32Array): Uint32Array {
    const { bearers } = this.lists;
    let count = 0;
    for (let index = 0; index < handles.length; index++) {
      if (handles[index] % ONE_BEARER_IN === 0) bearers[count++] = handles[index];
    }
    return bearers.subarray(0, count);
  }
}
