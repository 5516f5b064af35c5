import { z } from 'zod';
import { CARDS_OFFERED } from '#shared/festival/state';
import { refuse } from '#shared/text/refusals';
import { takePick } from '../kit/deck';
import { festivalCommand } from './festival-command';

export const pickCard = festivalCommand({
  schema: z.object({
    choice: z
      .int()
      .min(0)
      .max(CARDS_OFFERED - 1),
  }),
  check: ({ festival: { kit } }, { choice }) =>
    kit.picksOwed > 0 && choice < kit.offer.length ? null : refuse('noPick'),
  apply: (world, { choice }) => takePick(world, world.festival.kit.offer[choice]),
});
