import { LAND_PRICES } from '#shared/campaign/claims';
import { checkAct } from '#shared/campaign/lands';
import { checkPrice } from '#shared/campaign/lots';
import { coreBuildingOf, isSupplied } from '#shared/campaign/realm';
import { refuse } from '#shared/text/refusals';
import { isWorking } from '#shared/town/town';
import { payFor } from '../country';
import { onSettlementSchema, settlementCommand } from './campaign-command';

export const raiseBanner = settlementCommand({
  schema: onSettlementSchema,
  check(country, settlement) {
    const lodge = coreBuildingOf(country.town, settlement);
    const refusal = checkAct(country, 4) ?? (settlement.hasBanner ? refuse('alreadyThere') : null);
    if (refusal) return refusal;
    if (settlement.foundingState !== 'founded' || !lodge || !isWorking(lodge)) return refuse('bannerNeedsLodge');
    return isSupplied(settlement) ? checkPrice(country.town, LAND_PRICES.banner) : refuse('bannerNeedsSupply');
  },
  apply(context, settlement) {
    payFor(context, { coins: LAND_PRICES.banner, days: 0 });
    settlement.hasBanner = true;
    context.world.events.push({ type: 'bannerRaised', name: settlement.name, plot: settlement.claimedTerritories[0] });
  },
});
