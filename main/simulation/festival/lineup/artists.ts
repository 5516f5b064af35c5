/** Invents artists: a name, a genre, how many fans they bring and how many of those push. */

import { between, chance, pick, type Random } from '#main/simulation/core/random';
import { GENRES } from '#shared/content/genres';
import { MAX_ATTENDEES } from '#shared/content/progression';
import type { Artist } from '#shared/festival/records';
import { LINEUP } from '#shared/festival/timetable';
import { lerp } from '#shared/maths';

const words = (list: string): string[] => list.split(' ');

const MOODS = words(
  'Amber Borrowed Copper Dizzy Early Feral Gentle Hollow Indigo Jagged Kindly Lunar Marble Nimble Orchard Polite ' +
    'Quiet Rusty Salty Tidal Upstairs Velvet Wobbly Wayward Midweek Drowsy Thrifty Lofty Bramble Tangerine',
);
const CREATURES = words(
  'Otters Kettles Lanterns Herons Postcards Badgers Satellites Marigolds Tractors Magpies Cardigans Ferries ' +
    'Newts Radiators Almanacs Puffins Turnstiles Thistles Umbrellas Voles Lighthouses Crumpets Stoats Barometers',
);
const THINGS = words(
  'Cassette Meridian Parade Weather Compass Arcade Harvest Static Lagoon Telegram Pinwheel Estuary Gazebo ' +
    'Monsoon Paprika Semaphore Tundra Carousel Driftwood Almond',
);
const SINGERS = words(
  'Juno Otis Mabel Kofi Ines Rafa Suki Wren Dario Nell Tam Zola Ansel Priya Bo Marisol ' +
    'Lark Enzo Thea Rui Odette Kip Amara Sol Birdie Cass Ravi Lupe Fitz Noa Hattie Jun',
);

const PATTERNS: ((random: Random) => string)[] = [
  (random) => `The ${pick(random, MOODS)} ${pick(random, CREATURES)}`,
  (random) => `${pick(random, MOODS)} ${pick(random, THINGS)}`,
  (random) => `${pick(random, SINGERS)} & the ${pick(random, CREATURES)}`,
  (random) => `${pick(random, SINGERS)} ${pick(random, THINGS)}`,
  (random) => `${pick(random, THINGS)} ${pick(random, CREATURES)}`,
];

/** A name that is not taken. It tries for one that shares no word with any that is. */
export function freshName(random: Random, taken: readonly string[]): string {
  const used = new Set(taken.flatMap(words));
  for (let tries = 1; ; tries++) {
    const name = pick(random, PATTERNS)(random);
    if (taken.includes(name)) continue;
    if (tries >= 8 || !words(name).some((word) => word.length > 3 && used.has(word))) return name;
  }
}

/** Bigger artists have more eager fans. */
function eagerShareFor(draw: number): number {
  const { least, most, halfAt } = LINEUP.eager;
  return lerp(least, most, draw / (draw + halfAt));
}

/** What an artist's temper does to the share of their fans who push. */
const EAGERNESS: Record<Artist['temper'], number> = { gentle: 0.8, steady: 1, fiery: 1.15, proud: 1 };

/** The same artist with another number of fans. `fervour` runs from −1 to 1, from the calmest fans to the most eager. */
export function resized(artist: Artist, fans: number, fervour = 0): Artist {
  const draw = Math.min(MAX_ATTENDEES, Math.round(fans));
  const eagerShare = Math.min(1, (eagerShareFor(draw) + fervour * LINEUP.eager.spread) * EAGERNESS[artist.temper]);
  return { ...artist, draw, eagerShare };
}

export const artistOf = (
  { name, genre, stars, temper }: Pick<Artist, 'name' | 'genre' | 'stars' | 'temper'>,
  fans: number,
  fervour = 0,
): Artist =>
  resized(
    { name, genre, draw: 0, eagerShare: 0, stars, temper, demand: null, rival: '', lastTime: null },
    fans,
    fervour,
  );

/** Support acts have two stars or three. */
export function supportArtist(random: Random, fans: number, taken: readonly string[]): Artist {
  const [name, genre, stars] = [freshName(random, taken), pick(random, GENRES), chance(random, 0.7) ? 2 : 3];
  const size = 1 + between(random, -1, 1) * LINEUP.drawSpread;
  return artistOf({ name, genre, stars, temper: 'steady' }, fans * size, between(random, -1, 1));
}
