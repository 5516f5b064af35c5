import { type BufferGeometry, Euler, Quaternion, Vector3 } from 'three';
import { type Finish, Kit, type Triple } from './kit';

export type Pair = [number, number];

const UP = new Vector3(0, 1, 0);

/** A kit with its own origin and heading, so that a part is modelled once, facing +z, and then put anywhere. */
export class Site {
  constructor(
    private readonly kit = new Kit(),
    private readonly origin: Triple = [0, 0, 0],
    private readonly heading = 0,
  ) {}

  /** A place within this one. After one quarter turn its front looks along this one's +x. */
  at(point: Triple, quarters = 0): Site {
    return new Site(this.kit, this.placed(point), this.heading + (quarters * Math.PI) / 2);
  }

  box(colour: string, at: Triple, size: Triple, finish?: Finish): this {
    this.kit.box(colour, this.placed(at), size, this.turned(finish));
    return this;
  }

  post(colour: string, at: Triple, size: Triple, sides: number, finish?: Finish): this {
    this.kit.post(colour, this.placed(at), size, sides, this.turned(finish));
    return this;
  }

  ball(colour: string, at: Triple, radius: number, finish?: Finish): this {
    this.kit.ball(colour, this.placed(at), radius, this.turned(finish));
    return this;
  }

  blob(colour: string, centre: Triple, radii: Triple, sides?: number, finish?: Finish): this {
    this.kit.blob(colour, this.placed(centre), radii, sides, this.turned(finish));
    return this;
  }

  rod(colour: string, from: Triple, to: Triple, thickness: number, finish?: Finish): this {
    this.kit.rod(colour, this.placed(from), this.placed(to), thickness, finish);
    return this;
  }

  /** A convex polygon, seen only from the side on which its corners run anticlockwise. */
  face(colour: string, corners: Triple[], finish?: Finish): this {
    const [first, ...rest] = corners.map((corner) => this.placed(corner));
    for (let index = 1; index < rest.length; index++)
      this.kit.facet(colour, [first, rest[index - 1], rest[index]], finish);
    return this;
  }

  /** A convex polygon that can be seen from both sides. */
  sheet(colour: string, corners: Triple[], finish?: Finish): this {
    return this.face(colour, corners, finish).face(colour, corners.toReversed(), finish);
  }

  /** An upright polygon that faces +z, from its corners' x and y. */
  shape(colour: string, z: number, corners: Pair[], finish?: Finish): this {
    return this.face(
      colour,
      corners.map(([x, y]) => [x, y, z]),
      finish,
    );
  }

  /** An upright rectangle that faces +z, from the middle of its foot. */
  panel(colour: string, [x, y, z]: Triple, [width, height]: Pair, finish?: Finish): this {
    const [left, right, top] = [x - width / 2, x + width / 2, y + height];
    return this.shape(
      colour,
      z,
      [
        [left, y],
        [right, y],
        [right, top],
        [left, top],
      ],
      finish,
    );
  }

  /** An upright regular polygon that faces +z, from its centre. */
  disc(colour: string, [x, y, z]: Triple, radius: number, sides: number, finish?: Finish): this {
    const corners = Array.from({ length: sides }, (_, corner): Pair => {
      const angle = ((2 * corner + 1) * Math.PI) / sides;
      return [x + Math.sin(angle) * radius, y - Math.cos(angle) * radius];
    });
    return this.shape(colour, z, corners, finish);
  }

  /** A level rectangle, from its centre. */
  patch(colour: string, [x, y, z]: Triple, [width, depth]: Pair, finish?: Finish): this {
    const [left, right, back, front] = [x - width / 2, x + width / 2, z - depth / 2, z + depth / 2];
    return this.face(
      colour,
      [
        [left, y, front],
        [right, y, front],
        [right, y, back],
        [left, y, back],
      ],
      finish,
    );
  }

  /** Builds the whole model. Every site made by `at` shares one kit, so any of them gives the same result. */
  build(): BufferGeometry {
    return this.kit.build();
  }

  private placed(point: Triple): Triple {
    return new Vector3(...point)
      .applyAxisAngle(UP, this.heading)
      .add(new Vector3(...this.origin))
      .toArray();
  }

  private turned(finish: Finish = {}): Finish {
    const own = new Quaternion().setFromEuler(new Euler(...(finish.turn ?? [0, 0, 0])));
    const { x, y, z } = new Euler().setFromQuaternion(
      new Quaternion().setFromAxisAngle(UP, this.heading).multiply(own),
    );
    return { ...finish, turn: [x, y, z] };
  }
}
