import type { Genre } from '#shared/content/genres';

export const GENRE_COLOURS: Record<Genre, string> = {
  rock: '#ff6b57',
  pop: '#ff7ad1',
  techno: '#3de0f0',
  folk: '#ffc94d',
  'hip-hop': '#b08bff',
  reggae: '#6fe37a',
  metal: '#7f9cff',
  soul: '#ff9d4d',
};

/** What each genre's own colour is played against, in its light show. */
export const SECOND_COLOURS: Record<Genre, string> = {
  rock: '#5c8cff',
  pop: '#58c8ff',
  techno: '#c050ff',
  folk: '#7a7cff',
  'hip-hop': '#ffb83d',
  reggae: '#ff9a2e',
  metal: '#ff4d5e',
  soul: '#c05cf0',
};

/** Who fronts each genre's band, on the stage and on its screens. */
export const SINGERS: Record<Genre, { skin: string; hair: string }> = {
  rock: { skin: '#f2c6a0', hair: '#b5502f' },
  pop: { skin: '#d9a074', hair: '#f58fc0' },
  techno: { skin: '#fad7b8', hair: '#f5f0e0' },
  folk: { skin: '#c68a5e', hair: '#7d4e2d' },
  'hip-hop': { skin: '#b27848', hair: '#ffc94d' },
  reggae: { skin: '#8a5a3c', hair: '#3e3038' },
  metal: { skin: '#f0bf98', hair: '#33293a' },
  soul: { skin: '#9a6542', hair: '#4d3226' },
};
