import { labour } from '#main/simulation/town/services/labour';
import { canGrowEnough } from '#shared/campaign/claims';
import { refuse } from '#shared/text/refusals';
import { homeForSettlers, moveSettlersIn, settlersFor } from '../realm/settling';
import { onSettlementSchema, settlementCommand } from './campaign-command';

export const sendSettlers = settlementCommand({
  schema: onSettlementSchema,
  check(country, settlement) {
    const home = homeForSettlers(country.town, settlement);
    if (!home) return refuse(settlement.coreBuildingId ? 'noHomeForSettlers' : 'noLodgeForSettlers');
    const isFirst = country.realm.coveredSettlements.every(({ foundingState }) => foundingState === 'provisional');
    if (isFirst && !canGrowEnough(country, settlement.claimedTerritories)) return refuse('noRoomToGrow');
    return settlersFor(country.town, home) ? null : refuse('noSettlers');
  },
  apply({ town }, settlement) {
    moveSettlersIn(town, settlement);
    // They cannot keep their jobs in town unless a road leads back to it.
    if (settlement.isCutOff) labour(town);
  },
});
