/** Artists from the festival's own town take the places of some who would have been offered. */

import type { Artist } from '#shared/festival/records';
import type { LocalArtist } from '../scenario';
import { artistOf } from './artists';

/** The best of them takes the second headliner's place, if they are ready for it. The rest take the smallest names'. */
export function withLocals(offers: readonly Artist[], locals: readonly LocalArtist[]): Artist[] {
  const artists = [...offers];
  let last = artists.length - 1;
  for (const [rank, { canHeadline, ...local }] of locals.toSorted((a, b) => b.stars - a.stars).entries()) {
    const place = rank === 0 && canHeadline ? 1 : last--;
    const artist = artistOf({ ...local, temper: 'gentle' }, artists[place].draw);
    artists[place] = { ...artist, demand: place === 1 ? 'closing' : null, isLocal: true };
  }
  // Nobody can object to a rival who is no longer on offer.
  const isOffered = (name: string): boolean => artists.some((artist) => artist.name === name);
  return artists.map((each) =>
    each.demand === 'noRival' && !isOffered(each.rival) ? { ...each, demand: null, rival: '' } : each,
  );
}
