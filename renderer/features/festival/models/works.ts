/** The pieces of bridges, railways, walls, terraces and tunnels. Each is a tile long, and runs the way that it faces. */

import type { BufferGeometry } from 'three';
import { BULB, SIDES, TINT, type Triple } from '../../../engine/models/kit';
import { Site } from '../../../engine/models/site';
import { PAINT } from '../../../engine/palette';

const CONCRETE = '#d9d9e2';

export function deckModel(): BufferGeometry {
  const site = new Site().patch(TINT, [0, 0.02, 0], [2, 2], { shade: 0.75 });
  for (let plank = 0; plank < 3; plank++)
    site.patch(TINT, [0, 0.04, (plank - 1) * 0.667], [2, 0.6], { shade: 1 + 0.04 * plank });
  return site.build();
}

/** Along the edge that it faces. Every few tiles one stands on a pier, and carries a lamp. */
export function railingModel(hasPier: boolean): BufferGeometry {
  const site = new Site()
    .box(TINT, [0, 0, 1.05], [2, 0.3, 0.35], { shade: 0.8 })
    .box(PAINT.cream, [0, 1.1, 1.05], [2, 0.14, 0.18]);
  for (const side of SIDES) site.rod(PAINT.cream, [-side, 0.3, 1.05], [side, 1.1, 1.05], 0.1);
  site.box(PAINT.cream, [1, 0, 1.05], [0.18, 1.3, 0.2]);
  if (!hasPier) return site.build();
  return site
    .post(TINT, [0, 0, 1.5], [0.75, 1, 0.6], 6, { shade: 0.9 })
    .rod(PAINT.ink, [0, 1, 1.5], [0, 3.4, 1.5], 0.14)
    .ball(PAINT.bulb, [0, 3.3, 1.5], 0.26, BULB)
    .build();
}

export const ballastModel = (): BufferGeometry => new Site().patch('#a9a09c', [0, 0.02, 0], [2, 2]).build();

export function trackModel(): BufferGeometry {
  const site = new Site();
  for (const z of [-0.5, 0.5]) site.patch('#6f5340', [0, 0.06, z], [2.2, 0.42]);
  for (const side of SIDES) site.box('#e4e8f2', [side * 0.72, 0.06, 0], [0.16, 0.14, 2]);
  return site.build();
}

/** A dash on the centre line of a road. */
export const dashModel = (): BufferGeometry =>
  new Site().patch('#fffaea', [0, 0.012, 0], [0.26, 2.2], { glow: 0.15 }).build();

/** It fills its tile, and is low enough to see over. */
export const wallModel = (): BufferGeometry =>
  new Site()
    .box(TINT, [0, 0, 0], [2, 1.25, 2], { shade: 0.88 })
    .box(TINT, [0, 1.25, 0], [1.92, 0.16, 1.92], { shade: 1.04 })
    .build();

/** Two steps that look downhill, each with a row of seats unless it is an aisle. People walk over them, so they are low. */
export function terraceModel(hasSeats: boolean, isFine: boolean): BufferGeometry {
  const site = new Site();
  for (const z of [-0.5, 0.5]) {
    const corner = (x: number, y: number, ahead: number): Triple => [x, y, z + ahead];
    site
      .face(CONCRETE, [corner(-1, 0.2, 0.5), corner(1, 0.2, 0.5), corner(1, 0.02, -0.5), corner(-1, 0.02, -0.5)])
      .panel(CONCRETE, [0, 0, z + 0.5], [2, 0.2], { shade: 0.65 });
    if (!hasSeats) site.patch(PAINT.sun, [0, 0.21, z + 0.42], [2, 0.14], { glow: 0.3 });
    else if (!isFine) site.patch(TINT, [0, 0.3, z], [1.86, 0.5]);
    else
      for (const x of [-0.66, 0, 0.66])
        site
          .patch(TINT, [x, 0.3, z + 0.05], [0.54, 0.42])
          .box(TINT, [x, 0.1, z - 0.2], [0.54, 0.45, 0.08], { shade: 0.88 });
  }
  return site.build();
}

/** One rib of an open vault, so that the crowd beneath stays in sight. A portal is the heavier one at each end. */
export function ribModel(spanMetres: number, isPortal: boolean): BufferGeometry {
  const [site, steps] = [new Site(), 6];
  const at = (step: number, z = 0): Triple => {
    const angle = (Math.PI * step) / steps;
    return [(-Math.cos(angle) * spanMetres) / 2, 2.3 + Math.sin(angle) * Math.min(1.8, 0.25 * spanMetres), z];
  };
  const [colour, thickness] = isPortal ? [TINT, 0.7] : [PAINT.white, 0.15];
  for (let step = 0; step < steps; step++)
    site.rod(colour, at(step), at(step + 1), thickness, { glow: 0.3, isSmooth: isPortal });
  for (const side of SIDES) site.box(colour, [(side * spanMetres) / 2, 0, 0], [thickness, 2.4, thickness]);
  for (const step of [0, 2, 4, 6]) site.rod(TINT, at(step, -1), at(step, 1), 0.15);
  return site.ball(PAINT.bulb, [0, at(steps / 2)[1] - 0.35, 0], 0.15, BULB).build();
}
