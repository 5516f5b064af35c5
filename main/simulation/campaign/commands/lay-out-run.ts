import { z } from 'zod';
import { Board } from '#shared/supply/board';
import { pieceSchema } from '#shared/supply/level';
import { refuse } from '#shared/text/refusals';
import { boardOf } from '../realm/board';
import { onSettlementSchema, settlementCommand } from './campaign-command';

/** Saves these pieces as the layout of a settlement's supply board. `runSupplies` then plays them. */
export const layOutRun = settlementCommand({
  schema: onSettlementSchema.extend({ pieces: z.array(pieceSchema).max(200) }),
  check(country, settlement, { pieces }) {
    const kept = new Board(boardOf(country, settlement)).keptOf(pieces);
    return kept.length === pieces.length ? null : refuse('badLayout');
  },
  apply(_, settlement, { pieces }) {
    settlement.layout = pieces.map(({ kind, start, end }) => ({ kind, start, end }));
  },
});
