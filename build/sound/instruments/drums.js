/** Drums and hand percussion. */

import { bandPass, highPass, lowPass } from '../dsp/filters.js';
import { noise } from '../dsp/random.js';
import { chain } from '../dsp/signal.js';
import { decay, pulse, shaped, sine, struck } from '../dsp/sources.js';

/** @import { Signal } from '../dsp/signal.js' */
/** @import { Instrument } from '../music/band.js' */

/** Frequencies with no common fundamental, which together ring like metal. */
const CYMBAL_HERTZ = [211, 317, 373, 529, 547, 811];

/** @param {{ hertz: number, ring: number, click: number }} drum @returns {() => Signal} */
export const kick =
  ({ hertz, ring, click }) =>
  () => {
    const [head, beater] = [sine(), bandPass(2400)];
    return shaped({ seconds: 4 * ring, attack: 0.001 }, (time) => {
      const thump = head(hertz * (1 + 2.4 * decay(time, 0.018))) * decay(time, ring);
      return Math.tanh(1.6 * thump) + click * beater(noise()) * decay(time, 0.007);
    });
  };

/** @param {{ hertz: number, ring: number }} drum @returns {Instrument} */
export const snare =
  ({ hertz, ring }) =>
  ({ velocity }) => {
    const [head, overtone] = [sine(), sine()];
    const wires = chain(highPass(700), lowPass(3500 + 3000 * velocity));
    return shaped({ seconds: 5 * ring, attack: 0.001 }, (time) => {
      const pitch = hertz * (1 + 0.4 * decay(time, 0.01));
      const shell = (head(pitch) + 0.45 * overtone(1.74 * pitch)) * decay(time, 0.045);
      return Math.tanh(shell + 1.7 * wires(noise()) * decay(time, ring));
    });
  };

/** @type {Instrument} */
export function tom({ hertz }) {
  const [head, overtone, stick] = [sine(), sine(), bandPass(1500)];
  return shaped({ seconds: 0.5 }, (time) => {
    const pitch = hertz * (1 + 0.5 * decay(time, 0.035));
    const attack = 0.4 * overtone(1.6 * pitch) + stick(noise());
    return head(pitch) * decay(time, 0.13) + attack * decay(time, 0.025);
  });
}

/** @param {number} ring @param {number} lowestHertz @returns {Signal} */
function cymbal(ring, lowestHertz) {
  const partials = CYMBAL_HERTZ.map(() => pulse());
  const tone = chain(highPass(lowestHertz), highPass(lowestHertz), lowPass(9000));
  return shaped({ seconds: 4 * ring, attack: 0.001, release: ring }, (time) => {
    const metal = partials.reduce((sum, partial, index) => sum + partial(CYMBAL_HERTZ[index]), 0);
    return tone(0.3 * metal + noise()) * decay(time, ring);
  });
}

/** It stays open for as long as its note is held. @type {Instrument} */
export const hiHat = ({ seconds }) => cymbal(Math.max(0.02, 1.6 * seconds ** 2), 5500);

export const ride = () => cymbal(0.2, 4200);

export const crash = () => cymbal(0.6, 2800);

export function clap() {
  const palms = chain(bandPass(1250, 1.3), lowPass(6000));
  // Three hands land a moment apart, and the last one rings.
  return shaped(
    { seconds: 0.25, attack: 0.001 },
    (time) => palms(noise()) * (time < 0.02 ? decay(time % 0.01, 0.004) : decay(time - 0.02, 0.045)),
  );
}

export const sideStick = () =>
  struck(430, [
    [1, 1, 0.022],
    [2.3, 0.7, 0.016],
    [4.1, 0.6, 0.01],
    [6.7, 0.3, 0.006],
  ]);

export function shaker() {
  const beads = bandPass(5500, 1.6);
  return shaped({ seconds: 0.1, attack: 0.018 }, (time) => beads(noise()) * decay(time, 0.028));
}

export function tambourine() {
  const jingles = [4900, 6400, 7900].map((hertz) => bandPass(hertz, 14));
  return shaped({ seconds: 0.22 }, (time) => {
    const shake = noise() * decay(time, 0.05) * (1 + decay(time % 0.019, 0.005));
    return jingles.reduce((sum, jingle) => sum + jingle(shake), 0);
  });
}
