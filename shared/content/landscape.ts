/** What a place is like beyond its map: how it looks, how fans get there, and whether the sea comes in. */

import { z } from 'zod';
import { clockReading, fields, oneOf, whole } from '../typed';

/** For looks alone: the colour of the land, its trees and buildings, and what lies round about. */
export const SCENERIES = [
  'valley',
  'village',
  'city',
  'island',
  'beach',
  'hillside',
  'farm',
  'desert',
  'forest',
  'stadium',
  'town',
  'park',
  'airfield',
] as const;
export type Scenery = (typeof SCENERIES)[number];

export const TRANSPORTS = ['coach', 'train', 'ferry'] as const;
export const ARRIVAL_MINUTES = { least: 10, most: 180 } as const;
export const TIDE_HOURS = { least: 1, most: 8 } as const;

const arrivalsSchema = fields({
  by: oneOf(TRANSPORTS).default('coach'),
  everyMinutes: whole(ARRIVAL_MINUTES.least, ARRIVAL_MINUTES.most).default(10),
}).describe('How fans come. The less often, the larger each burst before the gates.');
export type Arrivals = z.infer<typeof arrivalsSchema>;
export const BY_COACH: Arrivals = { by: 'coach', everyMinutes: 10 };

const tideSchema = fields({
  high: clockReading,
  hours: whole(TIDE_HOURS.least, TIDE_HOURS.most).default(4),
}).describe('The sea covers all shoal by high tide. It takes so many hours to come in, and as many to go out.');
export type Tide = z.infer<typeof tideSchema>;

export const LANDSCAPE_FIELDS = {
  scenery: oneOf(SCENERIES).default('valley').describe('How the place looks. It changes no rule.'),
  arrivals: arrivalsSchema.default(BY_COACH),
  tide: tideSchema.optional(),
};
export const landscapeSchema = z.object(LANDSCAPE_FIELDS);
export type Landscape = z.infer<typeof landscapeSchema>;

export const THE_VALLEY: Landscape = { scenery: 'valley', arrivals: BY_COACH };
