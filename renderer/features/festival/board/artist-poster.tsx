/** A poster for each artist. Their genre gives it its emblem and colours, and their name its pattern and lettering. */

import type { Genre } from '#shared/content/genres';
import type { Artist } from '#shared/festival/records';
import { noise, oneOf, PAINT } from '../../../engine/palette';
import { GENRE_COLOURS, SECOND_COLOURS } from '../models/genre-colours';

/** Paths about the origin, some 40 across: a bolt, a heart, a spark of signal, a leaf, a crown, a sun on the sea, a spiked star, a note. */
const EMBLEMS: Record<Genre, string> = {
  rock: 'M6-21-13 4h10l-4 18 20-27h-11z',
  pop: 'M0 17C-30-3-13-26 0-9 13-26 30-3 0 17z',
  techno: 'M-19-5h5v10h-5zm8-8h5v26h-5zm8-7h6v40h-6zm9 9h5v22h-5zm8 7h5v8h-5z',
  folk: 'M-15 19C-22-8-2-19 17-19 19 2 10 18-11 14L5-6-13 20z',
  'hip-hop': 'M-18 14-20-12-9-1 0-18 9-1 20-12 18 14z',
  reggae: 'M-17 2a17 17 0 0 1 34 0zm-3 4h40v4h-40zm8 8h24v4h-24z',
  metal: 'M0-22 4-8 17-14 9-2 21 6 7 6 8 21 0 10-8 21-7 6-21 6-9-2-17-14-4-8z',
  soul: 'M-8-14 16-20V8a7 6 0 1 1-4-5V-11L-4-7V13a7 6 0 1 1-4-5z',
};

const repeated = (count: number, shape: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => shape(index)).join('');

const onRim = (turns: number): string => `${90 * Math.cos(turns * 2 * Math.PI)} ${90 * Math.sin(turns * 2 * Math.PI)}`;
const circle = (x: number, y: number, radius: number): string => `M${x - radius},${y}a${radius},${radius},0,1,0,0-.01z`;

/** Rays, rings, stripes, waves, chequers and dots. */
const PATTERNS = [
  repeated(9, (ray) => `M0 0L${onRim(ray / 9)}L${onRim((ray + 0.5) / 9)}z`),
  repeated(8, (ring) => circle(0, 0, 24 + 6 * ring)),
  repeated(9, (stripe) => `M-70 ${16 * stripe - 70}h140v8h-140z`),
  repeated(8, (wave) => `M-72 ${18 * wave - 70}${'q9-9 18 0t18 0'.repeat(4)}v8${'q-9 9-18 0t-18 0'.repeat(4)}z`),
  repeated(
    50,
    (square) =>
      `M${28 * (square % 5) + 14 * (Math.floor(square / 5) % 2) - 70} ${14 * Math.floor(square / 5) - 70}h14v14h-14z`,
  ),
  repeated(81, (dot) => circle(15 * (dot % 9) - 60, 15 * Math.floor(dot / 9) - 60, 4)),
];

export function ArtistPoster({ artist: { name, genre } }: { artist: Artist }) {
  const roll = (what: number): number => noise(...Array.from(name, (letter) => letter.charCodeAt(0)), what);
  const [first, second] = [GENRE_COLOURS[genre], SECOND_COLOURS[genre]];
  const [paper, pattern, ink] = oneOf(
    [
      [first, second, PAINT.ink],
      [PAINT.ink, first, PAINT.cream],
      [PAINT.cream, first, PAINT.ink],
      [second, PAINT.cream, PAINT.ink],
    ],
    roll(1),
  );
  const initials = name
    .split(' ')
    .filter((word) => /^\p{Lu}/u.test(word))
    .map(([letter]) => letter);
  return (
    <svg className="artist-poster" viewBox="-30 -32 60 80" aria-hidden>
      <path d="M-30-32h60v80h-60z" fill={paper} />
      <path
        d={oneOf(PATTERNS, roll(2))}
        fill={pattern}
        fillRule="evenodd"
        opacity={0.6}
        transform={`rotate(${15 * Math.floor(6 * roll(3)) - 45})`}
      />
      <path d={EMBLEMS[genre]} fill={ink} stroke={paper} strokeWidth={4} strokeLinejoin="round" paintOrder="stroke" />
      <path d="M-30 28h60v20h-60z" fill={ink} />
      <text y={44} fill={paper} textAnchor="middle" fontSize={16} fontWeight={600}>
        {initials.join('·')}
      </text>
    </svg>
  );
}
