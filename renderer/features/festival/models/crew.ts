import { Cross, HandHelping, type LucideIcon, Shield, Signpost, Ticket } from 'lucide-react';
import type { BufferGeometry } from 'three';
import type { JobKind } from '#shared/content/crew';
import { Kit, TINT } from '../../../engine/models/kit';
import { PAINT } from '../../../engine/palette';

export const JOB_LOOKS: Record<JobKind, { icon: LucideIcon; colour: string }> = {
  tickets: { icon: Ticket, colour: '#ff9a2e' },
  pit: { icon: Shield, colour: '#ff4d6d' },
  medics: { icon: Cross, colour: '#35e08a' },
  stewards: { icon: HandHelping, colour: '#f4ff3d' },
  diversion: { icon: Signpost, colour: '#4dc3ff' },
};

/** Three in bright vests, under a banner that is tall enough to find them by in a crowd. */
export function teamModel(): BufferGeometry {
  const kit = new Kit();
  for (const [x, z, skin] of [
    [0, 0.5, '#c68a5e'],
    [-0.55, -0.2, '#f2c6a0'],
    [0.55, -0.2, '#8a5a3c'],
  ] as const) {
    kit.box(PAINT.ink, [x, 0, z], [0.36, 0.65, 0.22]).box(TINT, [x, 0.65, z], [0.52, 0.62, 0.32], { glow: 1 });
    kit
      .box(PAINT.white, [x, 0.88, z], [0.54, 0.1, 0.34], { glow: 1 })
      .box(skin, [x, 1.28, z], [0.3, 0.3, 0.3], { glow: 0.6 });
    kit.box(PAINT.white, [x, 1.56, z], [0.36, 0.14, 0.38], { glow: 0.8 });
  }
  kit.rod(PAINT.white, [0, 0, -0.5], [0, 3.6, -0.5], 0.08, { glow: 0.8 });
  kit
    .post(TINT, [0, 3.4, -0.5], [0.02, 0.7, 0.55], 4, { glow: 1 })
    .post(TINT, [0, 4.1, -0.5], [0.55, 0.45, 0.02], 4, { glow: 1 });
  return kit.build();
}
