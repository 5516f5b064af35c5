import { z } from 'zod';
import { sellTickets } from '#main/simulation/festival/lineup/tickets';
import { refuse } from '#shared/text/refusals';
import { canChooseArtist, headlinerSet } from '../lineup/headliner';
import { festivalCommand } from './festival-command';

export const chooseHeadliner = festivalCommand({
  schema: z.object({ offer: z.literal([0, 1]) }),
  check: (world) => (canChooseArtist(world) ? null : refuse('headlinerSettled')),
  apply(world, { offer }) {
    const { offers } = world.festival;
    const set = headlinerSet(world);
    if (!set) return;
    offers.chosen = offer;
    set.artist = offers.artists[offer];
    sellTickets(world);
  },
});
