/** A jig in D major: fiddle and whistle over a strummed guitar, a stamping foot and a frame drum. */

import { kick, tambourine, tom } from '../../instruments/drums.js';
import { acousticGuitar, fiddle, mandolin, uprightBass } from '../../instruments/strings.js';
import { whistle } from '../../instruments/winds.js';
import { harmony, hits, melody } from '../notation.js';

const { chords, tones } = harmony('D | G | D | A | D | G | A | D | Bm | G | D | A | Bm | G | A | D');

const FIDDLE = `
  d4 - f#4 a4 - f#4 a4 b4 a4 f#4 - a4 | b4 - g4 d5 - b4 g4 a4 b4 d5 - b4 |
  a4 - f#4 d5 - a4 f#4 g4 a4 f#4 - d4 | e4 f#4 g4 a4 - c#5 e5 - - a4 - . |
  d4 - f#4 a4 - f#4 a4 b4 a4 f#4 - a4 | b4 - g4 d5 - b4 g5 f#5 e5 d5 - b4 |
  c#5 - a4 e5 - c#5 a4 b4 c#5 e5 - c#5 | d5 - - a4 - f#4 d4 - - . . . |
  f#4 d4 | g4 b4 | a4 f#4 | e4 a4 | b4 f#4 | g4 b4 | a4 e4 | f#4 - - .`;
const WHISTLE = `
  . *7 | . . . . . . . . . d5 - e5 |
  f#5 - d5 b4 - d5 f#5 - a5 b5 - f#5 | g5 - d5 b4 - d5 g5 a5 b5 g5 - e5 |
  f#5 - a5 d5 - f#5 a5 g5 f#5 d5 - f#5 | e5 - c#5 a4 b4 c#5 e5 - - . d5 e5 |
  f#5 - d5 b4 - d5 f#5 - a5 b5 - f#5 | g5 a5 b5 d6 - b5 g5 - e5 d5 - b4 |
  a4 c#5 e5 a5 - g5 e5 - d5 c#5 - e5 | d5 - - - - - - - - . . .`;
const STRUM = 'X-ox-oX-oxox';

/** @type {import('../band.js').Score} */
export const folk = {
  tempo: 106,
  looseness: 0.006,
  reverb: 1.4,
  tune: ['fiddle', 'whistle'],
  parts: {
    foot: { on: kick({ hertz: 64, ring: 0.05, click: 0.15 }), level: -10, wet: 0.2, notes: hits('X.X. *8 | XxXx *8') },
    drum: {
      on: tom,
      level: -15,
      pan: -0.2,
      wet: 0.2,
      notes: melody('. . . a2 . d3 . . . a2 . d3 *7 | a2 . d3 a2 . d3 a2 d3 d3 a2 d3 d3'),
    },
    tambourine: { on: tambourine, level: -18, pan: 0.4, wet: 0.2, notes: hits('.x.x *8 | o.oX.oo.oX.o *8') },
    bass: { on: uprightBass, level: -3.5, notes: tones('f#1', '1-5- *3 | 1-53') },
    lowStrings: { on: acousticGuitar, level: -11, pan: -0.3, wet: 0.15, notes: tones('e2', '1858') },
    guitar: { on: acousticGuitar, level: -5, doubled: true, wet: 0.15, notes: chords('g3', STRUM, 0.009) },
    mandolin: { on: mandolin, level: -12, pan: 0.5, wet: 0.2, notes: tones('d4', '. *4 | 158358158538 *12') },
    fiddle: { on: fiddle, level: -3, pan: -0.15, wet: 0.3, notes: melody(FIDDLE) },
    whistle: { on: whistle, level: -3, pan: 0.2, wet: 0.35, notes: melody(WHISTLE) },
  },
};
