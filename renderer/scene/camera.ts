import { OrthographicCamera, Vector3 } from 'three';
import { type Area, type Point, TILE_METRES } from '#shared/grid';
import { clamp, lerp } from '#shared/maths';

const PITCH = (34 * Math.PI) / 180;
const DISTANCE_METRES = 900;
/** How many metres the view is high. At the furthest it holds the grounds, and `valley` metres more. */
const ZOOM = { closest: 14, start: 58, valley: 130 };
const EASE_PER_SECOND = 10;
/** The view may stray this far outside the grounds: enough to reach a plot to annex. */
const STRAY_METRES = 40;

export interface ScreenPoint {
  x: number;
  y: number;
}

/** The isometric view. Screen points are CSS pixels, so picking is the same at any display scale. */
export class IsoCamera {
  readonly camera = new OrthographicCamera(-1, 1, 1, -1, 1, 2 * DISTANCE_METRES);
  readonly centre: Point = { x: 0, z: 0 };
  width = 1;
  height = 1;
  /** At 0 the view is from the south-west, which faces the first stage. */
  yaw = 0;
  viewMetres: number = ZOOM.start;
  private lastRight = { angle: NaN, x: 0, z: 0 };
  /** Where a turn, and a glide, will end. */
  wantedYaw = 0;
  glideTo: Point | null = null;
  /** How far the player has dragged or steered it, in all. */
  pannedPixels = 0;
  readonly turnListeners = new Set<() => void>();
  private limits: Area = { x: 0, z: 0, width: 1, depth: 1 };

  get pixelsPerMetre(): number {
    return this.height / this.viewMetres;
  }

  get isMoving(): boolean {
    return this.glideTo !== null || this.yaw !== this.wantedYaw;
  }

  /** The direction on the ground that is to the right on screen. */
  get right(): Point {
    const angle = this.yaw + Math.PI / 4;
    if (angle !== this.lastRight.angle) this.lastRight = { angle, x: Math.cos(angle), z: Math.sin(angle) };
    return this.lastRight;
  }

  resize(width: number, height: number): void {
    this.width = Math.max(1, width);
    this.height = Math.max(1, height);
  }

  keepNear(bounds: Area): void {
    this.limits = bounds;
  }

  reset(centre: Point, viewMetres: number = ZOOM.start): void {
    this.yaw = this.wantedYaw = 0;
    this.viewMetres = viewMetres;
    this.jumpTo(centre);
  }

  jumpTo({ x, z }: Point): void {
    this.glideTo = null;
    Object.assign(this.centre, this.within({ x, z }));
  }

  lookAt(point: Point): void {
    this.glideTo = this.within(point);
  }

  rotate(quarters: number): void {
    this.wantedYaw += (quarters * Math.PI) / 2;
    for (const listener of this.turnListeners) listener();
  }

  panBy(pixelsRight: number, pixelsDown: number): void {
    this.pannedPixels += Math.hypot(pixelsRight, pixelsDown);
    this.jumpTo(this.groundAt({ x: this.width / 2 + pixelsRight, y: this.height / 2 + pixelsDown }));
  }

  /** Factors multiply, so many small wheel steps go as far as one large one. The ground under `anchor` stays put. */
  zoomBy(factor: number, anchor: ScreenPoint = { x: this.width / 2, y: this.height / 2 }): void {
    const before = this.groundAt(anchor);
    const furthest = Math.hypot(this.limits.width, this.limits.depth) * TILE_METRES * Math.sin(PITCH) + ZOOM.valley;
    this.viewMetres = clamp(this.viewMetres / factor, ZOOM.closest, furthest);
    const after = this.groundAt(anchor);
    this.jumpTo({ x: this.centre.x + before.x - after.x, z: this.centre.z + before.z - after.z });
  }

  /** The point under a pixel, on the level plane at a height. */
  groundAt({ x, y }: ScreenPoint, heightMetres = 0): Point {
    const { right, centre, pixelsPerMetre } = this;
    const across = (x - this.width / 2) / pixelsPerMetre;
    const towards = ((y - this.height / 2) / pixelsPerMetre + heightMetres * Math.cos(PITCH)) / Math.sin(PITCH);
    return { x: centre.x + right.x * across - right.z * towards, z: centre.z + right.z * across + right.x * towards };
  }

  screenAt({ x, z }: Point, heightMetres = 0): ScreenPoint {
    const { right, centre, pixelsPerMetre } = this;
    const across = (x - centre.x) * right.x + (z - centre.z) * right.z;
    const towards = (z - centre.z) * right.x - (x - centre.x) * right.z;
    return {
      x: this.width / 2 + across * pixelsPerMetre,
      y: this.height / 2 + (towards * Math.sin(PITCH) - heightMetres * Math.cos(PITCH)) * pixelsPerMetre,
    };
  }

  update(seconds: number, isEased: boolean): void {
    this.ease(isEased ? 1 - Math.exp(-EASE_PER_SECOND * seconds) : 1);
    const { camera, centre, right, viewMetres } = this;
    const halfWidth = (viewMetres * this.width) / this.height / 2;
    Object.assign(camera, { left: -halfWidth, right: halfWidth, top: viewMetres / 2, bottom: -viewMetres / 2 });
    const back = DISTANCE_METRES * Math.cos(PITCH);
    camera.position.set(centre.x - right.z * back, DISTANCE_METRES * Math.sin(PITCH), centre.z + right.x * back);
    camera.lookAt(new Vector3(centre.x, 0, centre.z));
    camera.updateProjectionMatrix();
  }

  private ease(share: number): void {
    this.yaw = lerp(this.yaw, this.wantedYaw, share);
    if (Math.abs(this.wantedYaw - this.yaw) < 0.002) this.yaw = this.wantedYaw;
    const { centre, glideTo } = this;
    if (!glideTo) return;
    centre.x = lerp(centre.x, glideTo.x, share);
    centre.z = lerp(centre.z, glideTo.z, share);
    if (Math.hypot(glideTo.x - centre.x, glideTo.z - centre.z) < 0.05) this.jumpTo(glideTo);
  }

  within(point: Point): Point {
    const { x, z, width, depth } = this.limits;
    return {
      x: clamp(point.x, x * TILE_METRES - STRAY_METRES, (x + width) * TILE_METRES + STRAY_METRES),
      z: clamp(point.z, z * TILE_METRES - STRAY_METRES, (z + depth) * TILE_METRES + STRAY_METRES),
    };
  }
}

/** There is one view, which the scene draws and the input, minimap and alerts all steer. */
export const view = new IsoCamera();
