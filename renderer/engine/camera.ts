import { MathUtils, OrthographicCamera, PerspectiveCamera } from 'three';
import { type Area, type Point, TILE_METRES } from '#shared/grid';
import { clamp, lerp } from '#shared/maths';
import { relief } from './relief';

/** How steeply the view looks down in play. */
const PITCH = MathUtils.degToRad(34);
const DISTANCE_METRES = 900;
/** Through a lens the view looks this share of its height above the ground, and further up as it levels out. */
const LENS_RISE = 0.22;
const EASE_PER_SECOND = 10;
/** A line of sight is followed down in steps of this height until it meets the land, and the last step halved so often. */
const SIGHTING = { stepMetres: 0.5, halvings: 12 };

/** How far the view may go, in metres. Zoom is counted as the view's height. */
export interface Reach {
  closest: number;
  /** Zoomed right out, the view holds all of its bounds and this much more. */
  margin: number;
  /** Its middle may stray this far outside them. */
  stray: number;
}

/** All there is to where the view is. */
export interface Stance {
  centre: Point;
  viewMetres: number;
  yaw: number;
  pitch: number;
  lensDegrees: number;
}

export interface ScreenPoint {
  x: number;
  y: number;
}

/** The height of view that just holds an area. */
export const metresToFit = ({ width, depth }: Area): number =>
  ((width + depth) * TILE_METRES * Math.sin(PITCH)) / Math.SQRT2;

/**
 * The view, which is isometric except in photographs. Screen points are CSS pixels, so picking is the same at any display
 * scale. Through a lens they hold only near the middle, which is enough for panning.
 */
class IsoCamera {
  private readonly flat = new OrthographicCamera(-1, 1, 1, -1, 1, 2 * DISTANCE_METRES);
  private readonly deep = new PerspectiveCamera(1, 1, 1, 3 * DISTANCE_METRES);
  pitch = PITCH;
  /** The height of the field of view, in degrees. With 0 there is no perspective. */
  lensDegrees = 0;
  readonly centre: Point = { x: 0, z: 0 };
  width = 1;
  height = 1;
  /** At 0 the view is from the south-west, which faces the first stage. */
  yaw = 0;
  viewMetres = 1;
  private lastRight = { angle: NaN, x: 0, z: 0 };
  /** Where the turn that is under way will end. */
  wantedYaw = 0;
  /** Where the centre is gliding to, if it is. */
  glideTo: Point | null = null;
  private zoomTo: number | null = null;
  /** The total distance that the player has panned, from which a hint can tell that they have tried it. */
  pannedPixels = 0;
  readonly turnListeners = new Set<() => void>();
  private limits: Area = { x: 0, z: 0, width: 1, depth: 1 };
  private reach: Reach = { closest: 1, margin: 0, stray: 0 };

  get hasLens(): boolean {
    return this.lensDegrees > 0;
  }

  get camera(): OrthographicCamera | PerspectiveCamera {
    return this.hasLens ? this.deep : this.flat;
  }

  /** From the camera to what is in the middle of the view. */
  get distanceMetres(): number {
    return this.hasLens ? this.viewMetres / 2 / Math.tan(MathUtils.degToRad(this.lensDegrees / 2)) : DISTANCE_METRES;
  }

  /** The radius of a circle about the centre that holds the ground in view, or through a lens the nearer part of it. */
  get groundRadius(): number {
    const { viewMetres, width, height, pitch } = this;
    return this.hasLens ? 50 + 2 * viewMetres : (viewMetres / 2) * Math.hypot(width / height, 1 / Math.sin(pitch));
  }

  /** The height of the land in the middle of the view. */
  get centreMetres(): number {
    return relief.metresAt(this.centre);
  }

  get pixelsPerMetre(): number {
    return this.height / this.viewMetres;
  }

  get isMoving(): boolean {
    return this.glideTo !== null || this.zoomTo !== null || this.yaw !== this.wantedYaw;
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

  get fittingMetres(): number {
    return metresToFit(this.limits);
  }

  keepNear(bounds: Area, reach: Reach): void {
    this.reach = reach;
    this.limits = bounds;
  }

  get stance(): Stance {
    const { centre, viewMetres, wantedYaw, pitch, lensDegrees } = this;
    return { centre: { ...centre }, viewMetres, yaw: wantedYaw, pitch, lensDegrees };
  }

  set stance({ centre, viewMetres, yaw, pitch, lensDegrees }: Stance) {
    this.reset(centre, viewMetres);
    Object.assign(this, { yaw, wantedYaw: yaw, pitch, lensDegrees });
  }

  reset(centre: Point, viewMetres: number): void {
    [this.pitch, this.lensDegrees] = [PITCH, 0];
    this.yaw = this.wantedYaw = 0;
    this.viewMetres = viewMetres;
    this.zoomTo = null;
    this.jumpTo(centre);
  }

  jumpTo({ x, z }: Point): void {
    this.glideTo = null;
    Object.assign(this.centre, this.within({ x, z }));
  }

  lookAt(point: Point, viewMetres: number | null = null): void {
    this.glideTo = this.within(point);
    this.zoomTo = viewMetres;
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
    this.zoomTo = null;
    const before = this.groundAt(anchor);
    this.viewMetres = clamp(this.viewMetres / factor, this.reach.closest, this.fittingMetres + this.reach.margin);
    const { x, y } = this.screenAt(before);
    this.jumpTo(this.groundAt({ x: this.width / 2 + x - anchor.x, y: this.height / 2 + y - anchor.y }));
  }

  /** The point under a pixel: where its line of sight first comes down to the land, or to a height above it. */
  groundAt(pixel: ScreenPoint, heightMetres = 0): Point {
    if (relief.isLevel) return this.levelAt(pixel, heightMetres);
    const pointAt = (metres: number): Point => this.levelAt(pixel, metres + heightMetres - this.centreMetres);
    const isAloft = (metres: number): boolean => metres > relief.metresAt(pointAt(metres));
    let [metres, step] = [relief.highestMetres, SIGHTING.stepMetres];
    while (isAloft(metres)) metres -= step;
    for (let halving = 0; halving < SIGHTING.halvings; halving++) {
      step /= 2;
      if (!isAloft(metres + step)) metres += step;
    }
    return pointAt(metres);
  }

  /** The point under a pixel, on the level plane at a height above the middle of the view. */
  levelAt({ x, y }: ScreenPoint, heightMetres = 0): Point {
    const { right, centre, pixelsPerMetre } = this;
    const across = (x - this.width / 2) / pixelsPerMetre;
    const towards =
      ((y - this.height / 2) / pixelsPerMetre + heightMetres * Math.cos(this.pitch)) / Math.sin(this.pitch);
    return { x: centre.x + right.x * across - right.z * towards, z: centre.z + right.z * across + right.x * towards };
  }

  /** Where a point on the land, or at a height above it, is drawn. */
  screenAt(point: Point, heightMetres = 0): ScreenPoint {
    const [{ right, centre, pixelsPerMetre }, { x, z }] = [this, point];
    const rise = heightMetres + relief.metresAt(point) - this.centreMetres;
    const across = (x - centre.x) * right.x + (z - centre.z) * right.z;
    const towards = (z - centre.z) * right.x - (x - centre.x) * right.z;
    return {
      x: this.width / 2 + across * pixelsPerMetre,
      y: this.height / 2 + (towards * Math.sin(this.pitch) - rise * Math.cos(this.pitch)) * pixelsPerMetre,
    };
  }

  update(seconds: number, isEased: boolean): void {
    this.ease(isEased ? 1 - Math.exp(-EASE_PER_SECOND * seconds) : 1);
  }

  /** Call it before drawing, once the land that the view looks at is known. */
  placeCamera(): void {
    const { camera, centre, right, viewMetres, pitch, distanceMetres } = this;
    const aspect = this.width / this.height;
    const [top, side] = [viewMetres / 2, (viewMetres * aspect) / 2];
    Object.assign(this.flat, { left: -side, right: side, top, bottom: -top });
    Object.assign(this.deep, { fov: this.lensDegrees, aspect, near: distanceMetres / 20 });
    const rise = this.centreMetres + (this.hasLens ? LENS_RISE * viewMetres * Math.max(0, 1 - pitch / PITCH) + 1 : 0);
    const back = distanceMetres * Math.cos(pitch);
    camera.position.set(centre.x - right.z * back, rise + distanceMetres * Math.sin(pitch), centre.z + right.x * back);
    // A low lens would otherwise end up inside a hill.
    if (this.hasLens) camera.position.y = Math.max(camera.position.y, relief.metresAt(camera.position) + 1);
    camera.lookAt(centre.x, rise, centre.z);
    camera.updateProjectionMatrix();
  }

  private ease(share: number): void {
    this.yaw = lerp(this.yaw, this.wantedYaw, share);
    if (Math.abs(this.wantedYaw - this.yaw) < 0.002) this.yaw = this.wantedYaw;
    const { centre, glideTo, zoomTo } = this;
    if (zoomTo !== null) {
      this.viewMetres = lerp(this.viewMetres, zoomTo, share);
      if (Math.abs(this.viewMetres - zoomTo) < 0.05) [this.viewMetres, this.zoomTo] = [zoomTo, null];
    }
    if (!glideTo) return;
    centre.x = lerp(centre.x, glideTo.x, share);
    centre.z = lerp(centre.z, glideTo.z, share);
    if (Math.hypot(glideTo.x - centre.x, glideTo.z - centre.z) < 0.05) this.jumpTo(glideTo);
  }

  /** The nearest point that the centre of the view may go to. */
  within(point: Point): Point {
    const { x, z, width, depth } = this.limits;
    const { stray } = this.reach;
    return {
      x: clamp(point.x, x * TILE_METRES - stray, (x + width) * TILE_METRES + stray),
      z: clamp(point.z, z * TILE_METRES - stray, (z + depth) * TILE_METRES + stray),
    };
  }
}

/** There is one view. The painter draws through it, and input and panels steer it. */
export const view = new IsoCamera();
