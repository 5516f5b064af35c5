/** How loud a signal is. */

import { highPass, highShelf } from './filters.js';
import { chain, samplesIn, through } from './signal.js';

/** @import { Signal } from './signal.js' */

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** @param {Signal} signal */
function power(signal) {
  let sum = 0;
  for (let index = 0; index < signal.length; index++) sum += signal[index] ** 2;
  return sum / signal.length;
}

/** The power in each block, weighted for the ear much as ITU-R BS.1770 does. @param {Signal} signal @param {number} seconds */
function heardPowers(signal, seconds) {
  const weighted = through(signal, chain(highPass(38, 0.5), highShelf(1680, 4)));
  const size = samplesIn(seconds);
  return Array.from({ length: Math.ceil(signal.length / size) }, (_, block) => {
    const samples = weighted.subarray(block * size, (block + 1) * size);
    return (power(samples) * samples.length) / size;
  });
}

/** @param {Signal[]} channels */
export const rms = (channels) => Math.sqrt(mean(channels.map(power)));

/** The level that the ear hears while a signal sounds: its rests do not count. @param {Signal} signal */
export function loudness(signal) {
  const powers = heardPowers(signal, 0.4);
  const gate = mean(powers) / 10;
  return Math.sqrt(mean(powers.filter((block) => block > gate)));
}

/** The level that the ear hears in a short sound's loudest tenth of a second. @param {Signal} signal */
export const loudestMoment = (signal) => Math.sqrt(Math.max(...heardPowers(signal, 0.1)));
