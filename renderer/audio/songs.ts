/**
 * Arranges songs from a genre's stems. Each stem is a verse and then a chorus, eight bars each. A song takes the verse
 * of one tune and the chorus of another, in a key and a form of its own.
 */

export interface Section {
  half: 'verse' | 'chorus';
  /** By their files' names. With none, it is the pause after a song. */
  stems: string[];
}

export interface Song {
  /** From the written key. It is played faster or slower to get there, so this sets its tempo too. */
  semitones: number;
  sections: Section[];
}

const KEYS = [0, 2, -1, 1, -2];

/** A capital is a chorus. */
const PLAYERS = {
  v: ['drums', 'band', 'tune'],
  C: ['drums', 'band', 'tune'],
  /** A groove with no tune; a quiet verse; the tune over the drums alone. */
  g: ['drums', 'band'],
  q: ['band', 'tune'],
  d: ['drums', 'tune'],
  /** The crowd sings along; the crowd takes the chorus alone. */
  S: ['drums', 'band', 'tune', 'crowd'],
  A: ['drums', 'crowd'],
};

/** A set lasts about one song, so each form reaches a chorus soon. */
const FORMS = ['vCqSgS', 'qSvAdS', 'CvSgAS'] as const;

/** The counts of tunes, keys and forms share no factor, so songs come round again only after all their combinations. */
export function songOf(number: number, tunes: number): Song {
  const tuneFor = { verse: number % tunes, chorus: (number + Math.floor(number / tunes)) % tunes };
  const sections = Array.from(FORMS[number % FORMS.length], (letter): Section => {
    const half = letter === letter.toUpperCase() ? 'chorus' : 'verse';
    const stems = PLAYERS[letter as keyof typeof PLAYERS].map((stem) =>
      stem === 'tune' ? `tune${tuneFor[half]}` : stem,
    );
    return { half, stems };
  });
  return { semitones: KEYS[number % KEYS.length], sections: [...sections, { half: 'verse', stems: [] }] };
}
