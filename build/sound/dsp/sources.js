/** Oscillators, which give their next sample at whatever frequency they are asked for, and envelopes. */

import { between } from './random.js';
import { RATE, render, TAU } from './signal.js';

/** @typedef {(hertz: number) => number} Oscillator */

/** @returns {Oscillator} */
export function sine() {
  let phase = 0;
  return (hertz) => Math.sin((phase += (TAU * hertz) / RATE));
}

/** A ramp whose jump is rounded off (polyBLEP), which keeps it from aliasing. @param {number} phase @param {number} step */
function ramp(phase, step) {
  if (phase < step) return 2 * phase - 1 + (1 - phase / step) ** 2;
  if (phase > 1 - step) return 2 * phase - 1 - (1 + (phase - 1) / step) ** 2;
  return 2 * phase - 1;
}

/** @returns {Oscillator} */
export function saw(phase = between(0, 1)) {
  return (hertz) => {
    const step = hertz / RATE;
    phase += step;
    if (phase >= 1) phase -= 1;
    return ramp(phase, step);
  };
}

/** @returns {Oscillator} */
export function pulse(width = 0.5) {
  const [rising, falling] = [saw(0), saw(width)];
  return (hertz) => rising(hertz) - falling(hertz);
}

/** Three saws a little out of tune with each other. @param {number} cents @returns {Oscillator} */
export function ensemble(cents) {
  const [flat, middle, sharp] = [saw(), saw(), saw()];
  const ratio = 2 ** (cents / 1200);
  return (hertz) => (flat(hertz / ratio) + sharp(hertz * ratio)) / 4 + middle(hertz) / 2;
}

/** @param {number} time @param {number} seconds The time in which it falls to 1/e. */
export const decay = (time, seconds) => Math.exp(-time / seconds);

/** A frequency ratio. Like a player's, the vibrato comes in only once the note has settled. @param {number} time @param {number} cents */
export const vibrato = (time, cents) =>
  1 + (cents / 1731) * Math.min(1, (time / 0.35) ** 2) * Math.sin(TAU * 5.4 * time);

/**
 * Renders a sound that fades in, is held for `seconds` and fades out, so that it never clicks.
 * @param {{ seconds: number, attack?: number, release?: number }} envelope @param {(time: number) => number} sampleAt
 */
export function shaped({ seconds, attack = 0.002, release = 0.04 }, sampleAt) {
  return render(seconds + release, (time) => {
    const fade = time < seconds ? 1 : (1 - (time - seconds) / release) ** 2;
    return sampleAt(time) * Math.min(1, time / attack) * fade;
  });
}

/**
 * A struck object, as the modes in which it rings.
 * @param {number} hertz @param {[ratio: number, gain: number, seconds: number][]} modes The longest first.
 */
export function struck(hertz, modes) {
  const audible = modes.filter(([ratio]) => hertz * ratio < 11_000);
  const [[, , longest]] = modes;
  return shaped({ seconds: 4 * longest, attack: 0.0015, release: 2 * longest }, (time) =>
    audible.reduce(
      (sum, [ratio, gain, seconds]) => sum + gain * Math.sin(TAU * hertz * ratio * time) * decay(time, seconds),
      0,
    ),
  );
}
