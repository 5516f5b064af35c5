import { layoutPrint } from '#main/simulation/festival/grounds/layout-print';
import { headlineSet } from '#main/simulation/festival/lineup/programme';
import { hasStoppedShow } from '#main/simulation/festival/safety/emergency';
import type { World } from '../world';

/** A fingerprint of every choice that shapes the coming night. Taking a choice back brings the old one back. */
export function nightPrint(world: World): string {
  const { grounds, festival, terms } = world;
  const headliner = headlineSet(festival);
  return JSON.stringify([
    layoutPrint(grounds),
    headliner?.artist.name,
    headliner?.stageId,
    terms.ticketCap,
    terms.factors,
    festival.gatesHeld,
    hasStoppedShow(world),
  ]);
}
