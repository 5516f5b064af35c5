import {
  bookingOf,
  bookingsOf,
  roomOnBoard,
  setOfOffer,
  setsOnOffer,
  weighDemands,
} from '#main/simulation/festival/lineup/billing';
import { wordOfMouthFor } from '#main/simulation/festival/lineup/booking';
import { canChooseArtist, canChooseStage } from '#main/simulation/festival/lineup/headliner';
import { headlineSet, isBilled, showOn, stateOf } from '#main/simulation/festival/lineup/programme';
import { sellTickets, ticketsWanted } from '#main/simulation/festival/lineup/tickets';
import { stageName } from '#main/simulation/festival/people/names';
import { costOfStopping } from '#main/simulation/festival/safety/emergency';
import type { Festival, StageSet } from '#main/simulation/festival/state';
import { expectedAudience, fansOf } from '#shared/festival/board';
import type { Artist } from '#shared/festival/records';
import { billOf, billSettledAt, headlinerSettledAt, SHOWTIMES } from '#shared/festival/timetable';
import { sumOf } from '#shared/maths';
import type { BoardView } from '#shared/protocol/festival';
import type { HeadlinerView, SetView, StageView } from '#shared/protocol/snapshot';
import { checkCommand } from '../commands';
import type { World } from '../world';

/** A cut in the draws is worth explaining once it leaves less than this share. */
const SOLD_OUT_SHARE = 0.95;

/** Gives an artist the draw that they would really have, under the cap and beside the rest of today's bill. */
function asSoldAt(festival: Festival): (artist: Artist) => Artist {
  const billed = setsOnOffer(festival).filter((set) => isBilled(set) && set.stageId !== 0);
  const wanted = sumOf(billed, (set) => fansOf(bookingOf(set)));
  const share = wanted > 0 ? sumOf(billed, ({ crowd }) => crowd) / wanted : 1;
  return (artist) => ({ ...artist, draw: Math.round(artist.draw * share) });
}

function onlookersAt(festival: Festival, set: StageSet): number {
  const asSold = asSoldAt(festival);
  const [booking, ...all] = [bookingOf(set), ...bookingsOf(festival)].map((each) => ({
    ...each,
    artist: asSold(each.artist),
  }));
  return expectedAudience(booking, all) - fansOf(booking);
}

function setView(set: StageSet, { festival, time }: World): SetView {
  const { id, artist, stageId, start, end, crowd } = set;
  return {
    id,
    artist,
    stageId,
    start,
    end,
    crowd,
    onlookers: isBilled(set) ? onlookersAt(festival, set) : 0,
    isBilled: set.role !== 'support',
    state: stateOf(set, time),
  };
}

/** Gives an artist the crowd that they would have in the headliner's place, by selling the day's tickets on a copy. */
function asHeadliner(world: World, headline: StageSet, artist: Artist): Artist {
  const { festival } = world;
  const own = setOfOffer(festival, festival.offers.artists.indexOf(artist));
  const sets = festival.sets.map((set) => ({
    ...set,
    artist: set === headline ? artist : set === own ? headline.artist : set.artist,
  }));
  const copy = { ...world, festival: { ...festival, sets } };
  weighDemands(copy);
  sellTickets(copy);
  return { ...artist, draw: sets[festival.sets.indexOf(headline)].crowd };
}

export function headlinerView(world: World): HeadlinerView | null {
  const { offers } = world.festival;
  const set = headlineSet(world.festival);
  if (!set) return null;
  const canChoose = canChooseArtist(world);
  return {
    set: setView(set, world),
    offers: offers.artists.slice(0, 2).map((artist) => (canChoose ? asHeadliner(world, set, artist) : artist)),
    chosen: offers.artists.slice(0, 2).findIndex(({ name }) => name === set.artist.name),
    canChooseArtist: canChoose,
    canChooseStage: canChooseStage(world),
    chooseBy: headlinerSettledAt(offers.day),
  };
}

/** What is playing and what is to come, without the headliner, who has a card of their own. */
export function timelineView(world: World): SetView[] {
  const { festival, time } = world;
  const pinned = headlineSet(festival);
  return festival.sets
    .filter((set) => set !== pinned && set.end > time && (set.stageId !== 0 || set.crowd > 0))
    .toSorted((a, b) => a.start - b.start || a.stageId - b.stageId)
    .map((set) => setView(set, world));
}

export function boardView(world: World): BoardView {
  const { festival, time } = world;
  const { day, artists } = festival.offers;
  const slots = setsOnOffer(festival).filter(({ stageId }) => stageId !== 0);
  const asSold = asSoldAt(festival);
  return {
    day,
    offers: artists.map(asSold),
    room: roomOnBoard(world),
    tickets: Math.min(ticketsWanted(world), world.terms.ticketCap ?? Infinity),
    isSoldOut: artists.slice(0, 1).some((artist) => asSold(artist).draw < SOLD_OUT_SHARE * artist.draw),
    wordOfMouth: Math.round(10 * wordOfMouthFor(festival, day)) / 10,
    slots: slots.map((set) => ({
      ...bookingOf(set),
      artist: asSold(set.artist),
      offer: isBilled(set) ? artists.findIndex(({ name }) => name === set.artist.name) : null,
      crowd: set.crowd,
      isSulking: set.isSulking,
    })),
    isOpen: SHOWTIMES.map((_, showtime) => time < billSettledAt(billOf(day, showtime))),
    curfews: festival.curfews,
  };
}

export function stageViews(world: World): StageView[] {
  return [...world.venues.stageById.values()].map(({ id, billed, isInterrupted }, elders) => {
    const show = billed ? showOn(world, id) : undefined;
    return {
      id,
      name: stageName(elders),
      billed,
      state: show ? stateOf(show, world.time) : 'idle',
      artist: show?.artist ?? null,
      isInterrupted,
      canPause: show !== undefined && !checkCommand(world, { type: 'pauseSet', stageId: id }),
      stopCost: show ? costOfStopping(show, world.time) : 0,
    };
  });
}
