import type { Fan } from './fans';

/** Each has a loop of music in `assets/audio/music`. A save knows a fan's taste by its place in this list. */
export const GENRES = ['rock', 'pop', 'techno', 'folk', 'hip-hop', 'reggae', 'metal', 'soul'] as const;
export type Genre = (typeof GENRES)[number];

/**
 * What a genre's crowd does: surges forward at the hit songs, opens a pit, comes late and in a rush, sits down, or
 * takes it easy and keeps its distance.
 */
export type Habit = 'hitSongs' | 'pit' | 'lateRush' | 'seated' | 'easy';

interface Following {
  habit: Habit;
  /** The genre whose fans like this one nearly as much as their own. */
  kin: Genre;
  /** How many in ten are of each kind. They must add up to ten. */
  fans: Record<Fan, number>;
}

export const FOLLOWINGS: Record<Genre, Following> = {
  rock: { habit: 'hitSongs', kin: 'metal', fans: { diehard: 5, dancer: 3, family: 1, lounger: 1 } },
  pop: { habit: 'hitSongs', kin: 'soul', fans: { diehard: 4, dancer: 3, family: 3, lounger: 0 } },
  techno: { habit: 'lateRush', kin: 'hip-hop', fans: { diehard: 1, dancer: 8, family: 0, lounger: 1 } },
  folk: { habit: 'seated', kin: 'reggae', fans: { diehard: 1, dancer: 1, family: 4, lounger: 4 } },
  'hip-hop': { habit: 'lateRush', kin: 'techno', fans: { diehard: 4, dancer: 5, family: 0, lounger: 1 } },
  reggae: { habit: 'easy', kin: 'folk', fans: { diehard: 1, dancer: 4, family: 1, lounger: 4 } },
  metal: { habit: 'pit', kin: 'rock', fans: { diehard: 7, dancer: 2, family: 0, lounger: 1 } },
  soul: { habit: 'seated', kin: 'pop', fans: { diehard: 1, dancer: 3, family: 2, lounger: 4 } },
};

export const isLively = (genre: Genre): boolean => !['seated', 'easy'].includes(FOLLOWINGS[genre].habit);
