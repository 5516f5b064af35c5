/** Where each of the twelve festivals lies on the map, and its picture, which is drawn in a box of `PICTURE`'s size. */

import type { ReactNode } from 'react';
import { Cactus, Fans, Flag, House, Pine, Stage, Tower, Tree } from './figures';
import { INKS } from './inks';

export const PICTURE = { width: 100, height: 64 } as const;

/** `x` and `y` are the middle of the picture's foot, in the map's units. */
export interface Stop {
  x: number;
  y: number;
  picture: ReactNode;
}

const village = (
  <>
    <path d="M42 52v-28h14v28z" fill={INKS.paper} />
    <path d="M40 25l9-22 9 22z" fill={INKS.slate} />
    <circle cx={49} cy={32} r={3.2} fill={INKS.gold} />
    <Tree x={12} y={52} size={1.2} />
    <House x={28} y={58} roof={INKS.coral} size={1.15} />
    <House x={70} y={56} roof={INKS.dune} size={1.2} />
    <Tree x={89} y={59} />
    <Flag x={50} y={62} colour={INKS.rose} />
  </>
);

const city = (
  <>
    <Tower x={16} y={57} floors={3} colour={INKS.teal} />
    <Tower x={33} y={52} floors={5} colour={INKS.slate} />
    <Tower x={50} y={48} floors={4} colour={INKS.coral} />
    <Tower x={67} y={52} floors={5} colour={INKS.violet} />
    <Tower x={84} y={57} floors={2} colour={INKS.dune} />
    <ellipse cx={50} cy={56} rx={30} ry={8} fill={INKS.stone} />
    <Fans x={30} y={60} count={9} />
  </>
);

const island = (
  <>
    <path d="M20 56l3-36h10l3 36z" fill={INKS.paper} />
    <path d="M22.3 28h11.4l.7 8h-12.8zM21 44h14l.6 7h-15.2z" fill={INKS.coral} />
    <path d="M23 20v-7h10v7z" fill={INKS.gold} />
    <path d="M21 13l7-7 7 7z" fill={INKS.ink} />
    <Stage x={58} y={57} roof={INKS.teal} />
    <Tree x={83} y={56} size={0.9} />
  </>
);

const beach = (
  <>
    <path d="M22 58q-3-18 4-34" fill="none" stroke={INKS.wood} strokeWidth={3.5} strokeLinecap="round" />
    <path
      d="M26 24q-14-10-21 4 10-5 21-4-8-16-15-13 8 4 15 13 3-17 15-13-9 4-15 13 15-7 20 6-9-6-20-6z"
      fill={INKS.leaf}
    />
    <path d="M55 60l3-22" stroke={INKS.ink} strokeWidth={1.4} />
    <path d="M41 40q18-22 34 4z" fill={INKS.coral} />
    <path d="M52 41q4-10 7-10t5 12z" fill={INKS.paper} />
    <path d="M62 60l6-6h16l-5 6z" fill={INKS.violet} />
    <circle cx={86} cy={18} r={8} fill={INKS.gold} />
    <circle cx={40} cy={57} r={4} fill={INKS.rose} />
  </>
);

const hillside = (
  <>
    <path d="M0 60q10-50 34-46 16 6 32-4 26-2 34 50z" fill={INKS.hill} />
    <path
      d="M14 54q36-58 72 0M23 57q27-42 54 0"
      fill="none"
      stroke={INKS.meadow}
      strokeWidth={4}
      strokeLinecap="round"
    />
    <Fans x={35} y={28} count={7} />
    <Stage x={50} y={62} roof={INKS.rose} size={0.95} />
  </>
);

const farm = (
  <>
    <path d="M62 58v-28a8 8 0 0 1 16 0v28z" fill={INKS.stone} />
    <path d="M26 60v-22l7-10 12-5 12 5 7 10v22z" fill={INKS.coral} />
    <path d="M37 59v-16h16v16zM37 43l16 16M53 43l-16 16" fill="none" stroke={INKS.paper} strokeWidth={1.8} />
    <path d="M8 18a6 6 0 0 1 3-11 9 9 0 0 1 17 0 6 6 0 0 1 2 11z" fill={INKS.slate} />
    <path d="M11 22l-2 6M18 22l-3 10M25 22l-2 6" stroke={INKS.sea} strokeWidth={2} strokeLinecap="round" />
    <circle cx={88} cy={55} r={6} fill={INKS.dune} />
    <circle cx={88} cy={55} r={2.5} fill={INKS.wheat} />
  </>
);

const desert = (
  <>
    <circle cx={68} cy={18} r={13} fill={INKS.coral} />
    <path d="M4 56l8-26h18l4 10h8l6 16z" fill="#cf8a52" />
    <path d="M36 60l20-28 20 28z" fill={INKS.paper} />
    <path d="M50 60l6-28 6 28z" fill={INKS.violet} />
    <Cactus x={87} y={59} size={1.2} />
  </>
);

const forest = (
  <>
    <Pine x={12} y={46} size={1.3} />
    <Pine x={33} y={38} size={1.3} />
    <Pine x={68} y={38} size={1.3} />
    <Pine x={89} y={46} size={1.3} />
    <Stage x={24} y={62} roof={INKS.rose} size={0.9} />
    <Stage x={76} y={62} roof={INKS.gold} size={0.9} />
    <Pine x={50} y={60} size={1.7} />
  </>
);

const stadium = (
  <>
    <path d="M12 40v-28M88 40v-28" stroke={INKS.slate} strokeWidth={2} />
    <path d="M6 7h12v7h-12zM82 7h12v7h-12z" fill={INKS.gold} />
    <path d="M12 34v13c0 20 76 20 76 0v-13z" fill={INKS.slate} />
    <ellipse cx={50} cy={34} rx={38} ry={15} fill={INKS.paper} />
    <ellipse cx={50} cy={35} rx={32} ry={11.5} fill={INKS.coral} />
    <ellipse cx={50} cy={38} rx={21} ry={7} fill={INKS.leaf} />
    <path d="M25 59v-7h6v8.5zM47 62v-8h6v8zM69 60.5v-8.5h6v7z" fill={INKS.ink} />
  </>
);

const parade = (
  <>
    <House x={16} y={42} roof={INKS.teal} size={1.1} />
    <House x={42} y={36} roof={INKS.coral} size={1.1} />
    <House x={86} y={40} roof={INKS.violet} size={1.1} />
    <path d="M60 42l-3-24M68 42l3-28" stroke={INKS.ink} strokeWidth={0.8} />
    <circle cx={57} cy={14} r={5} fill={INKS.gold} />
    <circle cx={71} cy={10} r={5} fill={INKS.coral} />
    <Stage x={64} y={57} roof={INKS.rose} />
    <path d="M82 57v-11h7l4 6v5z" fill={INKS.gold} />
    {[54, 72, 87].map((x) => (
      <circle key={x} cx={x} cy={59} r={3.4} fill={INKS.ink} />
    ))}
    <Fans x={8} y={61} count={8} />
  </>
);

const park = (
  <>
    <Tree x={14} y={52} size={1.5} colour={INKS.rose} />
    <Tree x={86} y={50} size={1.6} />
    <path d="M36 52v-20M45 52v-20M55 52v-20M64 52v-20" stroke={INKS.paper} strokeWidth={2.4} />
    <path d="M30 33q14-4 20-16 6 12 20 16z" fill={INKS.teal} />
    <path d="M32 55v-5h36v5z" fill={INKS.paper} />
    <Flag x={50} y={19} colour={INKS.coral} size={0.9} />
    <Fans x={17} y={63} count={14} />
  </>
);

const airfield = (
  <>
    <path d="M0 63l12-16h88l-12 16z" fill={INKS.slate} />
    <path d="M12 55h78" stroke={INKS.paper} strokeWidth={1.6} strokeDasharray="7 5" />
    <path d="M12 47a18 20 0 0 1 36 0z" fill={INKS.stone} />
    <path d="M22 47v-11h16v11z" fill={INKS.ink} />
    <path d="M80 47v-20h7v20z" fill={INKS.paper} />
    <path d="M77 28l-2-8h17l-2 8z" fill={INKS.teal} />
    <path d="M36 22l-5-8 4-1 6 5 8-3-7-9 5-1 11 7 9-3q7 0 2 5l-11 4-3 12-5 1v-10z" fill={INKS.paper} />
    <Flag x={62} y={47} colour={INKS.coral} />
  </>
);

/** In the Tour's order. No two are closer than a name is wide, and a picture and its name are tall. */
export const STOPS: readonly Stop[] = [
  { x: 190, y: 110, picture: village },
  { x: 195, y: 262, picture: city },
  { x: 82, y: 420, picture: island },
  { x: 290, y: 432, picture: beach },
  { x: 362, y: 275, picture: hillside },
  { x: 362, y: 105, picture: farm },
  { x: 535, y: 98, picture: desert },
  { x: 528, y: 258, picture: forest },
  { x: 485, y: 420, picture: stadium },
  { x: 665, y: 425, picture: parade },
  { x: 695, y: 272, picture: park },
  { x: 700, y: 118, picture: airfield },
];
