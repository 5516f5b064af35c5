/** Human voices: a buzz from the vocal folds, shaped by the three lowest resonances of the mouth. */

import { bandPass, mellow } from '../dsp/filters.js';
import { between, chance, noise } from '../dsp/random.js';
import { lerp } from '../dsp/signal.js';
import { decay, saw, shaped, sine } from '../dsp/sources.js';

/** @typedef {{ hertz: number, mouth: number }} Person Their speaking pitch, and how much higher than a man's their formants are. */

/** A man's formants in hertz. */
export const VOWELS = {
  ah: [730, 1150, 2450],
  eh: [550, 1800, 2480],
  ee: [300, 2250, 2950],
  oh: [520, 880, 2420],
  oo: [320, 800, 2250],
  uh: [520, 1400, 2400],
};

/** @returns {Person} */
export const someone = () =>
  chance(0.5)
    ? { hertz: between(95, 140), mouth: between(0.94, 1.05) }
    : { hertz: between(175, 245), mouth: between(1.1, 1.22) };

/**
 * One syllable, which glides from one vowel to another.
 * @param {Person} person
 * @param {object} sound
 * @param {number} sound.seconds
 * @param {number[]} sound.from
 * @param {number[]} sound.to
 * @param {number[]} sound.tune Its pitch at the start, the middle and the end, as multiples of the speaking pitch.
 * @param {number} sound.effort From 0, talking, to 1, yelling, which is brighter and hoarser.
 */
export function syllable({ hertz, mouth }, { seconds, from, to, tune: [start, middle, end], effort }) {
  const [folds, softness, jitter] = [saw(), mellow(lerp(1200, 6000, effort)), mellow(25)];
  // A raised voice drops the jaw, which lifts the first formant.
  const jaw = 1 + 0.2 * effort;
  const [first, second, third] = [bandPass(0, 5), bandPass(0, 8), bandPass(0, 10)];
  return shaped({ seconds: 0.65 * seconds, attack: 0.2 * seconds, release: 0.35 * seconds }, (time) => {
    const progress = time / seconds;
    const pitch =
      progress < 0.3 ? lerp(start, middle, progress / 0.3) : lerp(middle, end, ((progress - 0.3) / 0.7) ** 2);
    const buzz = folds(hertz * pitch * (1 + 0.6 * jitter(noise())));
    const air = softness(buzz + lerp(0.15, 0.6, effort) * noise());
    // The mouth moves in small steps, which spares retuning the filters at every sample.
    const glide = Math.round(progress * 100) / 100;
    return (
      first(air, jaw * mouth * lerp(from[0], to[0], glide)) -
      (1 + effort) * second(air, mouth * lerp(from[1], to[1], glide)) +
      (0.7 + 0.5 * effort) * third(air, mouth * lerp(from[2], to[2], glide))
    );
  });
}

/** The hiss of an s, sh or t. */
export function consonant() {
  const teeth = bandPass(between(2500, 5500), 3);
  return shaped({ seconds: between(0.015, 0.06), attack: 0.012, release: 0.02 }, () => 0.05 * teeth(noise()));
}

export function handClap() {
  const palms = bandPass(between(800, 2000), 2);
  return shaped({ seconds: 0.04, attack: 0.0005 }, (time) => palms(noise()) * decay(time, 0.008));
}

/** Two fingers in the mouth. */
export function fingerWhistle() {
  const [tone, hertz, seconds] = [sine(), between(1800, 2500), between(0.4, 0.9)];
  return shaped({ seconds, attack: 0.06, release: 0.15 }, (time) =>
    tone(hertz * (1 - 0.3 * decay(time, 0.07) - 0.2 * (time / seconds) ** 6)),
  );
}
