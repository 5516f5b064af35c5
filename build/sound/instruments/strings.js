/** Guitars, basses and the fiddle. */

import { highPass, lowPass, mellow, overdrive, peak } from '../dsp/filters.js';
import { noise } from '../dsp/random.js';
import { chain, RATE, TAU } from '../dsp/signal.js';
import { decay, saw, shaped, sine, vibrato } from '../dsp/sources.js';

/** @import { Instrument } from '../music/band.js' */

/**
 * The shape of a string as it is let go: harmonics that fall away above `hertz`, less those with a node under the pick.
 * @param {number} length @param {number} hertz
 */
function pluckedShape(length, hertz) {
  const shape = new Float64Array(length);
  for (let harmonic = 1; harmonic < length / 5; harmonic++) {
    const tone = Math.hypot(1, ((harmonic * RATE) / length / hertz) ** 2);
    const gain = Math.sin(0.21 * Math.PI * harmonic) / harmonic / tone;
    const phase = noise();
    for (let index = 0; index < length; index++)
      shape[index] += gain * Math.sin((TAU * harmonic * index) / length + phase);
  }
  return shape;
}

/**
 * A Karplus-Strong string.
 * @param {{ brightness: number, ring: number, release?: number }} string In hertz, seconds to fall by 60 dB, and seconds to damp.
 * @returns {Instrument}
 */
const plucked =
  ({ brightness, ring, release = 0.05 }) =>
  ({ hertz, seconds, velocity }) => {
    // The averaging adds half a sample to the period, and an all-pass adds the fraction that puts it in tune.
    const period = RATE / hertz - 0.5;
    const string = pluckedShape(Math.floor(period - 0.1), brightness * velocity);
    const fraction = period - string.length;
    const tuning = (1 - fraction) / (1 + fraction);
    const loss = 0.001 ** (1 / (hertz * ring));
    let [position, previous, previousAverage, tuned] = [0, 0, 0, 0];
    return shaped({ seconds, release }, () => {
      const sample = string[position];
      const average = (loss * (sample + previous)) / 2;
      tuned = tuning * (average - tuned) + previousAverage;
      string[position] = tuned;
      position = (position + 1) % string.length;
      previous = sample;
      previousAverage = average;
      return sample;
    });
  };

export const acousticGuitar = plucked({ brightness: 3800, ring: 2.6, release: 0.12 });
export const mandolin = plucked({ brightness: 4500, ring: 1, release: 0.25 });
export const uprightBass = plucked({ brightness: 380, ring: 1.8, release: 0.1 });
export const electricBass = plucked({ brightness: 750, ring: 3.5 });
export const choppedGuitar = plucked({ brightness: 3200, ring: 0.35, release: 0.03 });

const openString = plucked({ brightness: 2800, ring: 5 });
const palmMuted = plucked({ brightness: 900, ring: 0.3 });

/** Short notes are muted with the palm. @type {Instrument} */
export const rhythmGuitar = (note) => (note.seconds < 0.25 ? palmMuted : openString)(note);

/** A note that is bent up to pitch and sustains as a loud amplifier lets it. @type {Instrument} */
export function leadGuitar({ hertz, seconds }) {
  const [string, pickup] = [saw(), lowPass(0)];
  const bend = seconds > 0.5 ? 0.07 : 0.01;
  return shaped({ seconds, attack: 0.004 }, (time) => {
    const pitch = hertz * vibrato(time, 28) * (1 - bend * decay(time, 0.035));
    return pickup(string(pitch), hertz * (2 + 5 * decay(time, 0.08))) * decay(time, 0.7);
  });
}

/** A valve amplifier and its speaker cabinet. @param {number} drive @param {number} middleDecibels */
export const amplifier = (drive, middleDecibels) => () =>
  chain(highPass(130), overdrive(drive), highPass(85), peak(550, middleDecibels, 0.8), lowPass(3400, 1), lowPass(4500));

/** A round, deep bass with just enough overtones to be heard on small speakers. @type {Instrument} */
export function subBass({ hertz, seconds }) {
  const [fundamental, octave] = [sine(), sine()];
  return shaped(
    { seconds, attack: 0.008 },
    (time) => Math.tanh(1.7 * fundamental(hertz) * decay(time, 1.1)) + 0.4 * octave(2 * hertz) * decay(time, 0.4),
  );
}

/** @type {Instrument} */
export function fiddle({ hertz, seconds }) {
  const [string, wander] = [saw(), mellow(40)];
  const body = chain(highPass(350), peak(1400, -3, 2), peak(2600, 4, 2), lowPass(3600));
  return shaped({ seconds: 0.92 * seconds, attack: 0.035, release: 0.07 }, (time) => {
    const pitch = hertz * vibrato(time, 20) * (1 - 0.012 * decay(time, 0.03) + 0.05 * wander(noise()));
    return body(string(pitch) + 0.25 * noise() * decay(time, 0.05));
  });
}
