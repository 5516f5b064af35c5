/** E flat major in sevenths: electric piano, a roaming bass, guitar and tambourine on the backbeat, and horns. */

import { crash, hiHat, kick, snare, tambourine, tom } from '../../instruments/drums.js';
import { electricPiano, organ } from '../../instruments/keys.js';
import { choppedGuitar, electricBass } from '../../instruments/strings.js';
import { pad } from '../../instruments/synths.js';
import { horns } from '../../instruments/winds.js';
import { harmony, hits, melody } from '../notation.js';

const { chords, tones } = harmony(`
  Ebmaj7 | Cm7 | Fm7 | Bb7 | Ebmaj7 | Cm7 | Fm7 | Bb7 | Abmaj7 | Gm7 | Fm7 | Ebmaj7 | Abmaj7 | Gm7 | Fm7 | Bb7`);

const HOOK = '. . g4 bb4 c5 - bb4 - - - g4 - bb4 - - -';
const ORGAN = `
  ${HOOK} | c5 - eb5 - - c5 bb4 - g4 - - - . . . . | . . ab4 bb4 c5 - eb5 - - - c5 - ab4 - f4 - | bb4 - . . |
  ${HOOK} | c5 - eb5 - - f5 g5 - eb5 - - - . . . . | . . f5 eb5 f5 - eb5 - c5 - - - ab4 - c5 - | bb4 - . . | . *8`;
const HORNS = `
  . *8 |
  eb5 - - - - - c5 eb5 - - f5 - eb5 - c5 - | d5 - - bb4 - - - - - - . . g4 - bb4 - |
  c5 - - - - - ab4 c5 - - eb5 - c5 - ab4 - | bb4 - - g4 - - - - - - . . bb4 - c5 - |
  eb5 - - - - - c5 eb5 - - f5 - g5 - - - | f5 - - d5 - - bb4 - - - . . bb4 - d5 - |
  eb5 - - c5 - - ab4 - c5 - - - eb5 - - - | d5 - . .`;

/** @type {import('../band.js').Score} */
export const soul = {
  tempo: 98,
  swing: 0.16,
  looseness: 0.005,
  reverb: 1.6,
  tune: ['organ', 'trumpet', 'saxophone'],
  parts: {
    kick: {
      on: kick({ hertz: 58, ring: 0.06, click: 0.3 }),
      level: -6,
      notes: hits('X.....x.X....... | X..o..x.X.....x.'),
    },
    snare: {
      on: snare({ hertz: 200, ring: 0.055 }),
      level: -7,
      wet: 0.3,
      notes: hits('....X..o.o..X... *7 | ....X..oXx.x....'),
    },
    toms: { on: tom, level: -8, pan: -0.2, wet: 0.2, notes: melody('. *7 | . . . . . . . . . . . . f3 d3 bb2 .') },
    hat: { on: hiHat, level: -19, pan: 0.3, notes: hits('X.x.X.x.X.x.X.xo | X.x.X.x.X.x.X.x-') },
    tambourine: { on: tambourine, level: -16, pan: -0.4, wet: 0.25, notes: hits('.X.X *8 | ooooXoooooooXooo *8') },
    crash: { on: crash, level: -19, pan: 0.2, wet: 0.3, notes: hits('x | . *7') },
    bass: { on: electricBass, level: -3, notes: tones('f1', '1--1..5-8-.5-35- | 1--5..8-7-.5-3-1') },
    piano: {
      on: electricPiano,
      level: -5,
      doubled: true,
      wet: 0.2,
      notes: chords('f3', 'X-----x---..x-.. | X--x------x-----', 0.005),
    },
    guitar: { on: choppedGuitar, level: -12, pan: 0.5, wet: 0.3, notes: chords('f4', '....X.......X...', 0.004) },
    strings: { on: pad, level: -13, doubled: true, wet: 0.5, notes: chords('g4', '. *8 | x *8') },
    organ: { on: organ, level: -3, pan: 0.15, wet: 0.3, notes: melody(ORGAN) },
    answers: { on: horns, level: -4, pan: -0.25, wet: 0.3, notes: chords('c4', '. *3 | ........X..X..X-') },
    trumpet: { on: horns, level: -2, pan: -0.15, wet: 0.3, notes: melody(HORNS) },
    saxophone: { on: horns, level: -9, pan: 0.3, wet: 0.3, notes: melody(HORNS, -12) },
  },
};
