import { z } from 'zod';
import { refuse } from '#shared/text/refusals';
import { setOfOffer } from '../lineup/billing';
import { isSettled, putOnBill } from '../lineup/board';
import { canChooseArtist, headlinerSet } from '../lineup/headliner';
import { festivalCommand } from './festival-command';

/** Puts one of the two biggest names in the headliner's place. */
export const chooseHeadliner = festivalCommand({
  schema: z.object({ offer: z.literal([0, 1]) }),
  check(world, { offer }) {
    const from = setOfOffer(world.festival, offer);
    if (from?.artist.isContracted) return refuse('contracted');
    return canChooseArtist(world) && !(from && isSettled(world, from)) ? null : refuse('headlinerSettled');
  },
  apply(world, { offer }) {
    const { festival } = world;
    const set = headlinerSet(world);
    festival.offers.chosen = offer;
    if (set) putOnBill(world, festival.offers.artists[offer], setOfOffer(festival, offer), set);
  },
});
