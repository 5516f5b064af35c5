import { z } from 'zod';
import { layoutPrint } from '#main/simulation/festival/grounds/layout-print';
import { dayAt } from '#shared/clock';
import { headlinerSettledAt } from '#shared/festival/timetable';
import { refuse } from '#shared/text/refusals';
import { hasYearPassed } from '../calendar';
import { rerunOf, resolveDay } from '../resolve-day';
import { surveyOf } from '../ways/survey';
import { campaignCommand } from './campaign-command';

/** Skips a day by repeating the result of the last one played. It is refused if anything might have made it go worse. */
export const runAsBefore = campaignCommand({
  schema: z.object({}),
  check({ world, campaign }) {
    const { festival, time } = world;
    const { lastPlayed } = campaign;
    if (!lastPlayed) return refuse('neverPlayed');
    const isEarly = time < headlinerSettledAt(dayAt(time)) && festival.today.injuries + festival.today.deaths === 0;
    if (!isEarly && !(hasYearPassed(world, campaign) && world.crowd.people.count === 0)) return refuse('underWay');
    if (lastPlayed.record.deaths > 0) return refuse('costLives');
    if (campaign.roster.length < lastPlayed.teams) return refuse('fewerTeams');
    const { print } = surveyOf(campaign, world.grounds);
    if (print !== (lastPlayed.waysPrint ?? print)) return refuse('waysChanged');
    if ((world.terms.ticketCap ?? 0) > lastPlayed.ticketCap) return refuse('capRisen');
    return layoutPrint(world.grounds) === lastPlayed.layoutPrint ? null : refuse('layoutChanged');
  },
  apply({ world, campaign }) {
    if (campaign.lastPlayed) resolveDay(world, campaign, rerunOf(world, campaign, campaign.lastPlayed.record), true);
  },
});
