import { Cross, HandHelping, type LucideIcon, Shield, Signpost, Ticket } from 'lucide-react';
import type { BufferGeometry } from 'three';
import type { JobKind } from '#shared/content/crew';
import { FACE_FRONT, Kit, SIDES, TINT, type Triple } from '../../../engine/models/kit';
import { PAINT } from '../../../engine/palette';

const SIGN_METRES = 3.9;
const BRIGHT = { glow: 1.1 };

interface JobLook {
  icon: LucideIcon;
  colour: string;
  /** What its pole carries. Each job has a shape of its own, so that none is known by colour alone. */
  sign(kit: Kit): void;
}

/** A slab on the pole, by its middle. */
function slab(kit: Kit, colour: string, [x, y]: number[], [width, height, depth]: Triple, roll = 0): void {
  kit.box(colour, [x, SIGN_METRES + y - height / 2, -0.5], [width, height, depth], { ...BRIGHT, turn: [0, 0, roll] });
}

export const JOB_LOOKS: Record<JobKind, JobLook> = {
  tickets: {
    icon: Ticket,
    colour: '#ff9a2e',
    sign(kit) {
      slab(kit, TINT, [0, 0], [1.4, 0.75, 0.14]);
      slab(kit, PAINT.white, [0.3, 0], [0.1, 0.6, 0.18]);
    },
  },
  pit: {
    icon: Shield,
    colour: '#ff4d6d',
    sign(kit) {
      slab(kit, TINT, [0, 0.2], [1, 0.65, 0.14]);
      slab(kit, TINT, [0, -0.12], [0.7, 0.7, 0.14], Math.PI / 4);
    },
  },
  medics: {
    icon: Cross,
    colour: '#35e08a',
    sign: (kit) => [0, Math.PI / 2].forEach((roll) => slab(kit, TINT, [0, 0], [1.25, 0.42, 0.3], roll)),
  },
  stewards: {
    icon: HandHelping,
    colour: '#f4ff3d',
    sign: (kit) =>
      kit.post(TINT, [0, SIGN_METRES - 0.08, -0.5], [0.58, 0.16, 0.58], 12, { ...BRIGHT, turn: FACE_FRONT }),
  },
  diversion: {
    icon: Signpost,
    colour: '#4dc3ff',
    sign(kit) {
      slab(kit, TINT, [-0.1, 0], [1.3, 0.3, 0.14]);
      for (const side of SIDES) slab(kit, TINT, [0.4, side * 0.22], [0.8, 0.26, 0.14], -side * 0.75);
    },
  },
};

/** Someone in a bright vest. One who kneels is `crouch` lower. */
function member(kit: Kit, [x, z]: number[], skin: string, crouch = 0): void {
  const [round, hip] = [{ isSmooth: true, glow: 0.9 }, 0.65 - crouch];
  kit.post(PAINT.slate, [x, 0, z], [0.17, hip, 0.21], 6, round).post(TINT, [x, hip, z], [0.26, 0.62, 0.22], 7, round);
  for (const side of SIDES)
    kit.rod(skin, [x + side * 0.24, hip + 0.58, z], [x + side * 0.33, hip + 0.08, z + 0.1 + crouch], 0.13, {
      glow: 0.6,
    });
  kit.post(PAINT.white, [x, hip + 0.24, z], [0.26, 0.09, 0.255], 7, { glow: 1.6 });
  kit
    .blob(skin, [x, hip + 0.8, z], [0.19, 0.2, 0.19], 6, { glow: 0.6 })
    .blob(PAINT.white, [x, hip + 0.92, z], [0.21, 0.13, 0.22], 6, round);
}

/** Three, under a sign that is tall enough to find them by. With someone who is down, two kneel and one holds a stretcher. */
export function teamModel(job: JobKind, isKneeling: boolean, hasSign = true): BufferGeometry {
  const kit = new Kit();
  if (hasSign) JOB_LOOKS[job].sign(kit.rod(PAINT.white, [0, 0, -0.5], [0, SIGN_METRES, -0.5], 0.08, { glow: 0.8 }));
  member(kit, isKneeling ? [0.3, -0.75] : [0, 0.5], '#c68a5e');
  member(kit, [-0.6, isKneeling ? 0.5 : -0.2], '#f2c6a0', isKneeling ? 0.42 : 0);
  member(kit, [0.6, isKneeling ? 0.6 : -0.2], '#8a5a3c', isKneeling ? 0.42 : 0);
  if (isKneeling) kit.box('#ff9a4d', [1.2, 0.1, 0.3], [0.55, 0.08, 1.9], { glow: 0.6 });
  return kit.build();
}
