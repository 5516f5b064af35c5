import type { BufferGeometry } from 'three';
import { Kit, TINT } from '../../../engine/models/kit';
import { bulbs, pennant } from '../../../engine/models/trimmings';
import { PAINT } from '../../../engine/palette';

/** Half a tile of fence, from its middle to the edge that it faces. */
export function fenceArmModel(): BufferGeometry {
  return new Kit()
    .sheet(TINT, [
      [0, 0.2, 0],
      [0, 0.2, 1],
      [0, 1.35, 1],
      [0, 1.35, 0],
    ])
    .rod(PAINT.cream, [0, 1.4, 0], [0, 1.4, 1], 0.14)
    .build();
}

export const fencePostModel = (): BufferGeometry =>
  new Kit().post(PAINT.cream, [0, 0, 0], [0.16, 1.65, 0.14], 4).build();

/** A flagpole that carries string lights to the fence on either side. */
export function flagpoleModel(): BufferGeometry {
  const kit = new Kit();
  pennant(kit, TINT, [0, 0, 0], 4.6);
  for (const side of [-1, 1]) bulbs(kit, [0, 3.5, side * 0.3], [0, 1.7, side * 5], 0.5, 6);
  return kit.build();
}

export function lanternModel(): BufferGeometry {
  return new Kit()
    .rod(PAINT.darkWood, [0, 0, 0], [0, 2.6, 0], 0.1)
    .post(PAINT.bulb, [0, 2.5, 0], [0.16, 0.42, 0.24], 5, { glow: 1 })
    .post(TINT, [0, 2.92, 0], [0.32, 0.2, 0.02], 5, { glow: 0.4 })
    .build();
}

/** Three tiles of steel crush barrier, on a plate with a hazard edge. */
function panelsModel(panels: number): BufferGeometry {
  const kit = new Kit();
  kit.box('#8f97ab', [0, 0, 0], [panels, 0.05, 1.3]);
  for (let panel = 0; panel < panels; panel++) {
    const x = panel - (panels - 1) / 2;
    kit.box(PAINT.steel, [x, 0.15, 0], [0.86, 1.1, 0.1], { glow: 0.4 });
    kit.box(panel % 2 === 0 ? PAINT.sun : PAINT.ink, [x, 1.25, 0], [1, 0.3, 0.34], { glow: 0.9 });
    kit.rod(PAINT.slate, [x, 1, -0.05], [x, 0, -0.62], 0.09);
  }
  return kit.build();
}

export const barrierModel = (): BufferGeometry => panelsModel(6);

/** One tile of a barrier line. It is stretched, so as to meet its neighbours on a diagonal too. */
export const linkModel = (): BufferGeometry => panelsModel(2).scale(1.3, 1, 1);

/** Marks where someone died: a candle in a ring of white flowers, tall enough to show over a crowd. */
export function memorialModel(): BufferGeometry {
  const kit = new Kit().post(PAINT.white, [0, 0, 0], [0.14, 2.1, 0.14], 6, { glow: 0.9 });
  for (let flower = 0; flower < 6; flower++)
    kit.ball(PAINT.white, [Math.sin(flower * 1.05) * 0.4, 0, Math.cos(flower * 1.05) * 0.4], 0.13, { glow: 0.7 });
  return kit.post(PAINT.sun, [0, 2.15, 0], [0.13, 0.42, 0], 5, { glow: 1 }).build();
}

/** Shuts a gate while the gates are held. */
export function boomModel(): BufferGeometry {
  const kit = new Kit();
  for (let stripe = 0; stripe < 8; stripe++) {
    for (const y of [0.6, 1.4, 2.2]) {
      kit.box(stripe % 2 === 0 ? PAINT.coral : PAINT.white, [stripe * 0.5 - 1.75, y, 0.5], [0.5, 0.3, 0.16], {
        glow: 0.8,
      });
    }
  }
  return kit.build();
}
