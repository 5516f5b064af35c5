/**
 * Sorts people into half-metre squares, row by row, so that those near anyone lie in two short runs of one array.
 * It is a counting sort over the grounds alone, with a border of one square so that no search needs an edge test.
 */
import { type Area, TILE_METRES, WORLD_METRES } from '#shared/grid';
import { MAX_ATTENDEES } from '#shared/progression';
import type { People } from './people';

const PER_METRE = 2;

export interface Squares {
  /** Squares in a row. */
  across: number;
  /** Per square, the place of its first person; the next square's entry is therefore its end. */
  starts: Int32Array;
  /** Per person. */
  squareOf: Int32Array;
  /** Per place in the sorted order. */
  person: Int32Array;
  x: Float32Array;
  z: Float32Array;
}

export const createSquares = (): Squares => ({
  across: 0,
  starts: new Int32Array((WORLD_METRES * PER_METRE + 3) * (WORLD_METRES * PER_METRE + 2)),
  squareOf: new Int32Array(MAX_ATTENDEES),
  person: new Int32Array(MAX_ATTENDEES),
  x: new Float32Array(MAX_ATTENDEES),
  z: new Float32Array(MAX_ATTENDEES),
});

export function sortIntoSquares(squares: Squares, { count, columns }: People, bounds: Area): void {
  const { starts, squareOf, person, x: sortedX, z: sortedZ } = squares;
  const { x, z } = columns;
  const perTile = TILE_METRES * PER_METRE;
  const across = (squares.across = bounds.width * perTile + 2);
  const total = across * (bounds.depth * perTile + 2) + 1;
  const origin = (bounds.z * perTile - 1) * across + bounds.x * perTile - 1;

  starts.fill(0, 0, total);
  for (let me = 0; me < count; me++) {
    const square = (Math.imul((z[me] * PER_METRE) | 0, across) + ((x[me] * PER_METRE) | 0) - origin) | 0;
    squareOf[me] = square;
    starts[square]++;
  }
  for (let square = 0, end = 0; square < total; square++) starts[square] = end = (end + starts[square]) | 0;
  for (let me = count - 1; me >= 0; me--) {
    const place = --starts[squareOf[me]];
    person[place] = me;
    sortedX[place] = x[me];
    sortedZ[place] = z[me];
  }
}
