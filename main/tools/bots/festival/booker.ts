/** Fills a planner's board, by what the board itself would tell a player: stars, demands, audiences, clashes and flows. */

import { bookingsOf, roomOnBoard } from '#main/simulation/festival/lineup/billing';
import { runCommand } from '#main/simulation/game/commands';
import type { World } from '#main/simulation/game/world';
import { FOLLOWINGS } from '#shared/content/genres';
import {
  type Booking,
  expectedAudience,
  expectedClash,
  expectedFlows,
  isDemandMet,
  type Slot,
  starsPlayed,
  withBooking,
} from '#shared/festival/board';
import { CLOSING_SHOWTIME, SHOWTIMES } from '#shared/festival/timetable';
import { isBig } from '#shared/grounds/rigs';
import { leastBy, lengthOf, sumOf } from '#shared/maths';
import type { Style } from './styles';

/** In stars, for each person concerned. */
const WORTH = {
  /** A support act has about this many, and seeing any billed artist instead is worth this many more. */
  supportStars: 2.3,
  favourite: 2.3,
  clash: 3,
  /** For an audience that is as deep as its stage can be seen from, and for each 100 m of walking. */
  crowding: 3,
  walking: 3.5,
  /** For a stage with nobody before it. */
  emptiness: 1.5,
  /** People in each square metre of an audience. */
  density: 2.5,
} as const;

const PASSES = 2;

function worthOf({ venues: { stageById } }: World, all: readonly Booking[], { fondOf }: Style): number {
  const shows = sumOf(all, (booking) => {
    const rig = stageById.get(booking.stageId)?.rig;
    if (!rig) return 0;
    const { genre } = booking.artist;
    const audience = expectedAudience(booking, all);
    const played = starsPlayed(booking.artist, !isDemandMet(booking, all, isBig(rig)));
    const depth = (2 * audience) / (Math.PI * WORTH.density) / (rig.size.viewMetres * rig.size.viewMetres);
    const emptiness = Math.max(0, 1 - audience / rig.size.fullHouse);
    const worth = played + (fondOf[FOLLOWINGS[genre].habit] ?? 0) - WORTH.supportStars + WORTH.favourite;
    return (
      audience * (worth - (WORTH.crowding * depth) / (1 + depth) - WORTH.emptiness * emptiness) -
      WORTH.clash * expectedClash(booking, all)
    );
  });
  const walks = sumOf(expectedFlows(all), ({ fromId, toId, people }) => {
    const [from, to] = [stageById.get(fromId), stageById.get(toId)];
    const metres =
      from && to ? lengthOf(from.front.x - to.front.x, from.front.z - to.front.z) : (to?.metresFromGates ?? 0) / 2;
    return (people * metres * WORTH.walking) / 100;
  });
  return shows - walks;
}

/** The main stage has the barriers and the room, so one of the two biggest names closes it and neither plays elsewhere. */
function bestBoard(world: World, style: Style): Booking[] {
  const { artists } = world.festival.offers;
  const stageIds = world.venues.billedStages.map(({ id }) => id);
  const top: Slot = { stageId: stageIds[0], showtime: CLOSING_SHOWTIME };
  const slots = stageIds
    .flatMap((stageId) => SHOWTIMES.map((_, showtime) => ({ stageId, showtime })))
    .filter((slot) => slot.stageId !== top.stageId || slot.showtime !== top.showtime);
  const bestOf = (boards: Booking[][]): Booking[] => leastBy(boards, (board) => -worthOf(world, board, style)) ?? [];

  const boards = artists.slice(0, 2).map((headliner) => {
    let board: Booking[] = [{ ...top, artist: headliner }];
    const added = (to: Booking[]): Booking[][] =>
      artists.slice(2).flatMap((artist) => slots.map((slot) => withBooking(to, { ...slot, artist })));
    for (let step = 0; step < roomOnBoard(world) + PASSES; step++) {
      board = bestOf([board, ...added(board).filter(({ length }) => length <= roomOnBoard(world))]);
    }
    return board;
  });
  return bestOf(boards);
}

export function fillBoard(world: World, style: Style): void {
  if (world.venues.billedStages.length === 0) return;
  const { artists } = world.festival.offers;
  const offerOf = ({ artist }: Booking): number => artists.findIndex(({ name }) => name === artist.name);
  const board = bestBoard(world, style);
  for (const booking of bookingsOf(world.festival)) runCommand(world, { type: 'dropArtist', offer: offerOf(booking) });
  for (const booking of board)
    runCommand(world, {
      type: 'bookArtist',
      offer: offerOf(booking),
      stageId: booking.stageId,
      showtime: booking.showtime,
    });
}
