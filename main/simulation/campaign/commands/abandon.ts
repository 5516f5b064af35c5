import { pullDown } from '#main/simulation/town/works';
import { buildingsOf, GOODS } from '#shared/campaign/realm';
import { refuse } from '#shared/text/refusals';
import { take } from '../realm/stock';
import { onSettlementSchema, settlementCommand } from './campaign-command';

/** Gives up an outpost that is not yet founded. Its land is free again, and its stock is lost. */
export const abandon = settlementCommand({
  schema: onSettlementSchema,
  check: (_, { foundingState }) => (foundingState === 'founded' ? refuse('alreadyFounded') : null),
  apply({ town, realm }, settlement) {
    for (const building of buildingsOf(town, settlement)) pullDown(town, building);
    for (const good of GOODS) take(realm, [settlement], 'used', good, settlement.stock[good]);
    realm.coveredSettlements = realm.coveredSettlements.filter((each) => each !== settlement);
    const [earliest] = realm.coveredSettlements;
    if (earliest && settlement.isFirstOutpost) earliest.isFirstOutpost = true;
  },
});
