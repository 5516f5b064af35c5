import { z } from 'zod';
import { CLOSING_SHOWTIME } from '#shared/festival/timetable';
import { buildingIdSchema } from '#shared/grounds/buildings';
import { refuse } from '#shared/text/refusals';
import { bookingsOf, roomOnBoard, setOfOffer } from '../lineup/billing';
import { drop, isAnnounced, isSettled, putOnBill, setInSlot } from '../lineup/board';
import { isBilled } from '../lineup/programme';
import { festivalCommand } from './festival-command';

/** A place in the day's offers. */
const offerSchema = z.int().min(0).max(99);

export const bookArtist = festivalCommand({
  schema: z.object({ offer: offerSchema, stageId: buildingIdSchema, showtime: z.int().min(0).max(CLOSING_SHOWTIME) }),
  check(world, { offer, ...slot }) {
    const { festival } = world;
    if (offer >= festival.offers.artists.length) return refuse('notOnOffer');
    if (!world.venues.stageById.has(slot.stageId)) return refuse('noSuchBuilding');
    const [from, to] = [setOfOffer(festival, offer), setInSlot(world, slot)];
    if (!to) return refuse('noSuchSlot');
    if (from === to) return refuse('alreadyThere');
    if (from?.bill === to.bill) return isAnnounced(world, to) ? refuse('stageSettled') : null;
    if (to.artist.isContracted || from?.artist.isContracted) return refuse('contracted');
    if (isSettled(world, to) || (from && isSettled(world, from))) return refuse('billSettled');
    const room = roomOnBoard(world);
    const isOneMore = !isBilled(to) && (from?.stageId ?? 0) === 0;
    return isOneMore && bookingsOf(festival).length >= room ? refuse('boardFull', { room }) : null;
  },
  apply(world, { offer, ...slot }) {
    const { festival } = world;
    const to = setInSlot(world, slot);
    if (to) putOnBill(world, festival.offers.artists[offer], setOfOffer(festival, offer), to);
  },
});

export const dropArtist = festivalCommand({
  schema: z.object({ offer: offerSchema }),
  check(world, { offer }) {
    const set = setOfOffer(world.festival, offer);
    if (!set) return refuse('notBilled');
    if (set.artist.isContracted) return refuse('contracted');
    return isSettled(world, set) ? refuse('billSettled') : null;
  },
  apply(world, { offer }) {
    const set = setOfOffer(world.festival, offer);
    if (set) drop(world, set);
  },
});
