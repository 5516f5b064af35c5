/**
 * Bodies as soft discs. Overlapping discs repel in proportion to their overlap, which is how pushing at the back
 * of a crowd becomes pressure at the front.
 *
 * Neighbours are found through linked lists, one for each square metre. A disc is under half a metre wide, so
 * whoever touches it stands in one of the four nearest squares. People join their list after they have looked,
 * so each pair meets once.
 */
import { WORLD_METRES } from '#shared/grid';
import { MAX_ATTENDEES } from '#shared/progression';
import type { People } from './people';
import { CONTACT } from './tuning';

const { bodyMetres, stiffness, opposedBelow, sidestep } = CONTACT;

/** A border of one square all round spares the loop any test for the world's edge. */
const ROW = WORLD_METRES + 2;

export interface Contacts {
  forceX: Float32Array;
  forceZ: Float32Array;
  overlap: Float32Array;
  /** Below 0 for someone who is going against those they touch. */
  agreement: Float32Array;
  /** The lists hold person + 1, so that 0 can end them. */
  firstInSquare: Int32Array;
  nextInSquare: Int32Array;
}

export const createContacts = (): Contacts => ({
  forceX: new Float32Array(MAX_ATTENDEES),
  forceZ: new Float32Array(MAX_ATTENDEES),
  overlap: new Float32Array(MAX_ATTENDEES),
  agreement: new Float32Array(MAX_ATTENDEES),
  firstInSquare: new Int32Array(ROW * ROW),
  nextInSquare: new Int32Array(MAX_ATTENDEES),
});

export function findContacts(contacts: Contacts, { count, columns }: People): void {
  const { forceX, forceZ, overlap, agreement, firstInSquare, nextInSquare } = contacts;
  const { x, z, headingX, headingZ } = columns;

  for (let me = 0; me < count; me++) {
    const myX = x[me];
    const myZ = z[me];
    const myHeadingX = headingX[me];
    const myHeadingZ = headingZ[me];
    let myForceX = 0;
    let myForceZ = 0;
    let myOverlap = 0;
    let myAgreement = 0;

    const corner = ((myZ + 0.5) | 0) * ROW + ((myX + 0.5) | 0);
    for (let square = 0; square < 4; square++) {
      let link = firstInSquare[corner + (square & 1) + (square >> 1) * ROW];
      for (; link !== 0; link = nextInSquare[link - 1]) {
        const other = link - 1;
        let dx = myX - x[other];
        const dz = myZ - z[other];
        const squared = dx * dx + dz * dz;
        if (squared >= bodyMetres * bodyMetres) continue;
        // Two people on the very same point part along x.
        if (squared < 1e-8) dx = 1e-4;
        const distance = Math.sqrt(Math.max(squared, 1e-8));

        const alike = myHeadingX * headingX[other] + myHeadingZ * headingZ[other];
        myAgreement += alike;
        agreement[other] += alike;
        let depth = bodyMetres - distance;
        let pushX = 0;
        let pushZ = 0;
        if (alike < opposedBelow) {
          depth = Math.max(0, depth - bodyMetres / 2);
          // Both step to their own right, while they are still approaching.
          if (dx * myHeadingX + dz * myHeadingZ < 0) {
            pushX = (headingZ[other] - myHeadingZ) * (sidestep / 2);
            pushZ = (myHeadingX - headingX[other]) * (sidestep / 2);
          }
        }
        const repulsion = (stiffness * depth) / distance;
        pushX += dx * repulsion;
        pushZ += dz * repulsion;
        myForceX += pushX;
        myForceZ += pushZ;
        myOverlap += depth;
        forceX[other] -= pushX;
        forceZ[other] -= pushZ;
        overlap[other] += depth;
      }
    }
    forceX[me] = myForceX;
    forceZ[me] = myForceZ;
    overlap[me] = myOverlap;
    agreement[me] = myAgreement;
    const home = ((myZ | 0) + 1) * ROW + (myX | 0) + 1;
    nextInSquare[me] = firstInSquare[home];
    firstInSquare[home] = me + 1;
  }

  for (let person = 0; person < count; person++) firstInSquare[((z[person] | 0) + 1) * ROW + (x[person] | 0) + 1] = 0;
}
