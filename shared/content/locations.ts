import { z } from 'zod';
import { BY_COACH, type Landscape, THE_VALLEY } from './landscape';

/** The sites on which an Endless festival can be held. A start's code knows each by its place here. */
export const LOCATIONS = ['meadow', 'lakeside', 'woodland', 'hillside', 'beach', 'island', 'farm'] as const;
export const locationSchema = z.enum(LOCATIONS);
export type Location = z.infer<typeof locationSchema>;

export const LANDSCAPES: Record<Location, Landscape> = {
  meadow: THE_VALLEY,
  lakeside: THE_VALLEY,
  woodland: THE_VALLEY,
  hillside: { scenery: 'hillside', arrivals: BY_COACH },
  beach: { scenery: 'beach', arrivals: BY_COACH, tide: { high: '22:00', hours: 5 } },
  island: { scenery: 'island', arrivals: { by: 'ferry', everyMinutes: 40 } },
  farm: { scenery: 'farm', arrivals: { by: 'train', everyMinutes: 30 } },
};
