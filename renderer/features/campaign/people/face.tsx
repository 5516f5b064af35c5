/** A resident's portrait. It is drawn on a square 64 across, whose origin is the middle of the head. */

import { type LifeStage, type Resident, stageAt } from '#shared/town/people';
import { oneOf } from '../../../engine/palette';
import { type Looks, looksOf, mixed } from './looks';

const INK = '#2a1f2b';

const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius},${y}a${radius},${radius},0,1,0,${2 * radius},0a${radius},${radius},0,1,0,${-2 * radius},0z`;
const CROWN = 'M-16 2C-21-27 21-27 16 2z';

/** The hair behind the head: cropped twice over, bobbed, long, in a bun, in curls, in bunches and tousled. */
const STYLES = [
  CROWN,
  'M-16 0-16-17Q0-25 16-17L16 0z',
  'M-19 13C-25-31 25-31 19 13Q0 18-19 13z',
  'M-19 26C-26-35 26-35 19 26z',
  CROWN + disc(0, -22, 6),
  [-2, -1.35, -0.68, 0, 0.68, 1.35, 2].map((turn) => disc(15 * Math.sin(turn), -4 - 14 * Math.cos(turn), 7.5)).join(''),
  CROWN + disc(-18, 9, 5.5) + disc(18, 9, 5.5),
  'M-16 2-20-11-16-12-16-20-10-19-6-25-1-21 5-25 8-20 15-21 15-14 20-12 16 2z',
];

/** The hair over the brow: swept to either side, parted, cut straight, and brushed back. */
const FRINGES = [
  'M-15.5 0C-19-24 19-24 15.5 0Q13-8 8-11Q-2-4-13-6z',
  'M15.5 0C19-24-19-24-15.5 0Q-13-8-8-11Q2-4 13-6z',
  'M-15.5 2C-19-25 19-25 15.5 2Q12-8 0-13Q-12-8-15.5 2z',
  'M-15.5 0C-19-24 19-24 15.5 0L13-7Q0-9-13-7z',
  'M-15.5 0C-19-24 19-24 15.5 0L12-10Q0-15-12-10z',
];
const BABY_CURL = 'M-5-15Q-5-23 4-22Q0-19 5-15Q0-12-5-15z';

const MOUTHS = { glad: 'M-5 9Q0 16 5 9z', calm: 'M-4.5 10Q0 13.5 4.5 10', low: 'M-3.5 11.5Q0 9.5 3.5 11.5' };
const NOSES = ['M-1.8 5.5Q0 7.2 1.8 5.5', 'M.5 1 2.3 5.8-.5 6.3', 'M-2.8 5Q0 8 2.8 5'];

/** How large the head is at each stage of life, how far down the picture it sits, and how large its eyes are. */
const BUILDS: Record<LifeStage, { scale: number; drop: number; eye: number }> = {
  child: { scale: 0.95, drop: 6, eye: 2.3 },
  student: { scale: 1, drop: 2.5, eye: 2 },
  worker: { scale: 1.08, drop: 0, eye: 1.7 },
  retiree: { scale: 1.06, drop: 1.5, eye: 1.5 },
};
const SHOWS_AT = { hairAge: 2, linesAge: 45, exhaustion: 0.75 };

type Mood = keyof typeof MOUTHS;

function moodOf({ age, isIll, exhaustion, wish }: Resident): Mood {
  if (isIll || exhaustion >= SHOWS_AT.exhaustion) return 'low';
  return wish?.isGranted && stageAt(age) !== 'child' ? 'glad' : 'calm';
}

function Features({ resident: { age, isIll }, looks, mood }: { resident: Resident; looks: Looks; mood: Mood }) {
  const stage = stageAt(age);
  const [x, isWeary] = [5.4 + 1.4 * looks.eyeGap, mood === 'low'];
  const crease = mixed(looks.skin, INK, 0.35);
  return (
    <g fill="none" strokeWidth={1.2} strokeLinecap="round" strokeLinejoin="round">
      {[1, -1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`}>
          <path d={disc(9.5, 6.5, 2.8)} fill={isIll ? '#7fb069' : '#f2695c'} opacity={0.22} />
          <path d={disc(x, 0.5, BUILDS[stage].eye + 0.65)} fill="#fff" opacity={0.6} />
          <path d={disc(x, 0.5, BUILDS[stage].eye)} fill={INK} />
          <path
            d={`M${x - 2.4}-4.2q2.4${isWeary ? ' 0 4.8 1.2' : '-1.6 4.8 0'}`}
            stroke={mixed(looks.hair, INK, 0.3)}
          />
          {looks.hasFreckles && <path d="M7 5.5h0m2.5 1h0m1.5-1.8h0" stroke={crease} />}
          {(isWeary || stage === 'retiree') && <path d={`M${x - 2} 4q2 1.2 4 0`} stroke={crease} strokeWidth={0.7} />}
          {age >= SHOWS_AT.linesAge && <path d="M5 6.5q2.5 2 2.5 5" stroke={crease} strokeWidth={0.7} />}
          {looks.hasGlasses && (
            <path d={`${disc(x, 0.5, 4.4)}M0 0H${x - 4.4}M${x + 4.4} 0 15-1`} stroke={INK} strokeWidth={1} />
          )}
        </g>
      ))}
      {stage === 'retiree' && <path d="M-5-7.5q5-1.5 10 0" stroke={crease} strokeWidth={0.7} />}
      <path d={oneOf(NOSES, stage === 'child' ? 0 : looks.nose)} stroke={crease} />
      <path d={MOUTHS[mood]} stroke="#4d1c26" fill={mood === 'glad' ? '#fff' : 'none'} />
    </g>
  );
}

/** It is as large as `--face` says. Someone who has died is drawn in grey. */
export function Face({ resident, isDeparted = false }: { resident: Resident; isDeparted?: boolean }) {
  const [looks, stage] = [looksOf(resident), stageAt(resident.age)];
  const [{ skin, hair, shirt, backdrop }, { scale, drop }] = [looks, BUILDS[stage]];
  const hasHair = resident.age >= SHOWS_AT.hairAge;
  const [chin, jaw] = stage === 'child' ? [16, 12] : [stage === 'student' ? 17 : 18.5, 6 + 7 * looks.jaw];
  return (
    <svg className={isDeparted ? 'face departed' : 'face'} viewBox="-32 -31 64 64" aria-hidden>
      <path d="M-32-31h64v64h-64z" fill={backdrop} />
      <g transform={`translate(0 ${drop}) scale(${scale})`}>
        {hasHair && <path d={oneOf(STYLES, looks.style)} fill={hair} />}
        <path d="M-24 36Q-24 20 0 20T24 36z" fill={shirt} />
        <path d="M-5.5 12v9q5.5 6 11 0v-9z" fill={mixed(skin, INK, 0.14)} />
        <path d={disc(-15, 2.5, 3) + disc(15, 2.5, 3)} fill={mixed(skin, INK, 0.07)} />
        <path d={`M-15 0C-16-23 16-23 15 0C15 11 ${jaw} ${chin} 0 ${chin}S-15 11-15 0z`} fill={skin} />
        <Features resident={resident} looks={looks} mood={isDeparted ? 'calm' : moodOf(resident)} />
        <path d={hasHair ? oneOf(FRINGES, looks.fringe) : BABY_CURL} fill={hair} />
      </g>
    </svg>
  );
}
