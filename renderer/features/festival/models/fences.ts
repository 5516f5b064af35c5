import type { BufferGeometry } from 'three';
import { BULB, Kit, SIDES, TINT } from '../../../engine/models/kit';
import { bulbs, bunting, pennant } from '../../../engine/models/trimmings';
import { PAINT } from '../../../engine/palette';

/** Half a tile of picket fence, from its middle to the edge that it faces. A coarse one is a plain board. */
export function fenceArmModel(isFine: boolean): BufferGeometry {
  if (!isFine)
    return new Kit()
      .sheet(TINT, [
        [0, 0.1, 0.08],
        [0, 0.1, 1],
        [0, 1.3, 1],
        [0, 1.3, 0.08],
      ])
      .build();
  const kit = new Kit().rod(PAINT.cream, [0, 0.95, 0], [0, 0.95, 1], 0.13);
  for (const z of [0.25, 0.75]) {
    const [near, far] = [z - 0.21, z + 0.21];
    kit.sheet(TINT, [
      [0, 0, near],
      [0, 0, far],
      [0, 1.25, far],
      [0, 1.45, z],
      [0, 1.25, near],
    ]);
  }
  return kit.build();
}

/** For wide paving, which has no verge for a lantern: a mast with strings of bulbs out to the next. */
export function festoonModel(spanMetres: number): BufferGeometry {
  const kit = new Kit();
  pennant(kit, TINT, [0, 0, 0], 5.6);
  for (const side of SIDES) {
    bulbs(kit, [side * 0.5, 4.7, 0], [(side * spanMetres) / 2, 3.8, 0], 0.25, 7);
    bunting(kit, [0, 4.7, 0], [0, 3.8, (side * spanMetres) / 2], 0.25, 10);
  }
  return kit.build();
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
    .post(PAINT.bulb, [0, 2.5, 0], [0.14, 0.42, 0.22], 5, BULB)
    .post(TINT, [0, 2.92, 0], [0.32, 0.2, 0.02], 5, { glow: 0.4 })
    .build();
}

/** Steel crush barrier, under a yellow rail that runs on into the next. Only a free end has a post. */
function panelsModel(panels: number, joins: boolean[]): BufferGeometry {
  const kit = new Kit()
    .box('#8f97ab', [0, 0, 0], [panels, 0.05, 1.1])
    .box(PAINT.sun, [0, 1.22, 0], [panels, 0.16, 0.24], { glow: 0.5 });
  for (let panel = 0; panel < panels; panel++) {
    const x = panel - (panels - 1) / 2;
    kit
      .box(PAINT.steel, [x, 0.12, 0], [0.88, 1.1, 0.08], { glow: 0.1 })
      .rod(PAINT.slate, [x, 1, -0.05], [x, 0, -0.52], 0.09);
  }
  SIDES.forEach(
    (side, index) => joins[index] || kit.box(PAINT.slate, [side * (panels / 2 - 0.1), 0, 0], [0.24, 1.5, 0.3]),
  );
  return kit.build();
}

export const barrierModel = (_variant: number, joins: boolean[]): BufferGeometry => panelsModel(6, joins);

/** One tile of a barrier line. It is stretched, so as to meet its neighbours on a diagonal too. */
export const linkModel = (): BufferGeometry => panelsModel(2, [true, true]).scale(1.3, 1, 1);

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
