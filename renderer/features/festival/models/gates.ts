/** Gates. One alone is a rainbow arch, and a row of them is one pavilion with a tower at each end. */

import type { BufferGeometry } from 'three';
import { entranceOf } from '#shared/content/facilities';
import { TILE_METRES } from '#shared/grid';
import { Kit, SIDES, TINT, type Triple } from '../../../engine/models/kit';
import { bigTop, bulbs, bunting, pennant, stripes } from '../../../engine/models/trimmings';
import { PAINT } from '../../../engine/palette';

/** In a row, one bay in so many carries the rainbow. */
export const GATE_BAYS = 3;

function tower(kit: Kit, x: number): void {
  for (let band = 0; band < 6; band++) {
    kit.post(band % 2 ? PAINT.cream : PAINT.coral, [x, band * 0.7, 0], [0.5, 0.7, 0.5], 8, {
      glow: 0.25,
      isSmooth: true,
    });
  }
  bigTop(kit, [PAINT.teal, PAINT.cream], [x, 4.3, 0], [0.8, 1.3, 0.8], 8);
  pennant(kit, PAINT.sun, [x, 5.4, 0], 1.4);
  bunting(kit, [x, 3.5, 0], [x * 2.9, 1.9, 0], 0.3, 7);
}

function rainbow(kit: Kit): void {
  const bow = (radius: number, z: number): Triple[] =>
    Array.from({ length: 11 }, (_, step) => [
      Math.cos(step * 0.1 * Math.PI) * radius,
      3.3 + Math.sin(step * 0.1 * Math.PI) * radius,
      z,
    ]);
  [PAINT.teal, PAINT.sun, PAINT.coral].forEach((colour, band) => {
    for (const z of [-0.22, 0.22])
      stripes(kit, [colour], [bow(1.25 + 0.28 * band, z), bow(1.53 + 0.28 * band, z)], { glow: 1.1 });
  });
  stripes(kit, [PAINT.coral], [bow(2.09, -0.22), bow(2.09, 0.22)], { glow: 0.8 });
}

/** `joins` says, for the left and then the right, whether another gate is there. */
function archway(variant: number, joins: boolean[]): Kit {
  const kit = new Kit().box(PAINT.cream, [0, 3.05, 0], [4, 0.26, 0.5], { glow: 0.4 });
  SIDES.forEach((side, index) => {
    if (joins[index]) kit.box(PAINT.cream, [side * 1.93, 0, 0], [0.14, 3.1, 0.3], { glow: 0.2 });
    else tower(kit, side * 2.35);
  });
  if (variant === 0 || !joins.includes(true)) {
    rainbow(kit);
  } else {
    bigTop(kit, [TINT, PAINT.cream], [0, 3.3, 0], [2.05, 1.7, 1.25]);
    pennant(kit, TINT, [0, 4.8, 0], 1.1);
  }
  for (const z of [-0.35, 0.35]) bulbs(kit, [-1.7, 2.85, z], [1.7, 2.85, z], 0.2, 5);
  return kit;
}

export const gateModel = (variant: number, joins: boolean[]): BufferGeometry => archway(variant, joins).build();

/** A gate with three rails running out from it, and a checkpoint across their far end. */
export function lanesModel(variant: number, joins: boolean[]): BufferGeometry {
  const kit = archway(variant, joins);
  const end = 1 + entranceOf('lanes').laneTiles * TILE_METRES;
  for (const x of joins[0] ? [0, 2] : [-2, 0, 2]) {
    for (const y of [0.55, 1.1]) kit.rod(PAINT.steel, [x, y, 1], [x, y, end], 0.1);
    for (let z = 1; z < end; z += TILE_METRES) kit.rod(PAINT.slate, [x, 0, z], [x, 1.15, z], 0.12);
    kit.box(PAINT.sun, [x, 0, end], [0.2, 2.5, 0.2], { glow: 0.6 });
  }
  return kit.box(PAINT.teal, [0, 2.5, end], [4.1, 0.4, 0.3], { glow: 0.75 }).build();
}
