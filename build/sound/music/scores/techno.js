/** A minor: four to the floor, open hats off the beat, an acid line and echoing stabs. */

import { clap, crash, hiHat, kick, shaker, sideStick, snare } from '../../instruments/drums.js';
import { subBass } from '../../instruments/strings.js';
import { acid, pad, stab } from '../../instruments/synths.js';
import { harmony, hits, melody } from '../notation.js';

const { chords, tones } = harmony('Am7 *10 | Fmaj7 *2 | Dm7 *2 | Em7 *2');

const CALL = 'e5 . . a4 . . c5 . . . e5 . d5 . . .';
const TUNE = `
  . *4 | ${CALL} | a4 . . . | ${CALL} | g5 . . e5 . . . . |
  ${CALL} | e5 . . a4 . . c5 . . . g5 . e5 . . . |
  f5 . . a4 . . c5 . . . f5 . e5 . . . | f5 . . a4 . . c5 . . . a5 . e5 . . . |
  f5 . . a4 . . d5 . . . f5 . e5 . . . | f5 . . a4 . . d5 . . . a5 . f5 . . . |
  g5 . . b4 . . e5 . . . g5 . e5 . . . | d5 . . b4 . . g4 . . . b4 . d5 . . .`;

/** @type {import('../band.js').Score} */
export const techno = {
  tempo: 130,
  swing: 0.08,
  looseness: 0,
  reverb: 2.2,
  tune: ['lead'],
  parts: {
    kick: {
      on: kick({ hertz: 49, ring: 0.1, click: 0.45 }),
      level: -2,
      notes: hits('XXXX *7 | XX.. | XXXX *7 | X.X.X.Xx'),
    },
    clap: { on: clap, level: -9, wet: 0.35, notes: hits('.X.X') },
    roll: { on: snare({ hertz: 220, ring: 0.04 }), level: -11, wet: 0.3, notes: hits('. *7 | o.o.ooooxxxxXXXX') },
    rim: { on: sideStick, level: -17, pan: -0.5, echoes: 0.3, notes: hits('...x......x..x..') },
    hat: { on: hiHat, level: -13, pan: 0.2, notes: hits('..X-..X-..X-..X-') },
    shaker: { on: shaker, level: -20, pan: -0.3, notes: hits('xooxxooxxooxxoxx') },
    crash: { on: crash, level: -16, wet: 0.4, notes: hits('X | . *7') },
    sub: { on: subBass, level: -8, pump: 0.7, notes: tones('d1', '.1.1.1.1') },
    acid: {
      on: acid,
      level: -4,
      pump: 0.4,
      wet: 0.08,
      echoes: 0.15,
      notes: tones('d2', '1.181.71.181.518 | 1.181.71.1387.51'),
    },
    stabs: {
      on: stab,
      level: -8,
      pan: -0.3,
      wet: 0.4,
      echoes: 0.5,
      notes: chords('g3', '..X......x...... | ..X...x.........'),
    },
    pad: { on: pad, level: -9, doubled: true, wet: 0.4, pump: 0.85, notes: chords('a3', '. *8 | x *8') },
    lead: { on: stab, level: -5, pan: 0.2, wet: 0.35, echoes: 0.35, notes: melody(TUNE) },
  },
};
