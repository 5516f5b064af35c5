/** Subtractive synthesisers. */

import { bandPass, lowPass } from '../dsp/filters.js';
import { noise } from '../dsp/random.js';
import { TAU } from '../dsp/signal.js';
import { decay, ensemble, pulse, saw, shaped, vibrato } from '../dsp/sources.js';

/** @import { Instrument } from '../music/band.js' */

/** @type {Instrument} */
export function pad({ hertz, seconds }) {
  const [tone, filter] = [ensemble(11), lowPass(1700)];
  return shaped({ seconds, attack: 0.12, release: 0.25 }, () => filter(tone(hertz)));
}

/** @type {Instrument} */
export function stab({ hertz, seconds, velocity }) {
  const [tone, filter] = [ensemble(12), lowPass(0, 1.2)];
  return shaped(
    { seconds, release: 0.12 },
    (time) => filter(tone(hertz), 1.5 * hertz + 3800 * velocity * decay(time, 0.08)) * decay(time, 0.25),
  );
}

/** @type {Instrument} */
export function synthLead({ hertz, seconds }) {
  const [core, sheen, filter] = [pulse(), ensemble(9), lowPass(0)];
  return shaped({ seconds: 0.9 * seconds, attack: 0.008, release: 0.09 }, (time) => {
    const pitch = hertz * vibrato(time, 15);
    return filter(core(pitch) + sheen(pitch), 1900 + 2200 * decay(time, 0.12)) * (0.6 + 0.4 * decay(time, 0.15));
  });
}

/** @type {Instrument} */
export function synthBass({ hertz, seconds }) {
  const [tone, filter] = [saw(0.5), lowPass(0, 1.1)];
  return shaped({ seconds: 0.85 * seconds, attack: 0.004 }, (time) =>
    filter(tone(hertz), 260 + 1000 * decay(time, 0.06)),
  );
}

/** A squelching bass line, whose filter is opened and closed once in the course of the loop. @type {Instrument} */
export function acid({ hertz, seconds, velocity, progress }) {
  const [tone, filter] = [saw(0.5), lowPass(0, 5)];
  const reach = velocity * (600 + 1900 * Math.sin(Math.PI * progress) ** 2);
  return shaped({ seconds: 0.8 * seconds, release: 0.025 }, (time) =>
    Math.tanh(filter(tone(hertz), 240 + reach * decay(time, 0.07))),
  );
}

/** A record pushed forwards and dragged back under the needle. @type {Instrument} */
export function scratch({ seconds }) {
  const [groove, needle] = [saw(), bandPass(0, 2.5)];
  return shaped({ seconds, release: 0.005 }, (time) => {
    const speed = Math.abs(Math.sin((TAU * time) / seconds));
    return speed * needle(groove(70 + 380 * speed) + 0.8 * noise(), 350 + 1500 * speed);
  });
}
