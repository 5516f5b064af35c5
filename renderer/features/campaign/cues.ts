/** The campaign's sounds. A command that is left out is heard through its event, or the button that gave it. */

import { type Cue, cueCommands, cueEvents, cueEventsBy } from '../../audio/cues';

export const CUES: readonly Cue[] = [
  cueCommands({
    buildInTown: 'build',
    repair: 'build',
    demolishInTown: 'demolish',
    stakeOut: 'build',
    claim: 'unlock',
    sendSettlers: 'gates',
    abandon: 'demolish',
    hireHaulers: 'load',
    paintDistrict: 'pave',
  }),
  cueEvents({ settlementFounded: 'cheer', bannerRaised: 'cheer', actStarted: 'victory', campaignWon: 'victory' }),
  cueEventsBy((event) => {
    if (event.type !== 'milestoneChanged') return null;
    return event.to.from > event.from.from ? 'victory' : 'defeat';
  }),
];
