/** C major: claps, syncopated synth chords and a chorus that goes four to the floor. */

import { clap, crash, hiHat, kick, shaker, snare } from '../../instruments/drums.js';
import { bell, marimba } from '../../instruments/keys.js';
import { pad, stab, synthBass, synthLead } from '../../instruments/synths.js';
import { harmony, hits, melody } from '../notation.js';

const { chords, tones } = harmony('C | Em | F | G | C | Em | F | G | F | G | Em | Am | F | G | C | G');

const VERSE = `
  . e5 e5 d5 e5 - g5 - | - - e5 - b4 - . .  | . c5 c5 a4 c5 - f5 e5 | d5 - - - . . . . |
  . e5 e5 d5 e5 - g5 - | - - b5 - g5 - e5 - | f5 - e5 c5 - a4 c5 -  | d5 - - - . g4 b4 d5`;
const CHORUS = `
  a5 - - g5 - - f5 - | g5 - - d5 - - . d5 | g5 - - e5 - - d5 - | e5 - c5 - a4 - . . |
  a5 - - g5 - - f5 - | g5 - - d5 - - g5 - | e5 - - d5 - - c5 - | d5 - - - - - . .`;

/** @type {import('../band.js').Score} */
export const pop = {
  tempo: 116,
  swing: 0.06,
  looseness: 0.001,
  reverb: 1.7,
  tune: ['lead', 'sparkle'],
  parts: {
    kick: { on: kick({ hertz: 52, ring: 0.085, click: 0.5 }), level: -4, notes: hits('X..xX... *8 | XXXX *8') },
    clap: { on: clap, level: -9, wet: 0.4, notes: hits('.X.X *3 | ..X...Xx') },
    snare: {
      on: snare({ hertz: 210, ring: 0.06 }),
      level: -10,
      wet: 0.3,
      notes: hits('. *7 | ........o.ooxxXX | .x.x *7 | ....x.....x.xxXX'),
    },
    hat: { on: hiHat, level: -18, pan: 0.3, notes: hits('o.x.o.x.o.x.o.xo *8 | o.x-o.x-o.x-o.x- *8') },
    shaker: { on: shaker, level: -22, pan: -0.4, notes: hits('xoXoxoXoxoXoxoXo') },
    crash: { on: crash, level: -17, pan: -0.2, wet: 0.3, notes: hits('X | . *7') },
    bass: { on: synthBass, level: -4, pump: 0.3, notes: tones('e1', '1--1--1-..1-5-8- *8 | 18181818 *8') },
    keys: { on: stab, level: -6, doubled: true, wet: 0.25, notes: chords('g3', 'X-.x-.x-..x-.x-.') },
    pad: { on: pad, level: -10, doubled: true, wet: 0.4, pump: 0.6, notes: chords('c4', '. *8 | x *8') },
    arpeggio: { on: marimba, level: -13, pan: -0.5, echoes: 0.3, notes: tones('c4', '. *4 | 15851585 *12') },
    lead: { on: synthLead, level: -2, wet: 0.25, echoes: 0.2, notes: melody(`${VERSE} | ${CHORUS}`) },
    sparkle: { on: bell, level: -14, pan: 0.4, wet: 0.4, notes: melody(`. *8 | ${CHORUS}`, 12) },
  },
};
