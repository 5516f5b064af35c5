/** How an artist is shown, on the board and on the headliner's card. */

import { House, Signature, Star } from 'lucide-react';
import { FOLLOWINGS } from '#shared/content/genres';
import type { Artist } from '#shared/festival/records';
import type { HeadlinerView } from '#shared/protocol/snapshot';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { nameOfGenre } from '../hud/names';
import { GENRE_COLOURS } from '../models/genre-colours';

export function Stars({ stars }: { stars: number }) {
  return (
    <span className="stars" title={t('board.stars', { stars })}>
      <Star className="star" aria-label={t('board.stars', { stars })} />
      {Array.from({ length: stars - 1 }, (_, star) => (
        <Star key={star} className="star" aria-hidden />
      ))}
    </span>
  );
}

export function Genre({ artist: { genre } }: { artist: Artist }) {
  return (
    <span style={{ color: `color-mix(in srgb, ${GENRE_COLOURS[genre]} 65%, white)` }}>{t(nameOfGenre(genre))}</span>
  );
}

export function Contract({ artist }: { artist: Artist }) {
  return (
    artist.isContracted && (
      <span className="contract" title={t('board.contracted')}>
        <Signature aria-label={t('board.contracted')} />
      </span>
    )
  );
}

/** Marks an artist who lives in the campaign's town. */
export function Local({ artist }: { artist: Artist }) {
  return (
    artist.isLocal && (
      <span className="local" title={t('board.local')}>
        <House aria-label={t('board.local')} />
      </span>
    )
  );
}

/** The headliner is one of the two biggest names, and could be swapped for the other. */
export const hasChoiceOfHeadliner = ({ canChooseArtist, chosen, offers }: HeadlinerView): boolean =>
  canChooseArtist && chosen >= 0 && offers.length > 1 && !offers.some(({ isContracted }) => isContracted);

/** All that there is to know about them, in a few sentences. */
export function aboutArtist({ name, genre, temper, demand, rival, lastTime, isContracted, isLocal }: Artist): string {
  const { habit, kin } = FOLLOWINGS[genre];
  return t('board.about', {
    artist: isLocal ? message('board.localName', { name }) : name,
    genre: nameOfGenre(genre),
    habit: message(`habit.${habit}`),
    kin: nameOfGenre(kin),
    temper: message(`temper.${temper}`),
    demand: demand ? message(`demand.${demand}.text`, { rival }) : '',
    contract: isContracted ? message('board.contracted') : '',
    lastTime: lastTime ? message(`reception.${lastTime}`) : '',
  });
}
