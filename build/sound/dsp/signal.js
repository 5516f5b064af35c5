/** Buffers of samples, and the units that describe them. */

/** @typedef {Float32Array} Signal */
/** @typedef {(sample: number) => number} Processor Takes one sample at a time, in order, and may remember them. */

export const RATE = 44_100;
export const TAU = 2 * Math.PI;

/** Longer than any reverb or echo rings. */
const SETTLING_SECONDS = 4;

/** @param {number} seconds */
export const samplesIn = (seconds) => Math.round(seconds * RATE);

/** @param {number} decibels */
export const gainOf = (decibels) => 10 ** (decibels / 20);

/** @param {number} pitch A MIDI note number. */
export const hertzOf = (pitch) => 440 * 2 ** ((pitch - 69) / 12);

/** @param {number} from @param {number} to @param {number} share */
export const lerp = (from, to, share) => from + (to - from) * share;

/** @param {number} seconds */
export const silence = (seconds) => new Float32Array(samplesIn(seconds));

/** @param {number} seconds @param {(time: number) => number} sampleAt @returns {Signal} */
export function render(seconds, sampleAt) {
  const signal = silence(seconds);
  for (let index = 0; index < signal.length; index++) signal[index] = sampleAt(index / RATE);
  return signal;
}

/** @param {Signal} signal @param {number} gain */
export function amplify(signal, gain) {
  for (let index = 0; index < signal.length; index++) signal[index] *= gain;
  return signal;
}

/** Whatever overhangs an end comes in at the other. @param {Signal} target @param {Signal} source @param {number} [at] Seconds. */
export function mixInto(target, source, at = 0, gain = 1) {
  let position = (samplesIn(at) + target.length) % target.length;
  for (let index = 0; index < source.length; index++) {
    target[position] += source[index] * gain;
    if (++position === target.length) position = 0;
  }
}

/** @param {Processor[]} processors @returns {Processor} */
export const chain = (...processors) => processors.reduce((first, second) => (sample) => second(first(sample)));

/** @param {Signal} signal @param {Processor} processor @returns {Signal} */
export function through(signal, processor) {
  const output = new Float32Array(signal.length);
  for (let index = 0; index < signal.length; index++) output[index] = processor(signal[index]);
  return output;
}

/** Processes a loop as if it had always been playing, by feeding in its end first. @param {Signal} loop @param {Processor} processor */
export function around(loop, processor) {
  through(loop.subarray(-samplesIn(SETTLING_SECONDS)), processor);
  return through(loop, processor);
}
