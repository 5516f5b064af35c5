/** Boom bap in D minor: heavy swung drums, a sub bass, and jazz chords dulled as if by an old record. */

import { lowPass } from '../../dsp/filters.js';
import { clap, hiHat, kick, snare } from '../../instruments/drums.js';
import { electricPiano, vibraphone } from '../../instruments/keys.js';
import { subBass } from '../../instruments/strings.js';
import { scratch } from '../../instruments/synths.js';
import { whistle } from '../../instruments/winds.js';
import { harmony, hits, melody } from '../notation.js';

const { chords, tones } = harmony(
  'Dm9 *2 | Gm7 | A7 | Dm9 *2 | Gm7 | A7 | Bbmaj7 | Am7 | Gm7 | Dm9 | Bbmaj7 | Am7 | Gm7 | A7',
);

const HOOK = 'a4 . . d5 . . f5 . e5 . d5 . . . a4 .';
const VIBES = `
  ${HOOK} | c5 . . a4 . . . . | bb4 . . d5 . . f5 . g5 . f5 . . . d5 . | e5 . . c#5 . . . . |
  ${HOOK} | c5 . . f5 . . a5 . | g5 . . f5 . . d5 . bb4 . d5 . . . f5 . | e5 . . . | . *8`;
const FLUTE = `
  . *8 |
  a5 - - - - - f5 g5 a5 - - f5 - - d5 - | e5 - - - c5 - . . | f5 - - - - - d5 e5 f5 - - d5 - - bb4 - | a4 - - . |
  a5 - - - - - f5 g5 a5 - - c6 - - a5 - | g5 - - - e5 - . . | f5 - - g5 - - f5 - d5 - - - bb4 - d5 - | c#5 - . .`;

/** @type {import('../band.js').Score} */
export const hipHop = {
  tempo: 90,
  swing: 0.24,
  looseness: 0.004,
  reverb: 1.2,
  tune: ['vibes', 'flute'],
  parts: {
    kick: {
      on: kick({ hertz: 54, ring: 0.09, click: 0.6 }),
      level: -2,
      notes: hits('X......xX.X..... | X.x....o..X..x..'),
    },
    snare: {
      on: snare({ hertz: 180, ring: 0.065 }),
      level: -3,
      wet: 0.18,
      notes: hits('....X.......X... *3 | ....X..o.o..X..o | ....X.......X... *3 | ....X....o..X.xx'),
    },
    clap: { on: clap, level: -11, pan: -0.15, wet: 0.3, notes: hits('. *8 | .X.X *8') },
    hat: { on: hiHat, level: -15, pan: 0.25, notes: hits('X.x.X.xoX.x.X.xo | X.x.X.xoX.xoX.x-') },
    scratch: {
      on: scratch,
      level: -9,
      pan: -0.3,
      wet: 0.15,
      notes: hits('. *3 | ............x-x- | . *3 | ......X-xxX-xxX-'),
    },
    bass: { on: subBass, level: -3, notes: tones('f1', '1-----.11-1--... | 1-1---....5--1-.') },
    keys: {
      on: electricPiano,
      effect: () => lowPass(2400),
      level: -5,
      doubled: true,
      wet: 0.2,
      notes: chords('g3', 'X------x-----... | X-----....x-----', 0.008),
    },
    vibes: { on: vibraphone, level: -4, pan: 0.15, wet: 0.3, echoes: 0.15, notes: melody(VIBES) },
    flute: { on: whistle, level: -4, pan: -0.1, wet: 0.35, echoes: 0.2, notes: melody(FLUTE) },
  },
};
