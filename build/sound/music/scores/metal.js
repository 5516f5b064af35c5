/** E minor: a galloping palm-muted riff with a flat second, then double bass drums under twin guitars in thirds. */

import { crash, hiHat, kick, ride, snare, tom } from '../../instruments/drums.js';
import { amplifier, electricBass, leadGuitar, rhythmGuitar } from '../../instruments/strings.js';
import { hits, melody, powerChords } from '../notation.js';

const GALLOP = 'e2 . e2 e2 e2 . e2 e2';
const RIFF = `
  ${GALLOP} ${GALLOP} | ${GALLOP} g2 - - - f2 - - - | ${GALLOP} ${GALLOP} | ${GALLOP} bb2 - - - a2 - - - |
  ${GALLOP} ${GALLOP} | ${GALLOP} g2 - - - a2 - - - | ${GALLOP} ${GALLOP} | c3 - - c3 - - b2 - |
  e2 - - e2 - - e2 e2 | c3 - - c3 - - c3 c3 | d3 - - d3 - - d3 d3 | g2 - - g2 - - g2 g2 |
  a2 - - a2 - - a2 a2 | c3 - - c3 - - c3 c3 | b2 - - b2 - - b2 b2 | b2 b2 b2 b2 b2 - f2 -`;
const LEAD = `
  . *4 | e4 - - g4 - - b4 - | e5 - b4 - d5 - e5 - | b4 - - g4 - - b4 - | c5 - - g4 - - f#4 - |
  b4 - - e5 - f#5 g5 - | g5 - - e5 - - c5 - | a4 - - d5 - e5 f#5 - | g5 - - d5 - - b4 - |
  c5 - - e5 - - a5 - | g5 - e5 - c5 e5 g5 - | f#5 - - - - - d#5 - | b4 - - - - - . .`;
const TWIN = `
  . *8 |
  g4 - - b4 - d5 e5 - | e5 - - c5 - - g4 - | f#4 - - a4 - c5 d5 - | d5 - - b4 - - g4 - |
  a4 - - c5 - - e5 - | e5 - c5 - g4 c5 e5 - | d#5 - - - - - b4 - | f#4 - - - - - . .`;

/** @type {import('../band.js').Score} */
export const metal = {
  tempo: 152,
  looseness: 0.002,
  reverb: 1.5,
  tune: ['lead', 'twin'],
  parts: {
    kick: {
      on: kick({ hertz: 60, ring: 0.035, click: 1.6 }),
      level: -5,
      notes: hits('X.xxX.xxX.xxX.xx *8 | XxxxXxxxXxxxXxxx *8'),
    },
    snare: {
      on: snare({ hertz: 205, ring: 0.07 }),
      level: -5,
      wet: 0.3,
      notes: hits('.X.X *7 | XxxxXxxx........ | ..X. *4 | .X.X *3 | X.XxXxxx........'),
    },
    toms: { on: tom, level: -5, pan: 0.2, wet: 0.2, notes: melody('. *7 | . . . . . . . . g3 g3 e3 e3 b2 b2 e2 e2') },
    hat: { on: hiHat, level: -17, pan: 0.3, notes: hits('XxXxXxXx *7 | . *9') },
    ride: { on: ride, level: -17, pan: 0.3, notes: hits('. *8 | XXXX *7 | .') },
    crash: {
      on: crash,
      level: -14,
      pan: -0.3,
      wet: 0.2,
      notes: hits('X | . *3 | x | . *3 | X | . | x | . | X | . | x | .'),
    },
    bass: { on: electricBass, level: -5, notes: melody(RIFF, -12) },
    guitars: {
      on: rhythmGuitar,
      effect: amplifier(32, -7),
      level: 0,
      doubled: true,
      wet: 0.05,
      notes: powerChords(melody(RIFF)),
    },
    lead: {
      on: leadGuitar,
      effect: amplifier(14, 0),
      level: -2,
      pan: -0.2,
      wet: 0.3,
      echoes: 0.18,
      notes: melody(LEAD),
    },
    twin: { on: leadGuitar, effect: amplifier(14, 0), level: -6, pan: 0.35, wet: 0.3, notes: melody(TWIN) },
  },
};
