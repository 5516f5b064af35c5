import { z } from 'zod';

/** The sites on which an Endless festival can be held, easiest first. */
export const LOCATIONS = ['meadow', 'lakeside', 'woodland'] as const;
export const locationSchema = z.enum(LOCATIONS);
export type Location = z.infer<typeof locationSchema>;
