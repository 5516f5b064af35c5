/** All that the valley does to the festival: how large it may be, how many want to come, and who works it. */

import { base, percent, plus, resolve, times, within } from '#main/simulation/core/channels';
import type { Terms } from '#main/simulation/festival/scenario';
import { familiesOf, filledPosts, headOf } from '#main/simulation/town/lookups';
import { WAYS } from '#shared/campaign/ways';
import { HARDSHIPS } from '#shared/content/hardships';
import type { CivicKind } from '#shared/content/town-buildings';
import { DIFFICULTIES } from '#shared/content/twists';
import type { Layout } from '#shared/grounds/grounds';
import { countOf } from '#shared/maths';
import type { Resolved } from '#shared/protocol/channels';
import { message } from '#shared/text/message';
import { FAME } from '#shared/town/character';
import { nameOf } from '#shared/town/people';
import type { TownRecords } from '#shared/town/town';
import { hasRival, yearsToFlood } from './acts/pressures';
import { handsOfTeams } from './crew/roster';
import { localArtistsOf } from './lives/artists';
import { lastingParts, lastingTotal } from './petitions/lasting';
import type { Campaign } from './state';
import { type Survey, surveyOf } from './ways/survey';

const TERMS = {
  /** What the inspector allows for each doctor and each police officer, and the share of all that left after a death. */
  ticketsPerStaff: 1500,
  licenceAfterDeath: 0.75,
  /** A household with a grudge objects to the festival, and the inspector listens. */
  licencePercentPerObjection: 15,
  servingPercentPerPortion: 1,
  fastestServing: 1.3,
  drawPercentPerBanner: 10,
  drawPercentForOwnHeadliner: 10,
};

export const waysLimitOf = ({ stops }: Survey): Resolved =>
  resolve(message('channel.ways'), 'number', [
    base(message('channel.cause.noWay'), 0),
    ...stops.map(({ kind, lanes }) =>
      plus(
        message('channel.cause.lanes', { stop: message(`stop.${kind}`), count: lanes.length }),
        lanes.length * WAYS.ticketsPerLane,
      ),
    ),
  ]);

const objectorsIn = (town: TownRecords): string[] =>
  [...familiesOf(town)].flatMap(([{ grudge }, members]) => (grudge && headOf(members)) ?? []).map(nameOf);

export function licenceOf(campaign: Campaign): Resolved {
  const { town, difficulty } = campaign;
  const posts = filledPosts(town);
  const allowedFor = (kind: CivicKind): number =>
    countOf(posts, ({ workplace }) => workplace.kind === kind) * TERMS.ticketsPerStaff;
  const least = HARDSHIPS[difficulty].licence;
  return resolve(message('channel.licence'), 'number', [
    base(message('channel.cause.anyFete'), least),
    plus(message('channel.cause.staff.hospital'), allowedFor('hospital')),
    plus(message('channel.cause.staff.police'), allowedFor('police')),
    ...lastingParts(campaign, 'licence').map(({ cause, amount }) => plus(cause, amount)),
    ...objectorsIn(town).map((name) =>
      percent(message('channel.cause.objection', { name }), -TERMS.licencePercentPerObjection),
    ),
    Boolean(town.pastYears.at(-1)?.festival.deaths) &&
      times(message('channel.cause.afterDeath'), TERMS.licenceAfterDeath),
    within(message('channel.cause.atLeast'), least, Infinity),
  ]);
}

/** The percentages that the valley's own name adds to the fans. */
export const renownOf = ({ realm, town }: Campaign): { banners: number; headliner: number } => ({
  banners: countOf(realm.coveredSettlements, ({ hasBanner }) => hasBanner) * TERMS.drawPercentPerBanner,
  headliner: town.residents.some(({ fame }) => fame >= FAME.headlines) ? TERMS.drawPercentForOwnHeadliner : 0,
});

/** A factor on the tickets that fans want. */
export function drawOf(campaign: Campaign): Resolved {
  const [{ difficulty }, { banners, headliner }] = [campaign, renownOf(campaign)];
  return resolve(message('channel.draw'), 'factor', [
    base(message('channel.cause.record'), 1),
    hasRival(campaign) && percent(message('channel.cause.rival'), -HARDSHIPS[difficulty].rivalPercent),
    percent(message('channel.cause.banners'), banners),
    headliner > 0 && percent(message('channel.cause.ownHeadliner'), headliner),
    ...lastingParts(campaign, 'demandPercent').map(({ cause, amount }) => percent(cause, amount)),
    within(message('channel.cause.atLeast'), 0.3, Infinity),
  ]);
}

export const servingOf = ({ realm }: Campaign): Resolved =>
  resolve(message('channel.serving'), 'factor', [
    base(message('channel.cause.ownCooking'), 1),
    percent(message('channel.cause.kitchens'), realm.stallFood * TERMS.servingPercentPerPortion),
    within(message('channel.cause.atMost'), 1, TERMS.fastestServing),
  ]);

/** The most tickets that can be sold: the least of the player's cap, what the ways can bring, and the licence. */
export const ticketLimitOf = (campaign: Campaign, layout: Layout): number =>
  Math.round(Math.min(campaign.ticketCap, waysLimitOf(surveyOf(campaign, layout)).value, licenceOf(campaign).value));

/** Everything that the festival knows of the campaign. */
export function termsOf(campaign: Campaign, layout: Layout): Terms {
  const ownPerks = {
    tickets: drawOf(campaign).value - 1,
    soundReach: lastingTotal(campaign, 'soundPercent') / 100,
    pushing: lastingTotal(campaign, 'pushingPercent') / 100,
  };
  return {
    ticketCap: ticketLimitOf(campaign, layout),
    claimedPlots: campaign.realm.groundsClaims,
    // A save that is older than the roster has none until its first tick.
    crew: campaign.roster.length > 0 ? handsOfTeams(campaign) : undefined,
    locals: localArtistsOf(campaign.town),
    perks: [DIFFICULTIES[campaign.difficulty].perks ?? {}, ownPerks],
    // A day's weather is forecast at the midnight before, when the town is still in the old year.
    weather: yearsToFlood(campaign) === 1 ? { rain: 1, heatwave: 0 } : undefined,
    factors: { draw: 1, serving: servingOf(campaign).value },
  };
}
