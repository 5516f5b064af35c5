/** Each has a loop of music in `assets/audio/music`. Artists draw theirs from this list by its order. */
export const GENRES = ['rock', 'pop', 'techno', 'folk', 'hip-hop', 'reggae', 'metal', 'soul'] as const;
export type Genre = (typeof GENRES)[number];
