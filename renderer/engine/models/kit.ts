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
  Triangle,
  Vector3,
} from 'three';

export type Triple = [number, number, number];

/** In place of a colour: whatever colour each instance is given. */
export const TINT = 'tint';

export interface Finish {
  /** From 0 to 1: how much it shines by its own light at night. */
  glow?: number;
  /** How high it jumps on the beat, in metres. */
  bounce?: number;
  /** Darkens or lightens the colour. */
  shade?: number;
  /** Which part of a person this is. */
  part?: number;
  /** Radians about x, y and z, around its own centre. */
  turn?: Triple;
}

/**
 * Builds low-poly models from a few shapes, in metres. A model stands on y = 0, centred on its footprint, and looks
 * along +z. Faces that look straight down are left out, since neither the camera nor the sun can see them.
 */
export class Kit {
  private readonly positions: number[] = [];
  private readonly normals: number[] = [];
  private readonly paints: number[] = [];
  private readonly finishes: number[] = [];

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

  /** A thin bar between two points. */
  rod(colour: string, from: Triple, to: Triple, thickness: number, finish?: Finish): this {
    const span = new Vector3(...to).sub(new Vector3(...from));
    const middle = new Vector3(...from).addScaledVector(span, 0.5);
    const shape = new CylinderGeometry(thickness * 0.6, thickness * 0.6, span.length(), 3, 1, true);
    const turn = new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), span.normalize());
    return this.add(shape, new Matrix4().compose(middle, turn, new Vector3(1, 1, 1)), colour, finish);
  }

  /** A flat, convex sheet that can be seen from both sides. */
  sheet(colour: string, corners: Triple[], finish?: Finish): this {
    const [first, ...rest] = corners.map((corner) => new Vector3(...corner));
    for (let index = 1; index < rest.length; index++) {
      this.face(new Triangle(first, rest[index - 1], rest[index]), colour, finish);
      this.face(new Triangle(first, rest[index], rest[index - 1]), colour, finish);
    }
    return this;
  }

  /** One triangle, seen only from the side on which its corners run anticlockwise. */
  facet(colour: string, [a, b, c]: [Triple, Triple, Triple], finish?: Finish): this {
    this.face(new Triangle(new Vector3(...a), new Vector3(...b), new Vector3(...c)), colour, finish);
    return this;
  }

  build(): BufferGeometry {
    return new BufferGeometry()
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
    const points = (shape.index ? shape.toNonIndexed() : shape).applyMatrix4(matrix).getAttribute('position');
    for (let index = 0; index < points.count; index += 3) {
      this.face(new Triangle().setFromAttributeAndIndices(points, index, index + 1, index + 2), colour, finish);
    }
    return this;
  }

  private face(triangle: Triangle, colour: string, { glow = 0, bounce = 0, shade = 1, part = 0 }: Finish = {}): void {
    const normal = triangle.getNormal(new Vector3());
    if (normal.y < -0.95 || triangle.getArea() < 1e-7) return;
    const { r, g, b } = new Color(colour === TINT ? '#ffffff' : colour).multiplyScalar(shade);
    for (const corner of [triangle.a, triangle.b, triangle.c]) {
      this.positions.push(corner.x, corner.y, corner.z);
      this.normals.push(normal.x, normal.y, normal.z);
      this.paints.push(r, g, b, colour === TINT ? 1 : 0);
      this.finishes.push(glow, bounce, part);
    }
  }
}
