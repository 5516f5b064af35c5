/** What is always to hand for dressing the grounds, and for guiding the crowd over them. */

import type { BufferGeometry } from 'three';
import type { Colour } from '#shared/content/facility';
import { Kit, TINT } from '../../../engine/models/kit';
import { Site } from '../../../engine/models/site';
import { PAINT } from '../../../engine/palette';

export const DRESSING_COLOURS: Record<Colour, string> = {
  gold: PAINT.sun,
  coral: PAINT.coral,
  rose: PAINT.pink,
  violet: PAINT.violet,
  sky: PAINT.sky,
  mint: '#6fe3b0',
};

/** In leaf, with blossom in its colour. */
export function treeModel(): BufferGeometry {
  const kit = new Kit().rod(PAINT.darkWood, [0, 0, 0], [0, 2.6, 0], 0.45);
  kit.ball('#5fb874', [0, 2, 0], 1.8).ball('#7cc672', [0.7, 3.4, 0.5], 1.15);
  for (let bloom = 0; bloom < 6; bloom++) {
    kit.ball(
      TINT,
      [Math.sin(bloom * 2.4) * 1.35, 3 + 0.35 * bloom, Math.cos(bloom * 2.4) * (1.45 - 0.14 * bloom)],
      0.36,
      { glow: 0.5 },
    );
  }
  return kit.build();
}

/** A tall feather of silk. */
export const flagModel = (): BufferGeometry =>
  new Kit()
    .rod(PAINT.cream, [0, 0, 0], [0, 6.2, 0], 0.1)
    .sheet(
      TINT,
      [
        [0, 2.4, 0],
        [0.75, 3, 0.3],
        [1, 5.2, 0.4],
        [0.6, 6.3, 0.2],
        [0, 6.2, 0],
      ],
      { glow: 0.45 },
    )
    .sheet(
      PAINT.cream,
      [
        [0, 1.9, 0],
        [0.7, 2.55, 0.28],
        [0.75, 2.95, 0.3],
        [0, 2.35, 0],
      ],
      { glow: 0.3 },
    )
    .build();

/** Three paper lanterns on a crook. */
export function lampModel(): BufferGeometry {
  const kit = new Kit()
    .rod(PAINT.darkWood, [0, 0, 0], [0, 3.4, 0], 0.12)
    .rod(PAINT.darkWood, [-0.8, 3.2, 0], [0.8, 3.2, 0], 0.08);
  for (const x of [-0.75, 0.75]) kit.ball(TINT, [x, 2.5, 0], 0.33, { glow: 1, shade: 1.25 });
  return kit.ball(PAINT.bulb, [0, 3.35, 0], 0.3, { glow: 1 }).build();
}

export function benchModel(): BufferGeometry {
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
