import { bookByRecord } from '#main/simulation/festival/lineup/booking';
import { stayOpen } from '#main/simulation/festival/safety/losing';
import type { FestivalScenario } from '#main/simulation/festival/world';
import { foundTown } from '#main/simulation/town/founding';
import { blankRealm } from '#shared/campaign/realm';
import { HARDSHIPS } from '#shared/content/hardships';
import { THE_VALLEY } from '#shared/content/landscape';
import { startingLayout } from '#shared/grounds/starting-layout';
import { valleyTerrain } from '#shared/grounds/valley';
import type { CampaignSetUp } from '#shared/player/set-up';
import { configFor, judgeAct } from './acts/acts';
import { keepCalendar, noteTownChange } from './calendar';
import { tendWishes } from './lives/wishes';
import type { Campaign } from './state';
import { termsOf } from './terms';
import { surveyOf } from './ways/survey';

/** About what a first night draws, and few enough for the starting grounds. */
const FIRST_TICKET_CAP = 500;

export function foundCampaign(seed: number, setUp: CampaignSetUp): Campaign {
  const { size, difficulty = 'normal' } = setUp;
  return {
    size,
    difficulty,
    config: configFor(setUp),
    actState: { currentAct: 1, days: [1], openedAt: null },
    town: foundTown(seed, HARDSHIPS[difficulty].treasury),
    realm: blankRealm(),
    bestSafePeak: 0,
    closingNight: null,
    roster: [],
    petitions: [],
    ticketCap: FIRST_TICKET_CAP,
    lastPlayed: null,
    playing: null,
  };
}

/** The festival as a campaign holds it: once a year, on the town's terms, and with any day open to a second try. */
export const campaignScenario = (campaign: Campaign): FestivalScenario => ({
  map: (seed) => ({ ...startingLayout(), terrain: valleyTerrain(campaign.size, seed) }),
  landscape: THE_VALLEY,
  rules: {
    deathsCountFor: 'day',
    flopLimit: null,
    keepsMornings: true,
    earnsKit: false,
    isRanked: false,
    hasOwnReport: true,
  },
  bookLineup: bookByRecord,
  objectives: [stayOpen, (world) => judgeAct(world, campaign)],
  keepUp: (world) => keepCalendar(world, campaign),
  open(world) {
    tendWishes(world, campaign);
    noteTownChange(world, campaign);
  },
  terms: (layout) => termsOf(campaign, layout),
  approach: (layout) => surveyOf(campaign, layout),
  onFenceMoved: (world) => noteTownChange(world, campaign),
});
