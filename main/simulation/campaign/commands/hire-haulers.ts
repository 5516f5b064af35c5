import { crewsSchema } from '#shared/campaign/realm';
import { refuse } from '#shared/text/refusals';
import { onSettlementSchema, settlementCommand } from './campaign-command';

export const hireHaulers = settlementCommand({
  schema: onSettlementSchema.extend({ crews: crewsSchema }),
  check: (_, { hasBanner, run }, { crews }) => (hasBanner && !run && crews === 0 ? refuse('bannerNeedsSupply') : null),
  apply(_, settlement, { crews }) {
    settlement.crews = crews;
  },
});
