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
    festival.teams.flatMap(({ orders }) => [orders.day, orders.night].filter((order) => order !== null)),
    festival.exitsOpen,
    terms.ticketCap,
    terms.factors,
    terms.perks,
    festival.gatesHeld,
    hasStoppedShow(world),
  ]);
}
