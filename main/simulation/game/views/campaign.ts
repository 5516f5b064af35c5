/** What the window is shown of a campaign: a few figures with every snapshot, and the full view when it changes. */

import { namedStateOf } from '#main/simulation/campaign/acts/named-state';
import { isFlooding } from '#main/simulation/campaign/acts/pressures';
import { conditionsFor, IllegalTransitionError } from '#main/simulation/campaign/acts/thresholds';
import { isReadyForFinale } from '#main/simulation/campaign/calendar';
import { workDaysOf } from '#main/simulation/campaign/realm/construction';
import { benchMonthsOf } from '#main/simulation/campaign/realm/orders';
import { rerunOf } from '#main/simulation/campaign/resolve-day';
import type { Campaign } from '#main/simulation/campaign/state';
import { drawOf, licenceOf, servingOf, waysLimitOf } from '#main/simulation/campaign/terms';
import { surveyOf } from '#main/simulation/campaign/ways/survey';
import { conditionsOf } from '#main/simulation/town/conditions';
import { birthChanceOf } from '#main/simulation/town/couples';
import { crimePressure, fireIgnition, illnessOnset, visitorsFelt } from '#main/simulation/town/rates';
import { visitorsWillingness } from '#main/simulation/town/services/business';
import { isWon } from '#shared/campaign/acts';
import { adviceOnGates, adviceOnQueues } from '#shared/festival/advice';
import type { CampaignHud, CampaignView, Condition } from '#shared/protocol/campaign';
import type { Message } from '#shared/text/message';
import { checkCommand } from '../commands';
import type { World } from '../world';
import { settlementFindings } from './findings/realm';
import { valleyFindings } from './findings/valley';
import { byGravity, morningReport } from './morning-report';
import { bestTaxOf, expectedFestival, forecastOf, isLodgeDue, outlookOf } from './outlook';
import { pressureView } from './pressure';
import { ordersView, rosterView } from './roster';
import { settlementView } from './settlements';
import { endingOf, openingOf } from './story';
import { ticketsFor } from './tickets';

/** A state that cannot be judged gets an empty checklist. The session meets the same error, and reports it. */
function sagaOf({ festival }: World, campaign: Campaign): Condition[] {
  try {
    const { actState } = campaign;
    return isWon(actState) ? [] : conditionsFor(actState.currentAct, namedStateOf(campaign, festival.maxAttendeesEver));
  } catch (error) {
    if (error instanceof IllegalTransitionError) return [];
    throw error;
  }
}

export function campaignHud(world: World, campaign: Campaign): CampaignHud {
  const [act, saga, tickets] = [campaign.actState.currentAct, sagaOf(world, campaign), ticketsFor(world)];
  const last = campaign.lastPlayed?.record;
  return {
    act,
    saga,
    isFinaleNight:
      !isWon(campaign.actState) && isReadyForFinale(campaign) && tickets.tickets >= campaign.config.finale.minAttendees,
    population: campaign.town.residents.length,
    treasury: campaign.town.treasury.coins,
    ticketCap: campaign.ticketCap,
    ...tickets,
    asBefore: checkCommand(world, { type: 'runAsBefore' }),
    asBeforeVisitors: last ? rerunOf(world, campaign, last).admitted : 0,
  };
}

/** For the last festival that was played, on the grounds as they stand now. */
function festivalAdvice({ grounds, festival }: World, { lastPlayed }: Campaign): Message[] {
  if (!lastPlayed) return [];
  const built = { buildings: grounds.buildings, maxAttendeesEver: festival.maxAttendeesEver };
  return [adviceOnGates, adviceOnQueues].flatMap((adviceOn) => adviceOn(lastPlayed.record, built) ?? []);
}

export function campaignView(world: World, campaign: Campaign): CampaignView {
  const { size, difficulty, config, actState, town, realm, petitions } = campaign;
  const settlements = realm.coveredSettlements.map((settlement) => settlementView(world, campaign, settlement));
  const [conditions, forecast, survey] = [conditionsOf(town), forecastOf(campaign), surveyOf(campaign, world.grounds)];
  const [expected, bestTaxPercent] = [expectedFestival(world, campaign), bestTaxOf(world, campaign)];
  const ownReport = morningReport(town, festivalAdvice(world, campaign), bestTaxPercent);
  return {
    size,
    difficulty,
    config,
    actState,
    town,
    realm,
    petitions,
    settlements,
    yearsToBuild: forecast.yearsToBuild,
    rates: {
      crime: crimePressure(conditions, visitorsFelt(expected)),
      illness: illnessOnset(conditions, expected),
      fire: fireIgnition(conditions),
      births: birthChanceOf(town, expected.birthPercent),
      willingness: visitorsWillingness(town),
      workDays: workDaysOf(town),
      serving: servingOf(campaign),
      draw: drawOf(campaign),
      ways: waysLimitOf(survey),
      licence: licenceOf(campaign),
      bench: benchMonthsOf(campaign),
    },
    stops: survey.stops.map(({ tiles: _tiles, ...stop }) => stop),
    areBridgesClosed: isFlooding(campaign),
    ...ordersView(world, campaign, forecast),
    ...rosterView(world, campaign),
    pressure: pressureView(campaign),
    opening: openingOf(campaign),
    ending: endingOf(world, campaign),
    report: byGravity([
      ...ownReport,
      ...(ownReport.length > 0 ? valleyFindings(world, campaign) : []),
      ...settlementFindings(campaign, settlements, forecast.yearsToBuild),
    ]),
    isClosingNight: isLodgeDue(campaign, forecast),
    bestTaxPercent,
    outlook: outlookOf(world, campaign),
  };
}
