/** Where the festival's day meets the town's year. */

import { DAWN_HOUR } from '#main/simulation/festival/day';
import { relayForecourts } from '#main/simulation/festival/entry/outside';
import { giveCard, playCards } from '#main/simulation/festival/kit/deck';
import type { FestivalWorld } from '#main/simulation/festival/world';
import { dayAt, TICKS_PER_HOUR, timeOn } from '#shared/clock';
import { countOf } from '#shared/maths';
import { floodBanks } from './acts/pressures';
import { asItStands, noteAsPlayed } from './as-played';
import { countryOf } from './country';
import { payOffCrew, rememberNight } from './crew/night-shift';
import { musterCrew, teamsDue } from './crew/roster';
import { noteDuty } from './duty';
import { nurtureArtists } from './lives/artists';
import { tendWishes } from './lives/wishes';
import { bringPetition } from './petitions/askers';
import { settlePetitions } from './petitions/replies';
import { reconcile } from './realm/settling';
import { passRealmYear } from './realm/year';
import { scaledDay } from './scaled-day';
import type { Campaign } from './state';
import { summaryOfDay } from './summary';
import { termsOf } from './terms';
import { surveyOf } from './ways/survey';

/** Whether the town has already lived the year that follows today's festival. */
export const hasYearPassed = ({ festival }: FestivalWorld, { town }: Campaign): boolean =>
  town.year >= festival.today.day;

/**
 * Call this after any change to the town or the realm. It updates what follows from them: the ways, the crew, and the
 * festival's terms.
 */
export function noteTownChange(world: FestivalWorld, campaign: Campaign): void {
  const survey = surveyOf(campaign, world.grounds);
  world.events.push(...reconcile(countryOf(world, campaign), survey.cutOff));
  if (survey !== world.forecourts.approach) relayForecourts(world);
  musterCrew(world, campaign);
  const before = JSON.stringify(world.terms);
  world.terms = termsOf(campaign, world.grounds);
  if (JSON.stringify(world.terms) !== before) playCards(world);
}

/** Whether all is ready for the last concert, so that a large enough night with no death would win the campaign. */
export const isReadyForFinale = ({ actState, config: { finale }, town, realm }: Campaign): boolean =>
  actState.currentAct === 4 &&
  town.residents.length >= finale.minPopulation &&
  countOf(realm.coveredSettlements, ({ hasBanner }) => hasBanner) >= finale.minBanners;

/** Passes one year in the town and the realm, on the results of today's festival. */
export function turnYear(world: FestivalWorld, campaign: Campaign, isRerun = false): void {
  const { today } = world.festival;
  const safePeak = today.deaths === 0 ? today.peak : 0;
  campaign.bestSafePeak = Math.max(campaign.bestSafePeak, safePeak);
  campaign.closingNight = isRerun ? null : { concertPeak: isReadyForFinale(campaign) ? safePeak : 0 };
  campaign.playing = null;

  const summary = summaryOfDay(today, campaign, isRerun);
  payOffCrew(campaign);
  floodBanks(campaign);
  world.events.push(...passRealmYear(campaign, summary));
  for (const building of campaign.town.buildings) building.dutyMinutes = 0;
  for (const id of campaign.realm.kitMade) if (id !== 'spans') giveCard(world, id);

  rememberNight(world, campaign);
  nurtureArtists(world, campaign);
  tendWishes(world, campaign);
  settlePetitions(world, campaign);
  noteTownChange(world, campaign);
  bringPetition(world, campaign);
}

/**
 * Follows the festival until dawn, and then has the town live its year. If the clock has jumped past dawn, the year
 * passes at once.
 */
export function keepCalendar(world: FestivalWorld, campaign: Campaign): void {
  const { festival, time } = world;
  if (hasYearPassed(world, campaign)) return;
  if (dayAt(time) === festival.today.day && time < timeOn(festival.today.day, DAWN_HOUR)) {
    if (festival.today.admitted > 0) campaign.closingNight = null;
    // A new record can bring another team in the middle of a day.
    if (time % TICKS_PER_HOUR === 1 && campaign.roster.length < teamsDue(world, campaign))
      noteTownChange(world, campaign);
    noteAsPlayed(world, campaign);
    noteDuty(world, campaign);
    return;
  }
  const { ticketCap, layoutPrint, teams, waysPrint } = campaign.playing ?? asItStands(world, campaign);
  campaign.lastPlayed = { record: scaledDay(festival.today, 1), ticketCap, layoutPrint, teams, waysPrint };
  turnYear(world, campaign);
}
