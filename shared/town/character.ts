/** What sets one resident apart from another. Each trait and wish has its text in each language's `residents.json`. */

import { scramble } from '../maths';

/**
 * The first four are each good at one job on the crew. The hardy tire half as much there, light sleepers suffer twice
 * as much from a crowd in the streets, and the musical can become artists.
 */
export const TRAITS = ['brisk', 'brave', 'gentle', 'steady', 'hardy', 'lightSleeper', 'musical'] as const;
export type Trait = (typeof TRAITS)[number];

/** A number that is someone's own for life. Their trait and their face follow from it, so neither is saved. */
export const likenessOf = ({ id, givenName }: { id: number; givenName: string }): number =>
  scramble(givenName.split('').reduce((sum, letter) => scramble(sum + letter.charCodeAt(0)), id));

export const traitOf = (resident: { id: number; givenName: string }): Trait =>
  TRAITS[likenessOf(resident) % TRAITS.length];

export const WISHES = [
  'playmate',
  'playground',
  'schooling',
  'work',
  'ownHome',
  'child',
  'crew',
  'frontier',
  'spotlight',
  'grandchild',
  'doctor',
  'quiet',
] as const;
export type Wish = (typeof WISHES)[number];

/** An artist's fame runs from 1 to the most, and they have one star more than that. From `headlines` on, they can close a night. */
export const FAME = { headlines: 3, most: 4 } as const;
