/** Filters and distortion. */

import { gainOf, RATE, TAU } from './signal.js';

/** @import { Processor } from './signal.js' */
/** @typedef {(sample: number, hertz?: number) => number} Filter Its frequency may be moved at any sample. */

/**
 * A trapezoidal state-variable filter, which stays stable however fast it is swept. Its output is a blend of the three bands.
 * @param {number} restingHertz @param {number} q @param {{ low?: number, band?: number, high?: number }} blend @returns {Filter}
 */
function stateVariable(restingHertz, q, { low = 0, band = 0, high = 0 }) {
  const state = { hertz: 0.5, slope: 0.5, band: 0, low: 0 };
  return (sample, hertz = restingHertz) => {
    if (hertz !== state.hertz) {
      state.hertz = hertz;
      state.slope = Math.tan(Math.PI * Math.min(hertz / RATE, 0.45));
    }
    const { slope } = state;
    const highs = (sample - (1 / q + slope) * state.band - state.low) / (1 + slope * (slope + 1 / q));
    const middles = slope * highs + state.band;
    const lows = slope * middles + state.low;
    // The offset keeps a silent filter out of the denormal numbers, which are many times slower.
    state.band = slope * highs + middles + 1e-20;
    state.low = slope * middles + lows;
    return low * lows + (band * middles) / q + high * highs;
  };
}

/** @param {number} hertz */
export const lowPass = (hertz, q = Math.SQRT1_2) => stateVariable(hertz, q, { low: 1 });

/** @param {number} hertz */
export const highPass = (hertz, q = Math.SQRT1_2) => stateVariable(hertz, q, { high: 1 });

/** @param {number} hertz */
export const bandPass = (hertz, q = 1) => stateVariable(hertz, q, { band: 1 });

/** @param {number} hertz @param {number} decibels */
export const peak = (hertz, decibels, q = 1) =>
  stateVariable(hertz, q * gainOf(decibels / 2), { low: 1, band: gainOf(decibels), high: 1 });

/** @param {number} hertz @param {number} decibels */
export const highShelf = (hertz, decibels) =>
  stateVariable(hertz, Math.SQRT1_2, { low: 1, band: gainOf(decibels / 2), high: gainOf(decibels) });

/** A low-pass of 6 dB an octave. @param {number} hertz @returns {Processor} */
export function mellow(hertz) {
  const share = 1 - Math.exp((-TAU * hertz) / RATE);
  let level = 0;
  return (sample) => (level += share * (sample - level) + 1e-20);
}

/** Soft clipping by x / √(1 + x²), averaged over each step between samples so that it hardly aliases. @param {number} drive @returns {Processor} */
export function overdrive(drive) {
  let previous = 0;
  return (sample) => {
    const driven = sample * drive;
    const clipped = (driven + previous) / (Math.sqrt(1 + driven ** 2) + Math.sqrt(1 + previous ** 2));
    previous = driven;
    return clipped;
  };
}
