/** Instruments that are blown. */

import { bandPass, lowPass } from '../dsp/filters.js';
import { noise } from '../dsp/random.js';
import { decay, ensemble, pulse, shaped, sine, vibrato } from '../dsp/sources.js';

/** @import { Instrument } from '../music/band.js' */

/** @type {Instrument} */
export function whistle({ hertz, seconds }) {
  const [pipe, breath] = [sine(), bandPass(2 * hertz, 3)];
  return shaped({ seconds: 0.92 * seconds, attack: 0.025, release: 0.06 }, (time) => {
    const tone = pipe(hertz * vibrato(time, 14));
    return tone - 0.3 * tone ** 3 + breath(noise()) * (0.15 + 0.8 * decay(time, 0.03));
  });
}

/** @type {Instrument} */
export function melodica({ hertz, seconds }) {
  const [reed, body] = [pulse(0.3), lowPass(2300)];
  return shaped(
    { seconds: 0.9 * seconds, attack: 0.025, release: 0.06 },
    (time) => body(reed(hertz * vibrato(time, 9))) * (0.7 + 0.3 * decay(time, 0.2)),
  );
}

/** A horn section, which scoops up to each note and brightens as it blows. @type {Instrument} */
export function horns({ hertz, seconds, velocity }) {
  const [lips, flare] = [ensemble(6), lowPass(0, 0.9)];
  return shaped({ seconds: 0.9 * seconds, attack: 0.02, release: 0.07 }, (time) => {
    const effort = velocity * (1 - decay(time, 0.03)) * (0.65 + 0.35 * decay(time, 0.2));
    return flare(lips(hertz * vibrato(time, 16) * (1 - 0.03 * decay(time, 0.025))), hertz + 3000 * effort);
  });
}
