/** Billed artists remember how their show went. */

import type { Reception } from '#shared/festival/records';
import { meanMoodOf } from '../joy/moods';
import type { Festival, StageSet } from '../state';
import { setsOnOffer } from './billing';
import { isBilled } from './programme';

const REGULARS = {
  /** The mean mood of an audience from which a show is a triumph, and under which it falls flat. */
  triumphFrom: 72,
  flatUnder: 50,
  remembered: 12,
} as const;

function receptionOf({ artist, isSulking, wasStopped, pauses }: StageSet, mood: number): Reception {
  if (isSulking || wasStopped || (artist.temper === 'proud' && pauses > 0)) return 'slighted';
  return mood >= REGULARS.triumphFrom ? 'triumph' : mood < REGULARS.flatUnder ? 'flat' : 'fair';
}

/** To be called when a day's sets are over, before the next day's offers are made. */
export function rememberShows(festival: Festival): void {
  const played = setsOnOffer(festival).flatMap((set) => {
    const mood = isBilled(set) ? meanMoodOf(set.house) : null;
    return mood === null ? [] : [{ ...set.artist, lastTime: receptionOf(set, mood) }];
  });
  const others = festival.regulars.filter(({ name }) => !played.some((artist) => artist.name === name));
  festival.regulars = [...others, ...played].slice(-REGULARS.remembered);
}
