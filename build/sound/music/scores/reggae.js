/** A one drop in G major: no drum on the first beat, chords off the beat, a bubbling organ and a melodica in dub echo. */

import { crash, hiHat, kick, sideStick, snare } from '../../instruments/drums.js';
import { electricPiano, organ } from '../../instruments/keys.js';
import { choppedGuitar, subBass } from '../../instruments/strings.js';
import { horns, melodica } from '../../instruments/winds.js';
import { harmony, hits, melody } from '../notation.js';

const { chords, tones } = harmony('G | Am | G | Am | G | Am | C | D | Em | Bm | C | G | Em | Bm | C | D');

const HOOK = '. . d5 - b4 - d5 e5 d5 - - - b4 - g4 -';
const MELODICA = `
  ${HOOK} | a4 - - c5 - - e5 - - - . . . . . . | ${HOOK} | c5 - - b4 a4 - - - - - . . . . . . |
  ${HOOK} | a4 - - c5 - - e5 - a5 - - - g5 - e5 - | g5 - - e5 - - c5 - e5 - - - d5 - c5 - | d5 - . . |
  . *3 | . . . . . . . . . . d5 e5 g5 - d5 - | . *3 | . . . . . . . . . . a4 b4 d5 - a4 -`;
const HORNS = `
  . *8 |
  b4 - - b4 - - g4 a4 b4 - - - e5 - - - | d5 - - b4 - - f#4 - - - - - . . . . |
  g4 - - g4 - - e4 g4 c5 - - - e5 - c5 - | b4 - . . |
  b4 - - b4 - - g4 a4 b4 - - - e5 - - - | f#5 - - d5 - - b4 - - - - - . . . . |
  e5 - - c5 - - g4 - c5 - - - b4 - g4 - | a4 - . .`;
const SKANK = '..X...X...X...X. | ..X...Xo..X...Xo';

/** @type {import('../band.js').Score} */
export const reggae = {
  tempo: 78,
  swing: 0.26,
  looseness: 0.004,
  reverb: 1.8,
  tune: ['melodica', 'horns', 'trombone'],
  parts: {
    kick: { on: kick({ hertz: 56, ring: 0.08, click: 0.35 }), level: -4, notes: hits('.X.X') },
    rim: { on: sideStick, level: -8, wet: 0.4, echoes: 0.15, notes: hits('.X.X *3 | ....X....o..X.o.') },
    timbale: {
      on: snare({ hertz: 330, ring: 0.025 }),
      level: -8,
      pan: -0.25,
      wet: 0.4,
      notes: hits('. *7 | ................XxxX.xX.'),
    },
    hat: { on: hiHat, level: -17, pan: 0.3, notes: hits('x.Xox.Xox.Xox.Xo') },
    crash: { on: crash, level: -19, pan: -0.3, wet: 0.3, notes: hits('.x.. | . *7') },
    bass: { on: subBass, level: -1, notes: tones('g1', '1-.11-3-5-..3-1. | ..111-5-3-.1-...') },
    skank: { on: choppedGuitar, level: -6, pan: 0.4, wet: 0.3, echoes: 0.1, notes: chords('d4', SKANK, 0.004) },
    piano: { on: electricPiano, level: -9, pan: -0.2, wet: 0.2, notes: chords('b3', '..X...X...X...X.') },
    bubble: { on: organ, level: -14, pan: -0.5, notes: chords('e3', '.x.x.x.x.x.x.x.x') },
    melodica: { on: melodica, level: -4, pan: 0.1, wet: 0.3, echoes: 0.28, notes: melody(MELODICA) },
    horns: { on: horns, level: -4, pan: -0.15, wet: 0.3, echoes: 0.15, notes: melody(HORNS) },
    trombone: { on: horns, level: -11, pan: 0.25, wet: 0.3, notes: melody(HORNS, -12) },
  },
};
