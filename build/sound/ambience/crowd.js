/** Crowds, made one person at a time. */

import { between, chance, oneOf } from '../dsp/random.js';
import { Stage } from '../dsp/space.js';
import { consonant, fingerWhistle, handClap, someone, syllable, VOWELS } from '../instruments/voice.js';

/** @import { Signal } from '../dsp/signal.js' */
/** @import { Person } from '../instruments/voice.js' */
/** @typedef {(sound: Signal, at: number, gain?: number) => void} Spot Makes a sound from one place in the crowd. */
/** @typedef {(person: Person, spot: Spot, at: number) => number} Utterance Says something, and returns when it ends. */

const { ah, eh, ee, oh, oo, uh } = VOWELS;

/** "Yeah", "woo", "whoa" and "hey". */
const CHEERS = [
  [ee, ah],
  [oo, oo],
  [oh, ah],
  [eh, ee],
  [eh, ah],
];

/** @param {Stage} stage @param {number} roughDistance @returns {Spot} */
function somewhere(stage, roughDistance) {
  const [distance, pan] = [roughDistance * between(0.8, 1.3), between(-0.9, 0.9)];
  return (sound, at, gain = 1) => stage.place(sound, { at, pan, gain: gain / distance, wet: 0.1 * distance });
}

/** A sentence, whose pitch sinks as it goes on. @param {{ pitch: number, pace: number, effort: number }} manner @returns {Utterance} */
const talk =
  ({ pitch, pace, effort }) =>
  (person, spot, at) => {
    const length = Math.round(between(3, 11));
    let vowel = uh;
    for (let index = 0; index < length; index++) {
      const stress = chance(0.3) ? 1.2 : 1;
      const seconds = (stress * between(0.7, 1.3)) / pace;
      const height = pitch * stress * (1.08 - (0.2 * index) / length);
      const [from, to] = [vowel, oneOf([ah, eh, ee, oh, oo, uh])];
      const tune = [height, height * between(0.97, 1.08), height * between(0.86, 1.06)];
      if (chance(0.3)) spot(consonant(), at - 0.03);
      spot(syllable(person, { seconds, from, to, tune, effort }), at, stress ** 2);
      vowel = to;
      at += 0.9 * seconds;
    }
    return at;
  };

/** @param {Person} person @param {number} seconds */
export function hooray(person, seconds) {
  const [from, to] = oneOf(CHEERS);
  const height = between(1.8, 2.6);
  return syllable(person, { seconds, from, to, tune: [0.78 * height, height, 0.8 * height], effort: 0.8 });
}

/** @param {Person} person @param {number} seconds */
export function jeer(person, seconds) {
  const height = between(0.95, 1.3);
  return syllable(person, { seconds, from: oo, to: oo, tune: [height, 1.06 * height, 0.8 * height], effort: 0.4 });
}

/** A long, sinking "aww". @param {Person} person @param {number} seconds */
export function sigh(person, seconds) {
  const height = between(1.3, 1.7);
  return syllable(person, { seconds, from: ah, to: oh, tune: [height, 1.05 * height, 0.58 * height], effort: 0.35 });
}

/** @type {Utterance} */
function cheer(person, spot, at) {
  const seconds = between(0.9, 2.6);
  spot(hooray(person, seconds), at);
  return at + seconds;
}

/** A short cry, which breaks off high or drops away. @type {Utterance} */
function shout(person, spot, at) {
  const [seconds, height] = [between(0.3, 0.75), between(2.3, 3.1)];
  const tune = [0.85 * height, height, height * oneOf([0.7, 1.12])];
  spot(syllable(person, { seconds, from: oneOf([eh, ah]), to: oneOf([ee, oh, ah]), tune, effort: 1 }), at);
  return at + seconds;
}

/** @type {Utterance} */
function applaud(_, spot, at) {
  const [interval, end] = [between(0.2, 0.3), at + between(2, 5)];
  for (; at < end; at += interval * between(0.93, 1.07)) spot(handClap(), at);
  return end;
}

/** @type {Utterance} */
function whistle(_, spot, at) {
  spot(fingerWhistle(), at);
  return at + 1;
}

/** @param {{ people: number, does: Utterance, pause: number, distance: number }[]} groups @returns {(seconds: number) => Signal[]} */
const crowd = (groups) => (seconds) => {
  const stage = new Stage(seconds);
  for (const { people, does, pause, distance } of groups) {
    for (let index = 0; index < people; index++) {
      const [person, spot] = [someone(), somewhere(stage, distance)];
      // Everyone goes once round the loop from a start of their own, so that no moment in it is special.
      const start = between(0, seconds);
      for (let at = start; at < start + seconds;) at = does(person, spot, at) + pause * between(0.3, 1.7);
    }
  }
  return stage.mixDown(1.1);
};

// Many equal voices blur into noise. It is the few that stand out in front that make the rest be heard as people.
const chatter = talk({ pitch: 1, pace: 4.5, effort: 0.1 });
const fretting = talk({ pitch: 1.65, pace: 6, effort: 0.8 });

export const murmur = crowd([
  { people: 30, does: chatter, pause: 1, distance: 5 },
  { people: 7, does: chatter, pause: 2, distance: 1.6 },
]);

export const roar = crowd([
  { people: 60, does: cheer, pause: 0.7, distance: 5 },
  { people: 8, does: cheer, pause: 3, distance: 1.5 },
  { people: 30, does: applaud, pause: 1.5, distance: 1 },
  { people: 2, does: whistle, pause: 5, distance: 5 },
]);

export const anxious = crowd([
  { people: 30, does: fretting, pause: 0.5, distance: 5 },
  { people: 4, does: fretting, pause: 1.8, distance: 2 },
  { people: 7, does: shout, pause: 3.5, distance: 1.2 },
]);
