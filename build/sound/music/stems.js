/** A genre's music comes as stems of one length, from which the game arranges songs as it goes. */

import { rms } from '../dsp/meters.js';
import { between } from '../dsp/random.js';
import { mixInto, silence } from '../dsp/signal.js';
import { tom } from '../instruments/drums.js';
import { someone, syllable, VOWELS } from '../instruments/voice.js';
import { perform } from './band.js';
import { anotherTune, chant } from './composer.js';

/** @import { Signal } from '../dsp/signal.js' */
/** @import { Instrument, Part, Score } from './band.js' */

/** The first is the written one. */
export const TUNES = 4;
const SINGERS = 14;

/** A crowd on one note: the men an octave down, and nobody quite in tune or in time. @type {Instrument} */
function crowdSinging({ hertz, seconds }) {
  const sound = silence(seconds + 0.5);
  for (let singer = 0; singer < SINGERS; singer++) {
    const person = someone();
    const height = ((person.hertz < 160 ? hertz / 2 : hertz) / person.hertz) * between(0.985, 1.015);
    const note = {
      seconds: seconds + 0.1,
      from: VOWELS.oo,
      to: VOWELS.oh,
      tune: [0.96 * height, height, 0.99 * height],
    };
    mixInto(sound, syllable(person, { ...note, effort: 0.6 }), between(0, 0.08));
  }
  return sound;
}

/** @param {Signal[]} channels */
const inMono = ([left, right]) => [left.map((sample, index) => (sample + right[index]) / 2)];

/** @param {Part} part */
const isDrum = ({ on, notes }) => on === tom || notes.every(({ pitch }) => pitch === 0);

/**
 * Gives the stems by name, and the level of the whole band, by which they are all to be turned up alike.
 * @param {Score} score @returns {{ stems: Record<string, Signal[]>, level: number }}
 */
export function stemsOf(score) {
  const leads = score.tune.map((name) => score.parts[name]);
  const rest = Object.values(score.parts).filter((part) => !leads.includes(part));
  const pitched = rest.filter((part) => !isDrum(part));
  const backing = pitched.flatMap(({ notes }) => notes);
  // A part that only doubles the tune is too quiet, and too high or low, to lead one.
  const soloists = leads.filter(({ level }) => level >= leads[0].level - 2);
  const written = soloists.flatMap(({ notes }) => notes).toSorted((a, b) => a.beat - b.beat);
  const solo = written.filter(({ beat }, index) => index === 0 || beat > written[index - 1].beat);

  /** @type {Record<string, Signal[]>} */
  const stems = {
    drums: perform(score, rest.filter(isDrum)),
    band: perform(score, pitched),
    tune0: inMono(perform(score, leads)),
    crowd: inMono(perform(score, [{ on: crowdSinging, level: -2, wet: 0.7, notes: chant(backing) }])),
  };
  for (let tune = 1; tune < TUNES; tune++) {
    const part = { ...soloists[tune % soloists.length], notes: anotherTune(solo, backing) };
    stems[`tune${tune}`] = inMono(perform(score, [part]));
  }
  return { stems, level: Math.hypot(...[stems.drums, stems.band, stems.tune0].map(rms)) };
}
