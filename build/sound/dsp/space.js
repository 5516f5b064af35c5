/** Reverb, echo and the stereo field. */

import { highPass, lowPass, mellow } from './filters.js';
import { around, chain, mixInto, samplesIn, silence } from './signal.js';

/** @import { Processor, Signal } from './signal.js' */

const COMB_SECONDS = [0.0297, 0.0331, 0.0371, 0.0411, 0.0437, 0.0479, 0.0533, 0.0593];
const DIFFUSER_SECONDS = [0.0126, 0.01, 0.0077, 0.0051];

/** A delay whose output returns to its input by way of `feedback`. @param {number} seconds @param {Processor} feedback @returns {Processor} */
function delay(seconds, feedback) {
  const line = new Float64Array(samplesIn(seconds));
  let position = 0;
  return (sample) => {
    const delayed = line[position];
    line[position] = sample + feedback(delayed);
    if (++position === line.length) position = 0;
    return delayed;
  };
}

/** A delay whose repeats grow quieter and duller. @param {number} seconds @param {number} gain @param {number} hertz */
export function echo(seconds, gain, hertz) {
  const damp = mellow(hertz);
  return delay(seconds, (sample) => gain * damp(sample));
}

/** An all-pass filter, which smears each echo into many. @param {number} seconds @returns {Processor} */
function diffuser(seconds) {
  const line = delay(seconds, (sample) => 0.5 * sample);
  return (sample) => 0.75 * line(sample) - 0.5 * sample;
}

/** Schroeder's reverb, about as loud as its input. Two of different `size` make a stereo pair. @param {number} seconds To fall by 60 dB. */
export function reverb(seconds, size = 1) {
  const combs = COMB_SECONDS.map((length) => echo(length * size, 0.001 ** ((length * size) / seconds), 5000));
  return chain(
    highPass(220),
    lowPass(5500),
    (sample) => combs.reduce((sum, comb) => sum + comb(sample), 0) / 5,
    ...DIFFUSER_SECONDS.map((length) => diffuser(length * size)),
  );
}

/** A stereo loop into which sounds are placed, with a reverb that they share. */
export class Stage {
  /** @param {number} seconds */
  constructor(seconds) {
    this.left = silence(seconds);
    this.right = silence(seconds);
    this.send = silence(seconds);
  }

  /** @param {Signal} signal @param {{ at?: number, gain?: number, pan?: number, wet?: number }} [placing] `pan` is from −1 (left) to 1. */
  place(signal, { at = 0, gain = 1, pan = 0, wet = 0 } = {}) {
    const angle = ((pan + 1) * Math.PI) / 4;
    mixInto(this.left, signal, at, gain * Math.cos(angle));
    mixInto(this.right, signal, at, gain * Math.sin(angle));
    mixInto(this.send, signal, at, gain * wet);
  }

  /** @param {number} reverbSeconds @returns {Signal[]} */
  mixDown(reverbSeconds) {
    return [this.left, this.right].map((dry, side) => {
      const channel = around(this.send, reverb(reverbSeconds, 1 + 0.07 * side));
      mixInto(channel, dry);
      return channel;
    });
  }
}
