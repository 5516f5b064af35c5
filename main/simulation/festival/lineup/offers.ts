/** Who is on offer for a day: the two biggest names, and some smaller ones, of whom a few have played here before. */

import { between, chance, fraction, pick, type Random } from '#main/simulation/core/random';
import { GENRES, isLively } from '#shared/content/genres';
import { type Artist, type DayRecord, meanJoyOf, MOST_STARS, type Reception, TEMPERS } from '#shared/festival/records';
import { HEADLINER_SHARE } from '#shared/festival/timetable';
import { clamp } from '#shared/maths';
import { artistOf, freshName, resized } from './artists';

export const WORD_OF_MOUTH = {
  /** It runs from −1 to 1, as the last day's joy runs from this far below the usual to this far above. */
  usualJoy: 66,
  joySpread: 12,
  /** At its best it adds this share to the crowd, this many stars to an artist, and this many artists to the offers. */
  crowd: 0.08,
  stars: 0.5,
  offers: 1,
  /** However poor it is, it takes no more than this share off the crowd. */
  mostCrowdLost: 0.058,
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
  const demand = pick(random, ['closing', 'bigStage', 'noRival'] as const);
  const rival = demand === 'noRival' ? pick(random, others).name : '';
  return { ...artist, demand, rival, temper: artist.temper === 'fiery' ? 'fiery' : 'proud' };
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
  // Neither of the two biggest will play second to anyone. The smaller is never much the worse, so there is a choice.
  const leastStars = Math.max(OFFERS.stars.leastOfBiggest, artists[0].stars - 1);
  return artists.map((artist, index) =>
    index < 2
      ? { ...artist, stars: Math.max(artist.stars, leastStars), demand: 'closing' }
      : withDemand(
          random,
          artist,
          artists.filter((other) => other !== artist),
        ),
  );
}
