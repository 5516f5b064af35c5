/** What the town does for the festival. */
import type { Resolved } from '#shared/channels';
import type { TownRecords } from '#shared/town/town';
import { base, percent, resolve, within } from '../channels';
import { civicStaff } from './conditions';

const HELP = { healingPercentPerDoctor: 40, fastestHealing: 3, calmPercentPerOfficer: 5, leastPushing: 0.7 };

export type FestivalHelp = Record<'healing' | 'pushing', Resolved>;

/** Without a town, each is 1. */
export function festivalHelp(town: TownRecords | undefined): FestivalHelp {
  const { hospital = 0, police = 0 } = town ? civicStaff(town) : {};
  return {
    healing: resolve('Speed of first aid', 'factor', [
      base('Volunteers', 1),
      percent('Doctors', hospital * HELP.healingPercentPerDoctor),
      within('At most', 1, HELP.fastestHealing),
    ]),
    pushing: resolve('Fans who push', 'factor', [
      base('Left to themselves', 1),
      percent('Police', -police * HELP.calmPercentPerOfficer),
      within('At least', HELP.leastPushing, 1),
    ]),
  };
}
