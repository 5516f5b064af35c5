/** What the window is shown of a campaign: a few figures with every snapshot, and the full view when it changes. */

import { namedStateOf } from '#main/simulation/campaign/acts/named-state';
import { conditionsFor, IllegalTransitionError } from '#main/simulation/campaign/acts/thresholds';
import { festivalHelp } from '#main/simulation/campaign/festival-help';
import { workDaysOf } from '#main/simulation/campaign/realm/construction';
import type { Campaign } from '#main/simulation/campaign/state';
import { conditionsOf } from '#main/simulation/town/conditions';
import { crimePressure, fireIgnition, illnessOnset } from '#main/simulation/town/rates';
import { visitorsWillingness } from '#main/simulation/town/services/business';
import { isWon } from '#shared/campaign/acts';
import { adviceOnGates, adviceOnQueues } from '#shared/festival/advice';
import type { CampaignHud, CampaignView, Condition } from '#shared/protocol/campaign';
import type { Message } from '#shared/text/message';
import { checkCommand } from '../commands';
import type { World } from '../world';
import { settlementFindings } from './findings/realm';
import { morningReport } from './morning-report';
import { outlookOf, yearsToBuild } from './outlook';
import { settlementView } from './settlements';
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
  const isLastGoalLeft = saga.length > 0 && saga.findIndex(({ isMet }) => !isMet) === saga.length - 1;
  return {
    act,
    saga,
    isFinaleNight: act === 4 && isLastGoalLeft && tickets.tickets >= campaign.config.finale.minAttendees,
    population: campaign.town.residents.length,
    treasury: campaign.town.treasury.coins,
    ticketCap: campaign.ticketCap,
    ...tickets,
    asBefore: checkCommand(world, { type: 'runAsBefore' }),
    asBeforeVisitors: Math.min(campaign.ticketCap, campaign.lastPlayed?.record.admitted ?? 0),
  };
}

/** For the last festival that was played, on the grounds as they stand now. */
function festivalAdvice({ grounds, festival }: World, { lastPlayed }: Campaign): Message[] {
  if (!lastPlayed) return [];
  const built = { buildings: grounds.buildings, maxAttendeesEver: festival.maxAttendeesEver };
  return [adviceOnGates, adviceOnQueues].flatMap((adviceOn) => adviceOn(lastPlayed.record, built) ?? []);
}

export function campaignView(world: World, campaign: Campaign): CampaignView {
  const { size, config, actState, town, realm } = campaign;
  const settlements = realm.coveredSettlements.map((settlement) => settlementView(world, campaign, settlement));
  const [conditions, years] = [conditionsOf(town), yearsToBuild(world, campaign)];
  return {
    size,
    config,
    actState,
    town,
    realm,
    settlements,
    yearsToBuild: years,
    rates: {
      crime: crimePressure(conditions, ticketsFor(world).tickets),
      illness: illnessOnset(conditions),
      fire: fireIgnition(conditions),
      willingness: visitorsWillingness(town),
      workDays: workDaysOf(town),
      ...festivalHelp(campaign),
    },
    report: [
      ...settlementFindings(campaign, settlements, years),
      ...morningReport(town, festivalAdvice(world, campaign)),
    ],
    outlook: outlookOf(world, campaign),
  };
}
