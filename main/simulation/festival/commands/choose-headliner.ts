import { z } from 'zod';
import { refuse } from '#shared/text/refusals';
import { canChooseArtist, headlinerSet } from '../lineup/headliner';
import { assignStages } from '../lineup/staging';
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
    set.crowd = set.artist.draw;
    if (world.terms.ticketCap !== null) assignStages(world);
  },
});
