/** Brings a mix to its level and gives it the edges that its file needs. */

import { highPass, lowPass } from './dsp/filters.js';
import { loudestMoment, rms } from './dsp/meters.js';
import { amplify, around, chain, gainOf, mixInto, RATE, samplesIn, silence, through } from './dsp/signal.js';

/** @import { Signal } from './dsp/signal.js' */

/** A codec is least faithful at the ends of a file, so a loop lies this far inside them. */
export const MARGIN_SECONDS = 0.25;

/** Leaves room for the codec, which overshoots. */
const CEILING = gainOf(-2.5);
const INAUDIBLE = gainOf(-66);

const audibleBand = () => chain(highPass(30), lowPass(12_000));

/** Turns a loop down smoothly around each peak that would pass the ceiling. @param {Signal[]} channels */
function limit(channels) {
  const { length } = channels[0];
  const cuts = new Float32Array(length);
  for (const channel of channels)
    for (let index = 0; index < length; index++)
      cuts[index] = Math.max(cuts[index], 1 - CEILING / Math.abs(channel[index]));

  /** Goes round twice, so that a cut carries over the seam. @param {1 | -1} direction @param {number} seconds */
  function spread(direction, seconds) {
    const keep = Math.exp(-1 / samplesIn(seconds));
    for (let step = 0, cut = 0; step < 2 * length; step++) {
      const index = (2 * length + direction * step) % length;
      cut = cuts[index] = Math.max(cuts[index], cut * keep);
    }
  }
  spread(-1, 0.002);
  spread(1, 0.05);
  return channels.map((channel) => channel.map((sample, index) => sample * (1 - cuts[index])));
}

/** The loop between copies of its own end and start. @param {Signal} loop */
function withMargins(loop) {
  const margin = samplesIn(MARGIN_SECONDS);
  const file = new Float32Array(loop.length + 2 * margin);
  file.set(loop.subarray(-margin));
  file.set(loop, margin);
  file.set(loop.subarray(0, margin), margin + loop.length);
  return file;
}

/** @param {Signal[]} mix @param {number} level RMS, in dBFS. @param {number} [whole] For a stem, the RMS of all that it is part of. */
export function masterLoop(mix, level, whole) {
  const channels = mix.map((channel) => around(channel, audibleBand()));
  const gain = gainOf(level) / (whole ?? rms(channels));
  return limit(channels.map((channel) => amplify(channel, gain))).map(withMargins);
}

/** @param {Signal} mix @param {number} level That of its loudest moment, in dBFS. */
export function masterEffect(mix, level) {
  const sound = through(mix, audibleBand());
  amplify(sound, gainOf(level) / loudestMoment(sound));
  const heard = sound.subarray(
    0,
    sound.findLastIndex((sample) => Math.abs(sample) > INAUDIBLE),
  );
  // The codec smears an attack a few milliseconds backwards, and that has to fall inside the file.
  const file = silence(heard.length / RATE + 0.03);
  mixInto(file, heard, 0.008);
  return [file];
}
