/** Who is on offer for a day: the two biggest names, and some smaller ones, of whom a few have played here before. */

import { between, chance, fraction, pick, type Random } from '#main/simulation/core/random';
import { GENRES, isLively } from '#shared/content/genres';
import {
  type Artist,
  type DayRecord,
  DEMANDS,
  meanJoyOf,
  MOST_STARS,
  type Reception,
  TEMPERS,
} from '#shared/festival/records';
import { HEADLINER_SHARE } from '#shared/festival/timetable';
import { clamp } from '#shared/maths';
import { artistOf, freshName, resized } from './artists';

const WORD_OF_MOUTH = {
  /** It runs from −1 to 1, as the last day's joy runs from this far below the usual to this far above. */
  usualJoy: 60,
  joySpread: 15,
  /** At its best it adds this many stars to an artist, and this many artists to the offers. */
  stars: 0.5,
  offers: 1,
  /** The share that each point of joy above `fromJoy` adds to the next crowd, and the most that it can take off or add. */
  crowd: { fromJoy: 66, perPoint: 0.0067, least: -0.058, most: 0.08 },
} as const;

const OFFERS = {
  /** How many more there are than can be billed. */
  spare: 5,
  /** A festival is offered neither the best nor the worst until its crowd is this large. */
  stars: { usual: 3, spread: 2.2, fullSpreadAt: 800, leastOfBiggest: 2 },
  /** The smaller names would draw about this share of the peak between them, if the board were full of them. */
  smallerShare: 0.62,
  smallerSpread: 0.45,
  /** An artist with more stars than usual makes a demand this often, and one with the most always does. */
  demandChance: 0.6,
  returningShare: 0.3,
  /** At most, the share of the smaller headliner's fans who push, as against the bigger's. */
  calmerShare: 0.85,
  /** What an artist's last show here does to their stars, and to their draw. */
  returning: {
    triumph: { stars: 1, draw: 1.3 },
    fair: { stars: 0, draw: 1.1 },
    flat: { stars: -1, draw: 0.9 },
    slighted: { stars: -1, draw: 1 },
  } satisfies Record<Reception, object>,
} as const;

/** A day to which nobody came starts no talk either way. */
export const wordOfMouthAfter = (day: DayRecord | undefined): number =>
  day?.admitted ? clamp((meanJoyOf(day) - WORD_OF_MOUTH.usualJoy) / WORD_OF_MOUTH.joySpread, -1, 1) : 0;

/** What a day's joy multiplies the next day's crowd by. */
export function turnoutAfter(day: DayRecord | undefined): number {
  const { fromJoy, perPoint, least, most } = WORD_OF_MOUTH.crowd;
  return day?.admitted ? 1 + clamp((meanJoyOf(day) - fromJoy) * perPoint, least, most) : 1;
}

export interface Market {
  /** The peak that the day is booked for, and how many can be billed. */
  peak: number;
  room: number;
  wordOfMouth: number;
  regulars: readonly Artist[];
  taken: readonly string[];
}

const withinStars = (stars: number): number => clamp(Math.round(stars), 1, MOST_STARS);

function newcomer(
  random: Random,
  market: Market,
  name: string,
  fans: number,
  genres: readonly Artist['genre'][],
): Artist {
  const { usual, fullSpreadAt } = OFFERS.stars;
  const spread = OFFERS.stars.spread * Math.min(1, market.peak / fullSpreadAt);
  const stars = usual + market.wordOfMouth * WORD_OF_MOUTH.stars + between(random, -spread, spread);
  const temper = pick(
    random,
    TEMPERS.filter((each) => each !== 'proud'),
  );
  return artistOf(
    { name, genre: pick(random, genres), stars: withinStars(stars), temper },
    fans,
    between(random, -1, 1),
  );
}

function comeBack(regular: Artist, fans: number): Artist {
  const { stars, draw } = OFFERS.returning[regular.lastTime ?? 'fair'];
  return resized({ ...regular, stars: withinStars(regular.stars + stars), demand: null, rival: '' }, fans * draw);
}

/** The best artists ask for something in return, and so does any who was slighted. */
function withDemand(random: Random, artist: Artist, others: readonly Artist[]): Artist {
  const isChoosy =
    artist.stars === MOST_STARS || (artist.stars > OFFERS.stars.usual && chance(random, OFFERS.demandChance));
  if (!isChoosy && artist.lastTime !== 'slighted') return artist;
  const demand = pick(random, DEMANDS);
  const rival = demand === 'noRival' ? pick(random, others).name : '';
  return { ...artist, demand, rival, temper: artist.temper === 'fiery' ? 'fiery' : 'proud' };
}

/** Neither will play second to anyone. The smaller is better or else calmer, and never much worse, so there is a choice. */
function asHeadliners(bigger: Artist, smaller: Artist): Artist[] {
  const stars = Math.max(bigger.stars, OFFERS.stars.leastOfBiggest);
  const mostEager = smaller.stars > stars ? 1 : OFFERS.calmerShare * bigger.eagerShare;
  return [
    { ...bigger, stars, demand: 'closing' },
    {
      ...smaller,
      stars: Math.max(smaller.stars, stars - 1, OFFERS.stars.leastOfBiggest),
      eagerShare: Math.min(smaller.eagerShare, mostEager),
      demand: 'closing',
    },
  ];
}

/** The first is the biggest and has a lively crowd. The second is a little smaller, and may be of any kind. */
export function offersFrom(random: Random, market: Market): Artist[] {
  const { peak, room, wordOfMouth, regulars } = market;
  const count = room + OFFERS.spare + Math.round(wordOfMouth * WORD_OF_MOUTH.offers);
  const names = [...market.taken, ...regulars.map(({ name }) => name)];
  const waiting = [...regulars];
  const artists = Array.from({ length: count }, (_, index): Artist => {
    const share =
      index < 2
        ? HEADLINER_SHARE * (1 + (index === 0 ? 1 : -1) * between(random, 0.02, 0.1))
        : (OFFERS.smallerShare / (room + 1)) * (1 + between(random, -1, 1) * OFFERS.smallerSpread);
    if (index > 0 && waiting.length > 0 && chance(random, OFFERS.returningShare)) {
      const [regular] = waiting.splice(Math.floor(fraction(random) * waiting.length), 1);
      return comeBack(
        regular,
        index < 2 ? (share * peak) / OFFERS.returning[regular.lastTime ?? 'fair'].draw : share * peak,
      );
    }
    names.push(freshName(random, names));
    return newcomer(
      random,
      market,
      names[names.length - 1],
      share * peak,
      index === 0 ? GENRES.filter(isLively) : GENRES,
    );
  });
  const others = artists.slice(2).map((artist) =>
    withDemand(
      random,
      artist,
      artists.filter((other) => other !== artist),
    ),
  );
  return [...asHeadliners(artists[0], artists[1]), ...others];
}
