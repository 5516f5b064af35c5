/** The short sounds. Whatever has a pitch is a toy instrument in C major, or in its relative minor for bad news. */

import { hooray, jeer, sigh } from './ambience/crowd.js';
import { bandPass, lowPass, mellow } from './dsp/filters.js';
import { between, noise } from './dsp/random.js';
import { chain, hertzOf, mixInto, RATE, silence, through } from './dsp/signal.js';
import { decay, shaped, sine, struck } from './dsp/sources.js';
import { reverb } from './dsp/space.js';
import { bell, marimba, vibraphone, woodblock } from './instruments/keys.js';
import { handClap, someone } from './instruments/voice.js';
import { pitchOf } from './music/notation.js';

/** @import { Signal } from './dsp/signal.js' */
/** @typedef {{ sound: Signal, at?: number, gain?: number }} Cue */
/** @typedef {{ level: number, wet?: number, cues: () => Cue[] }} Effect `level` is that of its loudest moment, in dBFS. */

const REVERB_SECONDS = 1;

/**
 * Notes `step` seconds apart. `.` is a rest, and `+` joins notes into a chord.
 * @param {(note: { hertz: number }) => Signal} instrument @param {string} notes @returns {Cue[]}
 */
const play = (instrument, notes, { step = 0.07, at = 0, gain = 1 } = {}) =>
  notes.split(' ').flatMap((chord, index) =>
    (chord === '.' ? [] : chord.split('+')).map((name) => ({
      sound: instrument({ hertz: hertzOf(pitchOf(name)) }),
      at: at + index * step,
      gain,
    })),
  );

/** @param {number} count @param {() => Cue} cue */
const many = (count, cue) => Array.from({ length: count }, cue);

/** A cork that pops upwards to its note. @param {{ hertz: number }} note */
function pop({ hertz }) {
  const tone = sine();
  return shaped({ seconds: 0.14 }, (time) => tone(hertz * (1 - 0.6 * decay(time, 0.02))) * decay(time, 0.04));
}

/** A large bell, with the minor third that such bells have. @param {{ hertz: number }} note */
const knell = ({ hertz }) =>
  struck(hertz, [
    [1, 1, 0.6],
    [0.5, 0.4, 0.6],
    [1.19, 0.35, 0.45],
    [2, 0.45, 0.35],
    [3, 0.12, 0.2],
  ]);

/** Noise that darkens as it dies away. @param {number} hertz @param {number} ring */
function burst(hertz, ring) {
  const air = lowPass(0);
  return shaped(
    { seconds: 4 * ring, attack: 0.004, release: ring },
    (time) => air(noise(), hertz * (0.2 + decay(time, ring / 2))) * decay(time, ring),
  );
}

/** @param {number} seconds */
function rumble(seconds) {
  const [roll, air] = [mellow(5), chain(lowPass(260), lowPass(500))];
  return shaped({ seconds: 0.3 * seconds, attack: 0.12, release: 0.7 * seconds }, () =>
    air(noise() * (0.5 + 60 * Math.abs(roll(noise())))),
  );
}

function spark() {
  const snap = bandPass(between(1800, 4500), 2);
  return shaped({ seconds: 0.015, attack: 0.0005 }, (time) => snap(noise()) * decay(time, 0.004));
}

/** @satisfies {Record<string, Effect>} */
export const EFFECTS = {
  click: { level: -32, cues: () => play(woodblock, 'g5') },
  tool: { level: -29, cues: () => [...play(woodblock, 'c5'), ...play(marimba, 'g5', { at: 0.03, gain: 0.6 })] },
  turn: { level: -31, cues: () => play(woodblock, 'e5 a5', { step: 0.045 }) },
  open: { level: -29, cues: () => play(marimba, 'c5 g5') },
  close: { level: -30, cues: () => play(marimba, 'g5 c5') },
  pave: { level: -28, cues: () => [...play(woodblock, 'g4'), { sound: burst(1800, 0.02), gain: 0.8 }] },
  build: {
    level: -23,
    wet: 0.1,
    cues: () => [...play(pop, 'c4'), ...play(marimba, 'g4 c5+e5', { at: 0.05, gain: 0.5 })],
  },
  demolish: {
    level: -24,
    wet: 0.1,
    cues: () => [...play(woodblock, 'a4 e4 g4 d4 c4', { step: 0.05 }), { sound: burst(1200, 0.09), gain: 1.6 }],
  },
  refuse: { level: -25, cues: () => play(marimba, 'e4+f4 a3+b3', { step: 0.11 }) },
  undo: { level: -28, cues: () => play(marimba, 'e5 d5 a4', { step: 0.05 }) },
  save: {
    level: -27,
    wet: 0.15,
    cues: () => [...play(marimba, 'g4 c5'), ...play(bell, 'c6', { at: 0.14, gain: 0.5 })],
  },
  hint: { level: -24, wet: 0.2, cues: () => play(bell, 'e5 g5 c6', { step: 0.08 }) },
  unlock: {
    level: -19,
    wet: 0.3,
    cues: () => [
      ...play(marimba, 'c4 g4 c5 e5 g5', { step: 0.08 }),
      ...play(bell, 'a5 . g5+c6+e6', { at: 0.4, gain: 0.5 }),
    ],
  },
  gates: {
    level: -22,
    wet: 0.15,
    cues: () => [...play(woodblock, 'c4 g4', { step: 0.09 }), ...play(vibraphone, 'g4+d5', { at: 0.2, gain: 0.3 })],
  },
  morning: {
    level: -22,
    wet: 0.35,
    cues: () => [...play(vibraphone, 'c4 g4 e5 . d5 g5', { step: 0.17 }), ...play(bell, 'c6', { at: 1.19, gain: 0.5 })],
  },

  shuttle: {
    level: -33,
    cues: () => [...play(woodblock, 'c4', { gain: 0.5 }), { sound: burst(700, 0.07), gain: 1.4 }],
  },
  load: { level: -30, cues: () => play(pop, 'g4') },
  pass: { level: -30, cues: () => play(marimba, 'd5') },
  deliver: {
    level: -24,
    wet: 0.2,
    cues: () => [...play(marimba, 'g4'), ...play(bell, 'c6+g5', { at: 0.06, gain: 0.5 })],
  },
  victory: {
    level: -18,
    wet: 0.3,
    cues: () => [
      ...play(marimba, 'g4 c5 e5 g5 . e5 g5+c6', { step: 0.1 }),
      ...play(bell, 'c5+g5+e6', { at: 0.6, gain: 0.6 }),
    ],
  },
  defeat: { level: -22, wet: 0.3, cues: () => play(vibraphone, 'e4 d4 c4 a3+e3', { step: 0.2 }) },

  'alert-building': { level: -19, wet: 0.2, cues: () => play(bell, 'e5 a5', { step: 0.18 }) },
  'alert-dangerous': { level: -16, wet: 0.2, cues: () => play(bell, 'a5 f5 . a5 f5', { step: 0.13 }) },
  'alert-crush': {
    level: -13,
    wet: 0.2,
    cues: () => [
      ...play(bell, 'b5 f5 b5 f5 b5 f5 b5+f5', { step: 0.1 }),
      ...play(marimba, 'b3+f4 b3+f4 b3+f4 b3+f4', { step: 0.2 }),
    ],
  },
  death: { level: -20, wet: 0.35, cues: () => play(knell, 'a3') },
  'shut-down': {
    level: -18,
    wet: 0.35,
    cues: () => [...play(vibraphone, 'e5+c5 d5+f4 b4+e4 a4+c4', { step: 0.42 }), ...play(knell, 'a3', { at: 1.26 })],
  },

  cheer: {
    level: -18,
    wet: 0.5,
    cues: () => [
      ...many(45, () => ({ sound: hooray(someone(), between(1, 2.1)), at: between(0, 0.4), gain: between(0.3, 1) })),
      ...many(170, () => ({ sound: handClap(), at: 0.2 + between(0, 1.2) + between(0, 1.2), gain: between(0.3, 1.4) })),
    ],
  },
  boo: {
    level: -20,
    wet: 0.5,
    cues: () =>
      many(45, () => ({ sound: jeer(someone(), between(1, 1.9)), at: between(0, 0.45), gain: between(0.3, 1) })),
  },
  groan: {
    level: -20,
    wet: 0.5,
    cues: () =>
      many(45, () => ({ sound: sigh(someone(), between(1, 1.6)), at: between(0, 0.25), gain: between(0.3, 1) })),
  },
  thunder: {
    level: -19,
    wet: 0.5,
    cues: () => [
      { sound: rumble(4.5) },
      ...many(6, () => ({ sound: burst(between(700, 1500), 0.22), at: between(0, 0.5), gain: 0.3 })),
    ],
  },
  firework: {
    level: -21,
    wet: 0.4,
    cues: () => [
      ...play(marimba, 'c2', { gain: 0.3 }),
      { sound: burst(1500, 0.13), gain: 2 },
      ...many(45, () => ({ sound: spark(), at: 0.25 + between(0, 1) ** 2, gain: between(0.1, 0.6) })),
    ],
  },
};

/** @param {Effect} effect */
export function renderEffect({ cues, wet = 0 }) {
  const sounds = cues();
  const mix = silence(Math.max(...sounds.map(({ sound, at = 0 }) => at + sound.length / RATE)) + REVERB_SECONDS);
  for (const { sound, at, gain } of sounds) mixInto(mix, sound, at, gain);
  mixInto(mix, through(mix, reverb(REVERB_SECONDS)), 0, wet);
  return mix;
}
