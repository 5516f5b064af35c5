/** Weather and wildlife. */

import { bandPass, highPass, lowPass, mellow } from '../dsp/filters.js';
import { between, noise } from '../dsp/random.js';
import { around, chain, lerp, render, TAU } from '../dsp/signal.js';
import { decay, shaped, sine } from '../dsp/sources.js';
import { Stage } from '../dsp/space.js';

/** @import { Processor } from '../dsp/signal.js' */
/** @typedef {[fromHertz: number, toHertz: number, seconds: number, rest: number]} Chirp */

/** @param {number} count @param {Chirp} chirp @returns {Chirp[]} */
const trill = (count, chirp) => Array.from({ length: count }, () => chirp);

/** Each bird's song, and how many times in the loop it sings. @type {{ song: Chirp[], times: number, pan: number, gain: number }[]} */
const BIRDS = [
  {
    times: 4,
    pan: -0.6,
    gain: 1,
    song: [
      [1900, 2500, 0.14, 0.05],
      [2700, 2200, 0.18, 0.08],
      [2100, 2900, 0.09, 0.03],
      ...trill(2, [3100, 2500, 0.1, 0.04]),
    ],
  },
  { times: 3, pan: 0.7, gain: 0.5, song: [...trill(7, [4300, 3100, 0.04, 0.035]), [2900, 3900, 0.16, 0]] },
  {
    times: 5,
    pan: 0.2,
    gain: 0.45,
    song: [
      [3700, 3600, 0.09, 0.05],
      [2800, 2750, 0.15, 0.1],
      [3700, 3600, 0.09, 0.05],
      [2800, 2750, 0.15, 0],
    ],
  },
  { times: 7, pan: -0.2, gain: 0.25, song: trill(2, [3200, 4600, 0.05, 0.12]) },
  {
    times: 2,
    pan: 0.5,
    gain: 0.25,
    song: [[480, 520, 0.22, 0.1], [540, 490, 0.45, 0.16], ...trill(2, [490, 460, 0.22, 0.12])],
  },
];

/** Noise from both sides that swells and ebbs. @param {Stage} stage @param {number} seconds @param {() => Processor} colour @param {number} gain */
function wash(stage, seconds, colour, gain) {
  for (const pan of [-0.8, 0.8]) {
    const gusts = render(seconds, (time) => noise() * (1 + 0.15 * Math.sin((2 * TAU * time) / seconds + pan)));
    stage.place(around(gusts, colour()), { pan, gain });
  }
}

const breeze = () => chain(bandPass(450, 0.6), lowPass(1500));

/** @param {number} seconds */
export function rain(seconds) {
  const stage = new Stage(seconds);
  wash(stage, seconds, () => chain(highPass(250), mellow(1200), lowPass(6000)), 0.3);
  for (let drop = 0; drop < 220 * seconds; drop++) {
    const leaf = bandPass(700 * 2 ** between(0, 2.7), 3);
    const patter = shaped(
      { seconds: 0.015, attack: 0.0003, release: 0.005 },
      (time) => leaf(noise()) * decay(time, 0.004),
    );
    stage.place(patter, { at: between(0, seconds), pan: noise(), gain: 1.5 * between(0.2, 1) ** 3, wet: 0.2 });
  }
  for (let drip = 0; drip < 4 * seconds; drip++) {
    // A bubble in a puddle rises in pitch as it nears the surface.
    const [bubble, hertz] = [sine(), between(800, 1900)];
    const plink = shaped({ seconds: 0.04 }, (time) => bubble(hertz * (1 + 12 * time)) * decay(time, 0.012));
    stage.place(plink, { at: between(0, seconds), pan: noise(), gain: between(0.03, 0.14), wet: 0.4 });
  }
  return stage.mixDown(0.7);
}

/** @param {number} seconds */
export function birds(seconds) {
  const stage = new Stage(seconds);
  wash(stage, seconds, breeze, 0.12);
  for (const { song, times, pan, gain } of BIRDS) {
    const start = between(0, seconds);
    for (let time = 0; time < times; time++) {
      const key = between(0.95, 1.05);
      let at = start + ((time + between(0, 0.5)) * seconds) / times;
      for (const [from, to, length, rest] of song) {
        const throat = sine();
        const chirp = render(length, (elapsed) => {
          const warble = 1 + 0.012 * Math.sin(TAU * 45 * elapsed);
          return (
            throat(key * warble * lerp(from, to, elapsed / length)) * Math.sin((Math.PI * elapsed) / length) ** 1.5
          );
        });
        stage.place(chirp, { at, pan, gain: gain * between(0.7, 1), wet: 0.35 });
        at += length + rest;
      }
    }
  }
  return stage.mixDown(1.5);
}

/** @param {number} seconds */
export function crickets(seconds) {
  const STROKES_A_SECOND = 32;
  const stage = new Stage(seconds);
  wash(stage, seconds, breeze, 0.15);
  for (let cricket = 0; cricket < 9; cricket++) {
    const [hertz, pan, start] = [between(3100, 4400), between(-0.9, 0.9), between(0, seconds)];
    const chirps = Math.round(seconds * between(1.3, 2.6));
    const chirp = render(
      Math.round(between(3, 5)) / STROKES_A_SECOND,
      (time) => Math.sin(TAU * hertz * time) * Math.sin(Math.PI * STROKES_A_SECOND * time) ** 4,
    );
    for (let index = 0; index < chirps; index++) {
      const swell = 0.65 + 0.35 * Math.cos((TAU * index) / chirps);
      const at = start + ((index + 0.05 * noise()) * seconds) / chirps;
      stage.place(chirp, { at, pan, gain: swell / (1.5 + 0.6 * cricket), wet: 0.4 });
    }
  }
  return stage.mixDown(1.2);
}
