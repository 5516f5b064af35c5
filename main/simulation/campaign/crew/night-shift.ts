/** What a night on the crew does to those who worked it. */

import type { FestivalWorld } from '#main/simulation/festival/world';
import { tell } from '#main/simulation/town/lookups';
import { spend } from '#main/simulation/town/money';
import { message } from '#shared/text/message';
import type { Campaign } from '../state';
import { hiredCoinsOf, teamsOf } from './roster';

/** To be called at dawn, before the year passes, so that the year finds them tired and behind with their own work. */
export function payOffCrew(campaign: Campaign): void {
  const { town } = campaign;
  const crew = new Set(teamsOf(campaign).flat());
  for (const resident of town.residents) resident.hasCrewed = crew.has(resident);
  spend(town, 'hiredCrew', town.outside, hiredCoinsOf(campaign));
}

/** To be called once the year has passed, so that the night goes into their stories under the new year. */
export function rememberNight({ festival }: FestivalWorld, campaign: Campaign): void {
  const { town } = campaign;
  for (const [rank, members] of teamsOf(campaign).entries()) {
    const { rescues = 0, job = 'medics' } = festival.teams.at(rank) ?? {};
    for (const member of members) {
      if (member.nights++ === 0) tell(town, member, message('story.joinedCrew'));
      member.rescues += rescues;
      if (rescues > 0)
        tell(town, member, message(job === 'pit' ? 'story.pulledOut' : 'story.treated', { count: rescues }));
    }
  }
}
