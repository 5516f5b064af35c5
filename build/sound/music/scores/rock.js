/** A major, with a flat seventh in the verse: a backbeat, driving quavers and two crunchy guitars. */

import { crash, hiHat, kick, ride, snare, tom } from '../../instruments/drums.js';
import { organ } from '../../instruments/keys.js';
import { amplifier, electricBass, leadGuitar, rhythmGuitar } from '../../instruments/strings.js';
import { harmony, hits, melody, powerChords } from '../notation.js';

const { chords, tones } = harmony('A | A | G | D | A | A | G | D | F#m | D | A | E | F#m | D | E | E');

const TUNE = `
  e4 - a4 - a4 b4 c#5 -  | - b4 a4 - e4 - . .    | d5 - - b4 - a4 g4 -  | a4 - f#4 - - - . . |
  e4 - a4 - a4 b4 c#5 -  | e5 - - c#5 - b4 a4 -  | b4 - d5 - b4 a4 g4 - | a4 - - - - - . .   |
  c#5 - - f#5 - - e5 -   | f#5 - - - d5 - a4 -   | c#5 - - e5 - - c#5 - | b4 - - - - - . .   |
  c#5 - - f#5 - - e5 -   | f#5 - a5 - f#5 e5 d5 - | e5 - - - b4 - g#4 - | b4 - - - - - . .`;
const RIFF =
  '1-11-111 | 111-111- | 1-11-111 | 1--1--1- | 1-11-111 | 111-111- | 1-11-111 | 11111111 | 1--1--1- *7 | 11111111';

/** @type {import('../band.js').Score} */
export const rock = {
  tempo: 128,
  looseness: 0.004,
  reverb: 1.3,
  tune: ['lead'],
  parts: {
    kick: { on: kick({ hertz: 56, ring: 0.07, click: 0.8 }), level: -6, notes: hits('X...Xx.. | X..xX..x') },
    snare: {
      on: snare({ hertz: 190, ring: 0.075 }),
      level: -5,
      wet: 0.3,
      notes: hits('..X...X. *7 | ....X...XxXx....'),
    },
    toms: { on: tom, level: -6, pan: -0.2, wet: 0.2, notes: melody('. *7 | . . . . . . . . . . . . e3 e3 a2 e2') },
    hat: { on: hiHat, level: -18, pan: 0.3, notes: hits('X.x.X.x.X.x.X.x. *7 | X.x.X.x......... | . *8') },
    ride: { on: ride, level: -18, pan: 0.3, notes: hits('. *8 | XxXxXxXx *7 | XxXx....') },
    crash: { on: crash, level: -15, pan: -0.3, wet: 0.2, notes: hits('X | . *7 | X | . *3 | x | . *3') },
    bass: { on: electricBass, level: -4, notes: tones('e1', '11111111 *3 | 11111585') },
    guitars: {
      on: rhythmGuitar,
      effect: amplifier(12, -4),
      level: -3,
      doubled: true,
      wet: 0.1,
      notes: powerChords(tones('e2', RIFF)),
    },
    organ: { on: organ, level: -12, pan: -0.3, wet: 0.3, notes: chords('a3', '. *8 | x *8') },
    lead: {
      on: leadGuitar,
      effect: amplifier(6, 1),
      level: -2,
      pan: 0.1,
      wet: 0.25,
      echoes: 0.18,
      notes: melody(TUNE),
    },
  },
};
