/** Dealing and picking kit. */

import { createRandom, fraction } from '#main/simulation/core/random';
import type { KitKind } from '#shared/content/facilities';
import { CARD_IDS, type CardId, cardOf, perksOf } from '#shared/content/kit';
import type { DayRecord } from '#shared/festival/records';
import { CARDS_OFFERED, type Kit } from '#shared/festival/state';
import { noteCover, postTeams } from '../crew/teams';
import { sellTickets } from '../lineup/tickets';
import type { FestivalWorld } from '../world';

/**
 * The seed shuffles the deck once, and each pick takes the next cards from it, round and round. So none is offered again
 * until all have been, and what is offered does not depend on when the pick is made.
 */
function deal({ festival: { kit }, seed }: FestivalWorld): void {
  const random = createRandom(seed, 'kit');
  const deck = CARD_IDS.map((id) => ({ id, place: fraction(random) }))
    .toSorted((a, b) => a.place - b.place)
    .map(({ id }) => id);
  const top = (kit.cards.length * CARDS_OFFERED) % deck.length;
  const wanted = [...deck.slice(top), ...deck.slice(0, top)].filter(
    (id) => cardOf(id).gives || !kit.cards.includes(id),
  );
  kit.offer = kit.picksOwed > 0 ? wanted.slice(0, CARDS_OFFERED) : [];
}

/** A day whose crowd was larger than any before it earns a pick. */
export function rewardRecord(world: FestivalWorld, { peak }: DayRecord): void {
  const { kit, pastDays } = world.festival;
  if (peak === 0 || pastDays.some((earlier) => earlier.peak >= peak)) return;
  kit.picksOwed++;
  deal(world);
}

export function addPieces({ pieces }: Kit, kind: KitKind, count: number): void {
  pieces[kind] = (pieces[kind] ?? 0) + count;
}

/** To be called after any change to the cards that are held. */
export function playCards(world: FestivalWorld): void {
  world.perks = perksOf(world.festival.kit.cards, world.terms.perks);
  postTeams(world);
  noteCover(world);
  sellTickets(world);
}

export function giveCard(world: FestivalWorld, id: CardId): void {
  const { kit } = world.festival;
  const { gives } = cardOf(id);
  kit.cards.push(id);
  if (gives) addPieces(kit, gives.kind, gives.count);
  playCards(world);
}

export function takePick(world: FestivalWorld, id: CardId): void {
  giveCard(world, id);
  world.festival.kit.picksOwed--;
  deal(world);
}
