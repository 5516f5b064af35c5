import { playOut } from '#main/simulation/supply/run';
import type { Settlement } from '#shared/campaign/realm';
import { refuse } from '#shared/text/refusals';
import type { Country } from '../country';
import { boardOf } from '../realm/board';
import { onSettlementSchema, settlementCommand } from './campaign-command';

const playLayout = (country: Country, settlement: Settlement) =>
  playOut(boardOf(country, settlement), settlement.layout);

/** Plays the pieces on a settlement's board. If they win, that run supplies it from then on. */
export const runSupplies = settlementCommand({
  schema: onSettlementSchema,
  check: (country, settlement) => (playLayout(country, settlement).outcome === 'victory' ? null : refuse('runLost')),
  apply(country, settlement) {
    settlement.run = { turns: playLayout(country, settlement).turn, pieces: settlement.layout.length };
    settlement.wonLayout = [...settlement.layout];
  },
});
