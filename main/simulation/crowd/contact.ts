/**
 * Bodies as soft discs. Overlapping discs repel in proportion to their overlap, which is how pushing at the back
 * of a crowd becomes pressure at the front.
 *
 * A disc is narrower than a square, so each pair is met once by looking ahead in one's own row of squares and at
 * three squares of the next. Whether two people touch is as good as random to the processor, so the search only
 * writes pairs down, without branching on the answer, and a second loop works through them.
 */
import type { Area } from '#shared/grid';
import { MAX_ATTENDEES } from '#shared/progression';
import type { People } from './people';
import { createSquares, sortIntoSquares, type Squares } from './squares';
import { CONTACT } from './tuning';

const { bodyMetres, stiffness, opposedBelow, sidestep } = CONTACT;
const BODY_SQUARED = bodyMetres * bodyMetres;

/** Pairs are resolved in batches of about this many, which stay in the cache. */
const BATCH = 2048;

export interface Contacts {
  forceX: Float32Array;
  forceZ: Float32Array;
  overlap: Float32Array;
  /** Below 0 for someone who is going against those they touch. */
  agreement: Float32Array;
  /** 1 for someone who has run into a person coming the other way. */
  metOncoming: Uint8Array;
  squares: Squares;
  /** The two places, in the sorted order, of each pair in the batch. */
  firsts: Int32Array;
  seconds: Int32Array;
}

export const createContacts = (): Contacts => ({
  forceX: new Float32Array(MAX_ATTENDEES),
  forceZ: new Float32Array(MAX_ATTENDEES),
  overlap: new Float32Array(MAX_ATTENDEES),
  agreement: new Float32Array(MAX_ATTENDEES),
  metOncoming: new Uint8Array(MAX_ATTENDEES),
  squares: createSquares(),
  firsts: new Int32Array(BATCH + MAX_ATTENDEES),
  seconds: new Int32Array(BATCH + MAX_ATTENDEES),
});

function resolvePairs(contacts: Contacts, { columns }: People, pairs: number): void {
  const { forceX, forceZ, overlap, agreement, metOncoming, firsts, seconds } = contacts;
  const { person, x, z } = contacts.squares;
  const { headingX, headingZ } = columns;

  for (let pair = 0; pair < pairs; pair++) {
    const first = firsts[pair];
    const second = seconds[pair];
    const me = person[first];
    const other = person[second];
    let dx = x[first] - x[second];
    const dz = z[first] - z[second];
    let squared = dx * dx + dz * dz;
    // Two people on the very same point part along x.
    if (squared < 1e-8) {
      dx = 1e-4;
      squared = 1e-8;
    }
    const distance = Math.sqrt(squared);
    const alike = headingX[me] * headingX[other] + headingZ[me] * headingZ[other];
    let depth = bodyMetres - distance;
    let pushX = 0;
    let pushZ = 0;
    if (alike < opposedBelow) {
      metOncoming[me] = metOncoming[other] = 1;
      depth = Math.max(0, depth - bodyMetres / 2);
      // Both step to their own right, while they are still approaching.
      if (dx * headingX[me] + dz * headingZ[me] < 0) {
        pushX = (headingZ[other] - headingZ[me]) * (sidestep / 2);
        pushZ = (headingX[me] - headingX[other]) * (sidestep / 2);
      }
    }
    const repulsion = (stiffness * depth) / distance;
    pushX += dx * repulsion;
    pushZ += dz * repulsion;
    forceX[me] += pushX;
    forceZ[me] += pushZ;
    overlap[me] += depth;
    agreement[me] += alike;
    forceX[other] -= pushX;
    forceZ[other] -= pushZ;
    overlap[other] += depth;
    agreement[other] += alike;
  }
}

export function findContacts(contacts: Contacts, people: People, bounds: Area): void {
  const { squares, firsts, seconds } = contacts;
  const { count } = people;
  sortIntoSquares(squares, people, bounds);
  contacts.forceX.fill(0, 0, count);
  contacts.forceZ.fill(0, 0, count);
  contacts.overlap.fill(0, 0, count);
  contacts.agreement.fill(0, 0, count);
  contacts.metOncoming.fill(0, 0, count);

  const { starts, squareOf, person, x, z, across } = squares;
  let pairs = 0;
  for (let place = 0; place < count; place++) {
    const square = squareOf[person[place]];
    const myX = x[place];
    const myZ = z[place];
    // The two runs are walked as one, which leaves the processor only one end of a loop to guess.
    const rowEnd = starts[square + 2];
    const gap = starts[square + across - 1] - rowEnd;
    const end = starts[square + across + 2] - gap;
    for (let step = place + 1; step < end; step++) {
      const other = step + (gap & ((rowEnd - 1 - step) >> 31));
      const dx = myX - x[other];
      const dz = myZ - z[other];
      firsts[pairs] = place;
      seconds[pairs] = other;
      pairs += +(dx * dx + dz * dz < BODY_SQUARED);
    }
    if (pairs < BATCH) continue;
    resolvePairs(contacts, people, pairs);
    pairs = 0;
  }
  resolvePairs(contacts, people, pairs);
}
