/** Now and then a musical resident becomes an artist. Each show that goes well makes them better known. */

import { chance, createRandom } from '#main/simulation/core/random';
import { meanMoodOf } from '#main/simulation/festival/joy/moods';
import type { LocalArtist } from '#main/simulation/festival/scenario';
import type { FestivalWorld } from '#main/simulation/festival/world';
import { isOfWorkingAge, tell } from '#main/simulation/town/lookups';
import { GENRES } from '#shared/content/genres';
import { dayOfBill } from '#shared/festival/timetable';
import { clamp, countOf, scramble } from '#shared/maths';
import { message } from '#shared/text/message';
import { FAME, likenessOf, traitOf } from '#shared/town/character';
import { nameOf, type Resident } from '#shared/town/people';
import type { TownRecords } from '#shared/town/town';
import type { Campaign } from '../state';

export const MOST_ARTISTS_IN_TOWN = 3;

const ARTISTS = {
  /** The chance in a year that a musical adult starts playing in public. */
  startChance: 0.03,
  /** A show has gone well if its audience's mean mood was this high. */
  goodMood: 55,
} as const;

export function changeFame(town: TownRecords, artist: Resident, by: number): void {
  const before = artist.fame;
  artist.fame = clamp(before + by, 1, FAME.most);
  if (before === 0) tell(town, artist, message('story.becameArtist'));
  else if (before < FAME.headlines && artist.fame >= FAME.headlines)
    tell(town, artist, message('story.becameHeadliner'));
}

export const localArtistsOf = ({ residents }: TownRecords): LocalArtist[] =>
  residents
    .filter(({ fame }) => fame > 0)
    .map((artist) => ({
      name: nameOf(artist),
      genre: GENRES[scramble(likenessOf(artist)) % GENRES.length],
      stars: artist.fame + 1,
      canHeadline: artist.fame >= FAME.headlines,
    }));

/** To be called at dawn, once the year has passed. */
export function nurtureArtists({ festival, seed }: FestivalWorld, { town }: Campaign): void {
  const random = createRandom(seed, `artists ${town.year}`);
  let count = countOf(town.residents, ({ fame }) => fame > 0);
  for (const resident of town.residents) {
    if (resident.fame === 0) {
      const mayStart = count < MOST_ARTISTS_IN_TOWN && isOfWorkingAge(resident) && traitOf(resident) === 'musical';
      if (!mayStart || !chance(random, ARTISTS.startChance)) continue;
      changeFame(town, resident, 1);
      count++;
    }
    const show = festival.sets.find(
      ({ artist, bill }) =>
        artist.isLocal && artist.name === nameOf(resident) && dayOfBill(bill) === festival.today.day,
    );
    const mood = show ? meanMoodOf(show.house) : null;
    if (!show || mood === null) continue;
    tell(
      town,
      resident,
      message('story.played', { isHeadliner: show.role === 'headliner', fans: show.house.mostHeads }),
    );
    if (mood >= ARTISTS.goodMood) changeFame(town, resident, 1);
  }
}
