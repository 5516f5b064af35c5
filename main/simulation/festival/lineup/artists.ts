/** Invents artists: a name, a genre, how many fans they bring and how many of those push. */

import { between, chance, pick, type Random } from '#main/simulation/core/random';
import { GENRES } from '#shared/content/genres';
import { MAX_ATTENDEES } from '#shared/content/progression';
import type { Artist } from '#shared/festival/records';
import { lerp } from '#shared/maths';
import { LINEUP } from '#shared/festival/timetable';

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

/** Tries for a name that shares no word with any on the line-up. */
function freshName(random: Random, taken: readonly string[]): string {
  const used = new Set(taken.flatMap(words));
  for (let tries = 1; ; tries++) {
    const name = pick(random, PATTERNS)(random);
    if (tries === 8 || !words(name).some((word) => word.length > 3 && used.has(word))) return name;
  }
}

/** Bigger artists have more eager fans. */
export function eagerShareFor(draw: number): number {
  const { least, most, halfAt } = LINEUP.eager;
  return lerp(least, most, draw / (draw + halfAt));
}

/** `size` and `fervour` run from −1 to 1: from the least draw or eagerness that `LINEUP` allows, to the most. */
function artistOf(random: Random, name: string, fans: number, size: number, fervour: number): Artist {
  const draw = Math.min(MAX_ATTENDEES, Math.round(fans * (1 + size * LINEUP.drawSpread)));
  return {
    name,
    genre: pick(random, GENRES),
    draw,
    eagerShare: eagerShareFor(draw) + fervour * LINEUP.eager.spread,
  };
}

export const supportArtist = (random: Random, fans: number, taken: readonly string[]): Artist =>
  artistOf(random, freshName(random, taken), fans, between(random, -1, 1), between(random, -1, 1));

/** A smaller, calmer artist and a bigger, wilder one, in either order. */
export function headlinerOffers(random: Random, fans: number, taken: readonly string[]): Artist[] {
  const first = freshName(random, taken);
  const sign = chance(random, 0.5) ? -1 : 1;
  return [first, freshName(random, [...taken, first])].map((name, index) => {
    const side = index === 0 ? sign : -sign;
    return artistOf(random, name, fans, side * between(random, 0.3, 1), side * between(random, 0.5, 1));
  });
}
