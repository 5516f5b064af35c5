/** The board as it would be if the artist in hand were put down where they are being held. */

import { isGate } from '#shared/content/facilities';
import { type Booking, expectedFlows, type Flow, isSameSlot, withBooking } from '#shared/festival/board';
import { CLOSING_SHOWTIME } from '#shared/festival/timetable';
import { centreOf, type Point } from '#shared/grid';
import { footprintOf, frontageOf } from '#shared/grounds/buildings';
import type { Grounds } from '#shared/grounds/grounds';
import { leastBy } from '#shared/maths';
import type { BoardView } from '#shared/protocol/festival';
import type { FestivalStore } from '../store';

type Hand = Pick<FestivalStore, 'heldOffer' | 'aimedSlot'>;

/** Flows end this far before a stage, in its audience. */
const AUDIENCE_METRES = 8;

export function bookingsWith({ slots, offers, isOpen }: BoardView, { heldOffer, aimedSlot }: Hand): Booking[] {
  const booked = slots.filter(({ offer }) => offer !== null);
  if (heldOffer === null || !aimedSlot) return booked;
  const isSameTime = booked.some(({ offer, showtime }) => offer === heldOffer && showtime === aimedSlot.showtime);
  const occupant = booked.find((each) => isSameSlot(each, aimedSlot))?.artist;
  const isFree = isOpen[aimedSlot.showtime] && !offers[heldOffer].isContracted && !occupant?.isContracted;
  return isFree || isSameTime ? withBooking(booked, { ...aimedSlot, artist: offers[heldOffer] }) : booked;
}

export interface FlowLine extends Flow {
  from: Point;
  to: Point;
}

function audienceAt({ buildingById }: Grounds, stageId: number): Point | undefined {
  const stage = buildingById.get(stageId);
  if (!stage) return undefined;
  const { front, out } = frontageOf(footprintOf(stage), stage.facing);
  return { x: front.x + out.x * AUDIENCE_METRES, z: front.z + out.z * AUDIENCE_METRES };
}

/** Those into and out of the showtime that is aimed at. With none, the waves between stages and the walk home. */
export function flowLinesOf(grounds: Grounds, board: BoardView, hand: Hand): FlowLine[] {
  const aimed = hand.aimedSlot?.showtime;
  const isShown = ({ fromId, showtime }: Flow): boolean =>
    aimed === undefined
      ? fromId !== 0 || showtime === CLOSING_SHOWTIME
      : showtime === aimed || (showtime === aimed + 1 && fromId !== 0);
  const gates = grounds.buildings.filter(({ kind }) => isGate(kind)).map((gate) => centreOf(footprintOf(gate)));
  const gateNear = (point: Point | undefined): Point | undefined =>
    point && leastBy(gates, ({ x, z }) => Math.hypot(x - point.x, z - point.z));
  return expectedFlows(bookingsWith(board, hand))
    .filter(isShown)
    .flatMap((flow) => {
      const [start, end] = [audienceAt(grounds, flow.fromId), audienceAt(grounds, flow.toId)];
      const [from, to] = [start ?? gateNear(end), end ?? gateNear(start)];
      return from && to ? [{ ...flow, from, to }] : [];
    });
}
