/** Every change to a settlement's stock goes through these functions, so that the realm's ledger always adds up. */

import { type Good, isSupplied, type Realm, type Settlement } from '#shared/campaign/realm';

export function receive(realm: Realm, to: Settlement, how: 'bought' | 'made', good: Good, count: number): void {
  to.stock[good] += count;
  to[how === 'bought' ? 'delivered' : 'made'][good] += count;
  realm.ledger[how][good] += count;
}

/**
 * Whose stock a settlement can draw on: its own first, and then, if it has a run or haulers, that of every settlement
 * under a banner.
 */
export const storesOf = (realm: Realm, settlement: Settlement): Settlement[] => [
  settlement,
  ...realm.coveredSettlements.filter((other) => other !== settlement && other.hasBanner && isSupplied(settlement)),
];

/** Takes as much of what is wanted as there is, and returns how much that was. */
export function take(
  realm: Realm,
  stores: readonly Settlement[],
  how: 'used' | 'sold',
  good: Good,
  wanted: number,
): number {
  let taken = 0;
  for (const { stock } of stores) {
    const count = Math.min(stock[good], wanted - taken);
    stock[good] -= count;
    taken += count;
  }
  realm.ledger[how][good] += taken;
  return taken;
}
