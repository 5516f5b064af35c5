import { layoutPrint } from '#main/simulation/festival/grounds/layout-print';
import { bookingsOf } from '#main/simulation/festival/lineup/billing';
import { hasStoppedShow } from '#main/simulation/festival/safety/emergency';
import type { World } from '../world';

/** A fingerprint of the plans for the coming night. Taking a choice back brings the old one back. */
export function nightPrint(world: World): string {
  const { grounds, festival, terms } = world;
  return JSON.stringify([
    layoutPrint(grounds),
    bookingsOf(festival)
      .map(({ artist, stageId, showtime }) => `${showtime} ${stageId} ${artist.name}`)
      .toSorted(),
    festival.curfews,
    festival.kit.cards,
    // A team that joins, or an incident that is foreseen, is no choice of the player's until they act on it.
    festival.teams.flatMap(({ orders }, team) => (orders.day || orders.night ? [team, orders.day, orders.night] : [])),
    festival.incidents.flatMap(({ kind, answer }) => (answer === null ? [] : [kind, answer])),
    festival.exitsOpen,
    terms.ticketCap,
    terms.crew,
    terms.factors,
    terms.perks,
    festival.gatesHeld,
    hasStoppedShow(world),
  ]);
}
