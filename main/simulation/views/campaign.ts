import type { CampaignHud, CampaignView, Condition } from '#shared/campaign';
import { isWon } from '#shared/realm/acts';
import type { Campaign } from '../campaign/state';
import { checkCommand } from '../commands/runner';
import { workDaysOf } from '../realm/construction';
import { conditionsFor, IllegalTransitionError } from '../realm/gates';
import { namedStateOf } from '../realm/named-state';
import { conditionsOf } from '../town/conditions';
import { crimePressure, fireIgnition, illnessOnset } from '../town/rates';
import { visitorsWillingness } from '../town/services/business';
import type { World } from '../world';
import { morningReport } from './morning-report';
import { outlookOf, yearsToBuild } from './outlook';
import { settlementFindings, settlementView } from './settlements';
import { ticketsFor } from './tickets';

/** A state that cannot be judged has no checklist. Saying why is the session's business. */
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
      ...world.help,
    },
    report: [...settlementFindings(campaign, settlements, years), ...morningReport(town)],
    outlook: outlookOf(world, campaign),
  };
}
