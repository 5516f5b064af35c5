/** The land that the Tour crosses, with the road from stop to stop. */

import { Cactus, Hill, Pine, Tree, Wave } from './figures';
import { INKS } from './inks';

export const MAP = { width: 800, height: 520 } as const;

const MAINLAND = `M128 62q30-44 110-36t130-6 140 2 140-2 122 40q24 50 6 120t4 130-14 130-90 52-130-8-130 6-120 2-78-46
  q-10-40-36-70t-56-70 4-110-2-134z`;
const ISLAND = 'M20 420q-2-46 44-50t76 26 -2 72-76 16-42-64z';
const DESERT = 'M452 30q60-14 160 0 22 50 4 100t-90 34-78-50 4-84z';
const WOODS = 'M452 215q40-34 110-24t52 70-40 66-112-10-10-102z';
const SANDS = 'M205 420q50-34 130-22t62 92q-60 14-110 6t-82-76z';
const RIVER = 'M452 170q-22 40-10 90t-22 100-8 140';
const BRIDGE = 'M136 398l52-30';
const ROAD = `M190 110C130 160 250 190 195 262S215 350 188 368L136 398 82 420M136 398l52-30C230 360 240 425 290 432
  S420 350 362 275 300 150 362 105 480 70 535 98 590 200 528 258 440 370 485 420 610 450 665 425 750 330 695 272
  650 170 700 118`;

type Spots = readonly (readonly [x: number, y: number])[];
// prettier-ignore
const [WAVES, PINES, TREES, HILLS, CACTI]: Spots[] = [
  [[50, 60], [80, 130], [36, 200], [70, 280], [30, 330], [175, 470], [200, 505], [130, 508], [775, 505]],
  [[470, 232], [462, 268], [590, 226], [600, 262], [606, 300], [500, 196], [560, 194], [575, 335], [472, 330]],
  [[270, 70], [285, 86], [150, 190], [262, 200], [630, 345], [755, 360], [745, 205], [575, 385], [580, 470], [735, 460]],
  [[300, 225], [405, 200], [285, 335], [345, 360]],
  [[470, 70], [598, 62], [596, 150]],
];

export function Country() {
  return (
    <svg className="country" viewBox={`0 0 ${MAP.width} ${MAP.height}`} aria-hidden>
      <g strokeLinejoin="round" strokeLinecap="round">
        <path d={MAINLAND + ISLAND} fill="none" stroke={INKS.shallows} strokeWidth={34} />
        <path d={MAINLAND + ISLAND} fill={INKS.grass} stroke={INKS.sand} strokeWidth={11} />
        <path d={SANDS} fill={INKS.sand} />
        <path d={DESERT} fill={INKS.wheat} />
        <path d={WOODS} fill={INKS.hill} />
        <ellipse cx={190} cy={105} rx={58} ry={42} fill={INKS.meadow} />
        <ellipse cx={700} cy={110} rx={66} ry={52} fill={INKS.meadow} />
        <ellipse cx={640} cy={212} rx={22} ry={10} fill={INKS.shallows} />
        <path d="M305 52l110-8M305 64l112-8M305 76l114-8M305 88l116-8" stroke={INKS.wheat} strokeWidth={7} />
        <path d={RIVER} fill="none" stroke={INKS.shallows} strokeWidth={7} />
        <path d={BRIDGE} stroke={INKS.wood} strokeWidth={13} strokeLinecap="butt" />
        <path d={ROAD} fill="none" stroke={INKS.paper} strokeWidth={7} />
        <path d={ROAD} fill="none" stroke={INKS.coral} strokeWidth={2.5} strokeDasharray="1 8" />
      </g>
      {(
        [
          [Wave, WAVES],
          [Hill, HILLS],
          [Pine, PINES],
          [Tree, TREES],
          [Cactus, CACTI],
        ] as const
      ).map(([Figure, spots]) => spots.map(([x, y]) => <Figure key={`${x} ${y}`} x={x} y={y} />))}
    </svg>
  );
}
