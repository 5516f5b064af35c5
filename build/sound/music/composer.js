/** Makes up more tunes for a score: in the rhythms and range of its written one, and over the same chords. */

import { between, oneOf } from '../dsp/random.js';
import { BARS, BEATS_IN_A_BAR } from './notation.js';

/** @import { Note } from './notation.js' */

/** Each eight bars, as motifs. One comes back often enough to be remembered, and the last bar comes to rest. */
const FORMS = ['abacabaz', 'aabcaabz', 'abacddaz'];
/** A pitch is part of a bar's chord if the band holds it for this share as long as the commonest. */
const IN_THE_CHORD = 0.2;

/** @param {Note[]} notes @param {number} bar */
const notesIn = (notes, bar) => notes.filter(({ beat }) => Math.floor(beat / BEATS_IN_A_BAR) === bar);

/** Each bar's chord, as semitones above C. @param {Note[]} backing */
function chordsOf(backing) {
  return Array.from({ length: BARS }, (_, bar) => {
    const held = Array.from({ length: 12 }, () => 0);
    for (const { pitch, beats } of notesIn(backing, bar)) held[pitch % 12] += beats;
    return [...held.keys()].filter((step) => held[step] >= IN_THE_CHORD * Math.max(...held));
  });
}

/** The nearest pitch that is one of these semitones above a C. @param {number} pitch @param {number[]} steps */
const nearest = (pitch, steps) =>
  steps
    .map((step) => step + 12 * Math.round((pitch - step) / 12))
    .reduce((best, each) => (Math.abs(each - pitch) < Math.abs(best - pitch) ? each : best));

/**
 * A motif is one of the written tune's rhythms under a new contour. Each time that it comes, its strong notes are moved
 * onto the bar's chord, and the rest onto notes of the scale that do not rub against that chord.
 * @param {Note[]} written @param {Note[]} backing @returns {Note[]}
 */
export function anotherTune(written, backing) {
  const chords = chordsOf(backing);
  const scale = [...new Set(written.map(({ pitch }) => pitch % 12))];
  const pitches = written.map(({ pitch }) => pitch).toSorted((a, b) => a - b);
  const [low, high] = [0.15, 0.9].map((share) => pitches[Math.floor(share * pitches.length)]);
  const rhythms = chords.map((_, bar) => notesIn(written, bar)).filter(({ length }) => length >= 3);

  /** @param {number} height From 0 to 1: where in the range it starts. */
  function motif(height) {
    let pitch = low + (high - low) * (height + between(-0.2, 0.2));
    return oneOf(rhythms).map((note) => {
      pitch += oneOf([-4, -2, -2, 0, 2, 2, 3, 5]);
      pitch -= 1.5 * (Math.max(0, pitch - high) - Math.max(0, low - pitch));
      return { ...note, pitch, beat: note.beat % BEATS_IN_A_BAR };
    });
  }

  // The chorus lies higher than the verse.
  return [0.3, 0.7].flatMap((height, half) => {
    /** @type {Record<string, Note[]>} */
    const motifs = { z: [{ beat: 0, beats: 3, pitch: low + (high - low) * height, velocity: 0.9 }] };
    return Array.from(oneOf(FORMS)).flatMap((letter, place) => {
      const bar = (half * BARS) / 2 + place;
      const chord = chords[bar];
      const passing = scale.filter((step) => !chord.includes((step + 11) % 12));
      return (motifs[letter] ??= motif(height)).map((note) => ({
        ...note,
        beat: note.beat + bar * BEATS_IN_A_BAR,
        beats: Math.min(note.beats, BEATS_IN_A_BAR - note.beat),
        pitch: nearest(note.pitch, note.beat % 2 === 0 || note.beats >= 1 ? chord : [...chord, ...passing]),
      }));
    });
  });
}

/** A "whoa-oh" for the chorus, on its chords alone, so that it fits any tune. @param {Note[]} backing @returns {Note[]} */
export function chant(backing) {
  return chordsOf(backing).flatMap((chord, bar) =>
    (bar < BARS / 2 ? [] : bar % 2 === 0 ? [66, 62, 66] : [62]).map((pitch, place, { length }) => ({
      beat: bar * BEATS_IN_A_BAR + [0, 2, 3][place],
      beats: length === 1 ? 3 : place === 0 ? 2 : 1,
      pitch: nearest(pitch, chord),
      velocity: 1,
    })),
  );
}
