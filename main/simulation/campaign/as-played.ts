/**
 * What today's festival was really played with, which is what "Run it as before" has to match.
 *
 * That is the ways as the day began, the grounds and the crew at the crowd's peak, and the ticket cap when the last
 * tickets were sold. What is built after the peak counts too, as long as people are still there to use it and nothing
 * has been taken away.
 */

import { corePrint, layoutPrint } from '#main/simulation/festival/grounds/layout-print';
import type { FestivalWorld } from '#main/simulation/festival/world';
import { phaseAt } from '#shared/clock';
import { headlineBillOf, startOfBill } from '#shared/festival/timetable';
import type { Campaign, Playing } from './state';
import { surveyOf } from './ways/survey';

export function noteAsPlayed(world: FestivalWorld, campaign: Campaign): void {
  const { festival, grounds, time, terms, nextBuildingId } = world;
  const { day, peak } = festival.today;
  const played = (campaign.playing ??= asItStands(world, campaign));
  if (time < startOfBill(headlineBillOf(day))) played.ticketCap = terms.ticketCap ?? campaign.ticketCap;

  const isNewPeak = peak > played.peak;
  if (isNewPeak) Object.assign(played, { peak, teams: campaign.roster.length });
  if (layoutPrint(grounds) === played.layoutPrint) return;
  const isInUse = world.crowd.people.count > 0 && phaseAt(time) !== 'dead';
  if (isNewPeak || (isInUse && corePrint(grounds, played.nextBuildingId) === played.corePrint)) {
    Object.assign(played, {
      nextBuildingId,
      layoutPrint: layoutPrint(grounds),
      corePrint: corePrint(grounds, nextBuildingId),
    });
  }
}

export const asItStands = (
  { festival, grounds, terms, nextBuildingId }: FestivalWorld,
  campaign: Campaign,
): Playing => ({
  peak: festival.today.peak,
  ticketCap: terms.ticketCap ?? campaign.ticketCap,
  teams: campaign.roster.length,
  waysPrint: surveyOf(campaign, grounds).print,
  layoutPrint: layoutPrint(grounds),
  nextBuildingId,
  corePrint: corePrint(grounds, nextBuildingId),
});
