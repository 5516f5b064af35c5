/**
 * The notation of the scores. Bars are separated by `|`, and `*3` after a bar plays it three times. A bar's steps share
 * it equally: eight are quavers, twelve are triplets. `.` is a rest, and `-` holds the step before. A line that is
 * shorter than the loop repeats to fill it.
 */

/**
 * @typedef {object} Note
 * @property {number} beat
 * @property {number} beats
 * @property {number} pitch A MIDI note number.
 * @property {number} velocity
 * @property {number} [lag] Seconds by which it comes late, as a later string of a strum does.
 */

export const BARS = 16;
export const BEATS_IN_A_BAR = 4;
export const BEATS = BARS * BEATS_IN_A_BAR;

/** @type {Record<string, number>} */
const VELOCITIES = { X: 1, x: 0.78, o: 0.42 };

/** @type {Record<string, number[]>} */
const CHORDS = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  7: [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
  m9: [0, 3, 7, 10, 14],
};

/** @template Value @param {Record<string, Value>} table @param {string} key */
function lookUp(table, key) {
  if (!(key in table)) throw new Error(`"${key}" is none of ${Object.keys(table).join(', ')}`);
  return table[key];
}

/** Splits `f#4` or `Bbm7` into semitones above C and whatever follows. @param {string} name */
function spell(name) {
  const [, letter, accidental, suffix] = /^([a-g])([#b]?)(.*)$/.exec(name.toLowerCase()) ?? [];
  if (!letter) throw new Error(`"${name}" is not a note`);
  return { semitones: 'c d ef g a b'.indexOf(letter) + lookUp({ b: -1, '': 0, '#': 1 }, accidental), suffix };
}

/** @param {string} name Such as `c4`, which is middle C. */
export function pitchOf(name) {
  const { semitones, suffix } = spell(name);
  return semitones + 12 * (Number(suffix) + 1);
}

/** Moves a pitch into the octave that starts at `lowest`. @param {number} pitch @param {string} lowest */
const above = (pitch, lowest) => pitchOf(lowest) + ((pitch - pitchOf(lowest) + 120) % 12);

/** @param {string} line */
function barsOf(line) {
  const bars = line.split('|').flatMap((text) => {
    const [bar, times = 1] = text.split('*');
    return Array.from({ length: Number(times) }, () => bar.trim());
  });
  if (BARS % bars.length !== 0) throw new Error(`${bars.length} bars do not fill ${BARS}: ${line}`);
  return Array.from({ length: BARS }, (_, index) => bars[index % bars.length]);
}

/** @param {string} line @param {RegExp | string} separator */
function stepsOf(line, separator) {
  /** @type {{ symbol: string, beat: number, beats: number }[]} */
  const steps = [];
  for (const [bar, text] of barsOf(line).entries()) {
    const symbols = text.split(separator);
    if (48 % symbols.length !== 0) throw new Error(`A bar cannot have ${symbols.length} steps: ${text}`);
    const beats = BEATS_IN_A_BAR / symbols.length;
    for (const [index, symbol] of symbols.entries()) {
      if (symbol === '-') steps[steps.length - 1].beats += beats;
      else steps.push({ symbol, beat: bar * BEATS_IN_A_BAR + index * beats, beats });
    }
  }
  return steps.filter(({ symbol }) => symbol !== '.');
}

/** Named notes with spaces between them. Those on a beat are played a little harder. @param {string} line @returns {Note[]} */
export const melody = (line, transposition = 0) =>
  stepsOf(line, /\s+/).map(({ symbol, beat, beats }) => ({
    beat,
    beats,
    pitch: pitchOf(symbol) + transposition,
    velocity: Number.isInteger(beat) ? 0.95 : 0.82,
  }));

/** A character to a step: `X` is an accent, `x` a hit and `o` a ghost note. @param {string} line @returns {Note[]} */
export const hits = (line) =>
  stepsOf(line, '').map(({ symbol, beat, beats }) => ({ beat, beats, pitch: 0, velocity: lookUp(VELOCITIES, symbol) }));

/** Each note with a fifth and an octave on top. @param {Note[]} roots @returns {Note[]} */
export const powerChords = (roots) =>
  roots.flatMap((root) =>
    [0, 7, 12].map((step, string) => ({ ...root, pitch: root.pitch + step, lag: 0.003 * string })),
  );

/** A chord for each bar, and the parts that follow the chords. @param {string} progression */
export function harmony(progression) {
  const chords = barsOf(progression).map((name) => {
    const { semitones, suffix } = spell(name);
    return { root: semitones, intervals: lookUp(CHORDS, suffix) };
  });
  /** @param {number} beat */
  const chordAt = (beat) => chords[Math.floor(beat / BEATS_IN_A_BAR)];

  return {
    /**
     * Whole chords in the rhythm of `hits`. Each is voiced within one octave, so the voices move by small steps.
     * A strum takes `strum` seconds from string to string, downwards on the beat and upwards off it.
     * @param {string} lowest @param {string} rhythm @returns {Note[]}
     */
    chords: (lowest, rhythm, strum = 0) =>
      hits(rhythm).flatMap((hit) => {
        const { root, intervals } = chordAt(hit.beat);
        // A chord of five notes leaves its root to the bass.
        const pitches = intervals.slice(-4).map((interval) => above(root + interval, lowest));
        return pitches
          .toSorted((a, b) => (Number.isInteger(hit.beat) ? a - b : b - a))
          .map((pitch, string) => ({ ...hit, pitch, lag: strum * string }));
      }),

    /** Single notes of the chords, a character to a step: 1, 3, 5, 7 or 8. @param {string} lowest @param {string} line @returns {Note[]} */
    tones: (lowest, line) =>
      stepsOf(line, '').map(({ symbol, beat, beats }) => {
        const { root, intervals } = chordAt(beat);
        const [, third, fifth, seventh = 10] = intervals;
        const interval = lookUp({ 1: 0, 3: third, 5: fifth, 7: seventh, 8: 12 }, symbol);
        return { beat, beats, pitch: above(root, lowest) + interval, velocity: Number.isInteger(beat) ? 0.95 : 0.8 };
      }),
  };
}
