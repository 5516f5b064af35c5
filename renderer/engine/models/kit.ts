import {
  BoxGeometry,
  BufferGeometry,
  Color,
  CylinderGeometry,
  Euler,
  Float32BufferAttribute,
  IcosahedronGeometry,
  Matrix4,
  Quaternion,
  SphereGeometry,
  Triangle,
  Vector3,
} from 'three';
import { type Motion, STILL } from './motion';

export type Triple = [number, number, number];

/** No camera gets low enough to look up at anything below this. */
const UNDERSIDES_FROM_METRES = 2.5;

/** In place of a colour: whatever colour each instance is given. */
export const TINT = 'tint';

export interface Finish {
  /** How much it shines by its own light at night. At 1 it is as bright as by day, and above that it blooms. */
  glow?: number;
  motion?: Motion;
  /** It is shaded as a curved surface, and not as facets. */
  isSmooth?: boolean;
  /** How high it jumps on the beat, in metres. */
  bounce?: number;
  /** Darkens or lightens the colour. */
  shade?: number;
  /** Which part of a person this is. */
  part?: number;
  /** Radians about x, y and z, around its own centre. */
  turn?: Triple;
}

/** The finish of a bare bulb. */
export const BULB: Finish = { glow: 5 };
/** The turn that makes a post a disc or a drum that faces the front. */
export const FACE_FRONT: Triple = [Math.PI / 2, 0, 0];
/** Left and right, for whatever comes in pairs. */
export const SIDES = [-1, 1];

/**
 * Builds low-poly models from a few shapes, in metres. A model stands on y = 0, centred on its footprint, and looks
 * along +z. Low faces that look straight down are left out.
 */
export class Kit {
  private readonly positions: number[] = [];
  private readonly normals: number[] = [];
  private readonly paints: number[] = [];
  private readonly finishes: number[] = [];
  private readonly motions: number[] = [];
  private readonly corners: number[] = [];
  /** The vertices of the shape that is being added, by position and normal, so that its faces share them. */
  private readonly known = new Map<string, number>();

  /** `at` is the middle of the base, for this and the other solids. */
  box(colour: string, at: Triple, [width, height, depth]: Triple, finish?: Finish): this {
    return this.solid(new BoxGeometry(width, height, depth), colour, at, height, finish);
  }

  /** A prism, or with a smaller `top` radius a cone or pyramid. */
  post(colour: string, at: Triple, [base, height, top]: Triple, sides: number, finish?: Finish): this {
    return this.solid(
      new CylinderGeometry(top, base, height, sides, 1, false, Math.PI / sides),
      colour,
      at,
      height,
      finish,
    );
  }

  ball(colour: string, at: Triple, radius: number, finish?: Finish): this {
    return this.solid(new IcosahedronGeometry(radius), colour, at, 2 * radius, finish);
  }

  /** A smooth lump, from its centre and its three radii. */
  blob(colour: string, [x, y, z]: Triple, radii: Triple, sides = 7, finish?: Finish): this {
    const shape = new SphereGeometry(1, sides, Math.ceil(sides * 0.6)).scale(...radii);
    return this.solid(shape, colour, [x, y, z], 0, { isSmooth: true, ...finish });
  }

  /** Any other shape, as it stands. */
  form(colour: string, shape: BufferGeometry, finish?: Finish): this {
    return this.add(shape, new Matrix4(), colour, finish);
  }

  /** A thin bar between two points. */
  rod(colour: string, from: Triple, to: Triple, thickness: number, finish?: Finish): this {
    const sides = finish?.isSmooth ? 5 : 3;
    const span = new Vector3(...to).sub(new Vector3(...from));
    const middle = new Vector3(...from).addScaledVector(span, 0.5);
    const shape = new CylinderGeometry(thickness * 0.6, thickness * 0.6, span.length(), sides, 1, true);
    const turn = new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), span.normalize());
    return this.add(shape, new Matrix4().compose(middle, turn, new Vector3(1, 1, 1)), colour, finish);
  }

  /** A flat, convex sheet that can be seen from both sides. */
  sheet(colour: string, corners: Triple[], finish?: Finish): this {
    const [first, ...rest] = corners.map((corner) => new Vector3(...corner));
    this.known.clear();
    for (let index = 1; index < rest.length; index++) {
      this.face(new Triangle(first, rest[index - 1], rest[index]), colour, finish);
      this.face(new Triangle(first, rest[index], rest[index - 1]), colour, finish);
    }
    return this;
  }

  /** One triangle, seen only from the side on which its corners run anticlockwise. */
  facet(colour: string, [a, b, c]: [Triple, Triple, Triple], finish?: Finish): this {
    this.known.clear();
    this.face(new Triangle(new Vector3(...a), new Vector3(...b), new Vector3(...c)), colour, finish);
    return this;
  }

  build(): BufferGeometry {
    return new BufferGeometry()
      .setIndex(this.corners)
      .setAttribute('motion', new Float32BufferAttribute(this.motions, 4))
      .setAttribute('position', new Float32BufferAttribute(this.positions, 3))
      .setAttribute('normal', new Float32BufferAttribute(this.normals, 3))
      .setAttribute('paint', new Float32BufferAttribute(this.paints, 4))
      .setAttribute('finish', new Float32BufferAttribute(this.finishes, 3));
  }

  private solid(shape: BufferGeometry, colour: string, [x, y, z]: Triple, height: number, finish?: Finish): this {
    const matrix = new Matrix4().makeRotationFromEuler(new Euler(...(finish?.turn ?? [0, 0, 0])));
    return this.add(shape, matrix.setPosition(x, y + height / 2, z), colour, finish);
  }

  private add(shape: BufferGeometry, matrix: Matrix4, colour: string, finish?: Finish): this {
    const { position, normal } = (shape.index ? shape.toNonIndexed() : shape).applyMatrix4(matrix).attributes;
    this.known.clear();
    for (let index = 0; index < position.count; index += 3) {
      const [triangle, normals] = [position, normal].map((values) =>
        new Triangle().setFromAttributeAndIndices(values, index, index + 1, index + 2),
      );
      this.face(triangle, colour, finish, finish?.isSmooth ? normals : undefined);
    }
    return this;
  }

  private face(triangle: Triangle, colour: string, finish: Finish = {}, normals?: Triangle): void {
    const { glow = 0, bounce = 0, shade = 1, part = 0, motion = STILL } = finish;
    const flat = triangle.getNormal(new Vector3());
    if ((flat.y < -0.95 && triangle.a.y < UNDERSIDES_FROM_METRES) || triangle.getArea() < 1e-7) return;
    // Colours are linear, so a shade is squared to look like the share that it says.
    const { r, g, b } = new Color(colour === TINT ? '#ffffff' : colour).multiplyScalar(shade * shade);
    for (const corner of ['a', 'b', 'c'] as const) {
      const [point, normal] = [triangle[corner].toArray(), (normals?.[corner] ?? flat).toArray()];
      const key = [...point, ...normal].map((value) => Math.round(value * 1000)).join();
      if (!this.known.has(key)) {
        this.known.set(key, this.positions.length / 3);
        this.positions.push(...point);
        this.normals.push(...normal);
        this.paints.push(r, g, b, colour === TINT ? 1 : 0);
        this.finishes.push(glow, bounce, part);
        this.motions.push(...motion);
      }
      this.corners.push(this.known.get(key) ?? 0);
    }
  }
}
