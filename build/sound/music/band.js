/** Plays a score and mixes it. */

import { highPass } from '../dsp/filters.js';
import { loudness } from '../dsp/meters.js';
import { between, noise } from '../dsp/random.js';
import { amplify, around, chain, gainOf, hertzOf, mixInto, silence } from '../dsp/signal.js';
import { echo, Stage } from '../dsp/space.js';
import { BEATS } from './notation.js';

/** @import { Processor, Signal } from '../dsp/signal.js' */
/** @import { Note } from './notation.js' */

/** @typedef {(note: { hertz: number, seconds: number, velocity: number, progress: number }) => Signal} Instrument */

/**
 * @typedef {object} Part
 * @property {Instrument} on
 * @property {Note[]} notes
 * @property {number} level Its loudness in decibels. Parts are measured and set to this, however loud their instruments are.
 * @property {number} [pan] From −1 (left) to 1.
 * @property {boolean} [doubled] Played twice, once on each side, for width.
 * @property {() => Processor} [effect]
 * @property {number} [wet] How much goes to the reverb.
 * @property {number} [echoes] The gain of a dotted-quaver echo.
 * @property {number} [pump] How far it ducks on each beat, to make room for the kick drum.
 */

/**
 * @typedef {object} Score
 * @property {number} tempo Beats a minute.
 * @property {number} [swing] How late every second semiquaver is, as a share of one: a third gives triplets.
 * @property {number} looseness Seconds by which a note may be early or late.
 * @property {number} reverb Seconds.
 * @property {Record<string, Part>} parts
 * @property {string[]} tune The parts that carry the tune, the chief one first.
 */

/** Whole hundredths of a second, which are whole samples at both 44.1 and 48 kHz. @param {Score} score */
export const secondsOf = ({ tempo }) => Math.round((100 * BEATS * 60) / tempo) / 100;

/** @param {Signal} take @param {number} depth */
function duckOnBeats(take, depth) {
  for (let index = 0; index < take.length; index++) {
    const phase = ((index * BEATS) / take.length) % 1;
    const duck = phase < 0.96 ? Math.max(0, 1 - phase / 0.6) ** 2 : (phase - 0.96) / 0.04;
    take[index] *= 1 - depth * duck;
  }
}

/** One performance of a part, at its level. No two are quite alike. @param {Score} score @param {Part} part */
function record(score, { on: instrument, notes, level, effect, pump }) {
  const { swing = 0, looseness } = score;
  const seconds = secondsOf(score);
  /** @param {number} beat */
  const timeOf = (beat) => ((beat % 0.5 === 0.25 ? beat + swing / 4 : beat) * seconds) / BEATS;

  const played = silence(seconds);
  for (const { beat, beats, pitch, velocity: written, lag = 0 } of notes) {
    const velocity = written * between(0.88, 1);
    const held = timeOf(beat + beats) - timeOf(beat);
    const sound = instrument({ hertz: hertzOf(pitch), seconds: held, velocity, progress: beat / BEATS });
    mixInto(played, sound, timeOf(beat) + lag + looseness * noise(), velocity);
  }
  const take = effect ? around(played, effect()) : played;
  if (pump) duckOnBeats(take, pump);
  return amplify(take, gainOf(level) / loudness(take));
}

/** @param {Score} score @param {Part[]} parts */
export function perform(score, parts) {
  const seconds = secondsOf(score);
  const stage = new Stage(seconds);
  for (const part of parts) {
    const { pan = 0, doubled, wet, echoes } = part;
    const sides = doubled ? [-0.7, 0.7] : [pan];
    for (const side of sides) {
      const take = record(score, part);
      const gain = 1 / Math.sqrt(sides.length);
      stage.place(take, { gain, pan: side, wet });
      if (!echoes) continue;
      const repeats = around(take, chain(highPass(300), echo((0.75 * seconds) / BEATS, 0.4, 2500)));
      stage.place(repeats, { gain: gain * echoes, pan: side > 0 ? -0.6 : 0.6, wet });
    }
  }
  return stage.mixDown(score.reverb);
}
