/** Who came with whom. */

import { scramble } from '#shared/maths';
import type { FestivalWorld } from '../world';

/** A set's fans come in parties of these sizes, over and over. */
const PARTY_SIZES = [2, 1, 4, 2, 3, 5, 2, 1, 3, 2];
const PARTY_OF_FAN = PARTY_SIZES.flatMap((size, party) => Array.from({ length: size }, () => party));

/** The group of a set's `fan`th ticket holder, counting from 0; or 0 if they come alone. It draws no random number. */
export function groupOfFan(setId: number, fan: number): number {
  const party = PARTY_OF_FAN[fan % PARTY_OF_FAN.length];
  if (PARTY_SIZES[party] === 1) return 0;
  const round = Math.floor(fan / PARTY_OF_FAN.length);
  return scramble(scramble(setId) + round * PARTY_SIZES.length + party) || 1;
}

/** How many of their group are on the grounds, besides themselves. */
export function friendsOf({ crowd: { people } }: FestivalWorld, person: number): number {
  const { group } = people.columns;
  if (group[person] === 0) return 0;
  return group.subarray(0, people.count).reduce((count, other) => count + Number(other === group[person]), -1);
}
