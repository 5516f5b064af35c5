/** What is always to hand for dressing the grounds, and for guiding the crowd over them. */

import type { BufferGeometry } from 'three';
import type { Colour } from '#shared/content/facility';
import { BULB, Kit, SIDES, TINT, type Triple } from '../../../engine/models/kit';
import { flutter, sway } from '../../../engine/models/motion';
import { crown } from '../../../engine/models/scenery';
import { Site } from '../../../engine/models/site';
import { stripes } from '../../../engine/models/trimmings';
import { PAINT } from '../../../engine/palette';

export const DRESSING_COLOURS: Record<Colour, string> = {
  gold: PAINT.sun,
  coral: PAINT.coral,
  rose: PAINT.pink,
  violet: PAINT.violet,
  sky: PAINT.sky,
  mint: '#6fe3b0',
};

const TREE_CROWNS: [number, number][] = [
  [2, 1.6],
  [1.5, 2.1],
  [2.2, 1.3],
];

/** In leaf, with blossom in its colour. */
export function treeModel(variant: number): BufferGeometry {
  const [across, up] = TREE_CROWNS[variant];
  const kit = new Kit().post(PAINT.darkWood, [0, 0, 0], [0.26, 2.8, 0.16], 5, { isSmooth: true });
  crown(kit, ['#68b56a', '#86c268', '#55a873'][variant], [0, 3.7, 0], [across, up], 5);
  for (let bloom = 0; bloom < 12; bloom++) {
    const [rise, angle] = [bloom / 12, bloom * 2.4];
    const out = 0.95 * across * Math.sqrt(1 - rise * rise);
    const at: Triple = [Math.sin(angle) * out, 3.7 + up * rise, Math.cos(angle) * out];
    kit.blob(TINT, at, [0.25, 0.22, 0.25], 6, { glow: 0.9, motion: sway(1.5, 0.035) });
  }
  return kit.build();
}

/** How far each kind of flag stands out from its pole, from its foot to its top: a feather, a flame and a banner. */
const FLAG_OUTLINES = [
  [0.1, 0.6, 0.85, 1, 1, 0.8, 0.2],
  [0.2, 1.1, 0.6, 0.95, 0.45, 0.65, 0.05],
  [0.85, 0.85, 0.85, 0.85, 0.85, 0.85, 0.85],
];

/** Tall, and of silk. */
export function flagModel(variant: number): BufferGeometry {
  const kit = new Kit().rod(PAINT.cream, [0, 0, 0], [0, 6.3, 0], 0.1);
  const edge = (share: number): Triple[] =>
    FLAG_OUTLINES[variant].map((out, step) => [out * share, 2.3 + 0.66 * step, 0.35 * out * share]);
  stripes(kit, variant === 2 ? [TINT, PAINT.cream] : [PAINT.cream, TINT, TINT, TINT, TINT, TINT], [edge(0), edge(1)], {
    glow: 0.45,
    motion: flutter(0, 0),
  });
  return kit.build();
}

/** Paper lanterns, on a crossbar or up a crook. */
export function lampModel(variant: number): BufferGeometry {
  const kit = new Kit().rod(PAINT.darkWood, [0, 0, 0], [0, 3.4, 0], 0.12);
  for (const side of SIDES) {
    const y = 3.1 - 0.45 * variant * (side + 1);
    kit.rod(PAINT.darkWood, [0, y, 0], [side * 0.7, y + 0.1, 0], 0.07);
    kit.blob(TINT, [side * 0.65, y - 0.3, 0], [0.27, 0.32, 0.27], 6, { glow: 3, motion: sway(1.5, 0.05) });
  }
  return kit.ball(PAINT.bulb, [0, 3.35, 0], 0.2, BULB).build();
}

/** With a back, or as a bale under a rug. */
export function benchModel(variant: number): BufferGeometry {
  if (variant === 1)
    return new Kit().box('#e2c070', [0, 0, 0], [1.6, 0.42, 0.7]).box(TINT, [0, 0.15, 0], [0.9, 0.3, 0.74]).build();
  const kit = new Kit()
    .box(TINT, [0, 0.4, 0], [1.7, 0.1, 0.55])
    .box(TINT, [0, 0.6, -0.28], [1.7, 0.35, 0.07], { shade: 0.9 });
  for (const x of [-0.7, 0.7])
    kit.box(PAINT.darkWood, [x, 0, 0], [0.12, 0.4, 0.5]).box(PAINT.darkWood, [x, 0.4, -0.33], [0.1, 0.55, 0.07]);
  return kit.build();
}

/** A mat with a chevron that points the way. */
export function oneWayModel(): BufferGeometry {
  const site = new Site().patch('#4a78c9', [0, 0.03, 0], [3.9, 4]);
  for (const side of [-1, 1]) {
    site.sheet(
      PAINT.white,
      [
        [0, 0.05, 1.4],
        [side * 1.4, 0.05, -0.2],
        [side * 1.4, 0.05, -1.2],
        [0, 0.05, 0.4],
      ],
      { glow: 0.7 },
    );
  }
  return site.build();
}

/** A green frame in the fence, with a lit sign. */
export function exitModel(): BufferGeometry {
  const [kit, green] = [new Kit(), '#25a865'];
  for (const x of [-2, 2]) kit.box(green, [x, 0, 0], [0.35, 3, 0.35], { glow: 0.4 });
  kit
    .box(green, [0, 3, 0], [4.35, 0.8, 0.3], { glow: 1 })
    .box(PAINT.white, [-0.3, 3.3, 0], [1.4, 0.2, 0.34], { glow: 1 });
  return kit.post(PAINT.white, [0.6, 3.15, 0], [0.32, 0.5, 0], 4, { glow: 1, turn: [0, 0, -Math.PI / 2] }).build();
}
