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
