/**
 * Picking an artist up and putting them down. A drag does both, and so do two clicks, or two presses of Enter or A.
 * The mouse picks up as it goes down; a click that no mouse made has a `detail` of 0.
 */

import type { ComponentProps, MouseEvent } from 'react';
import { isSameSlot, type Slot } from '#shared/festival/board';
import { focusOn } from '../../../input/focus';
import { play } from '../../../link/actions';
import { useFestival } from '../store';
import { putArtistDown } from './workspace';

type Handlers = ComponentProps<'button'>;

const { getState, setState } = useFestival;

/** The slot on which the press that is under way picked its artist up. Letting go there is only a click. */
let liftedAt: Slot | null = null;

function putDownIn(slot: Slot, occupant: number | null): void {
  const offer = getState().heldOffer;
  putArtistDown();
  if (offer !== null && offer !== occupant) void play({ type: 'bookArtist', offer, ...slot });
}

export function takeOffTheBill(): void {
  const offer = getState().heldOffer;
  putArtistDown();
  if (offer !== null) void play({ type: 'dropArtist', offer });
}

/** A drag ends in no click, so it would leave the focus behind, to take the next key. */
const onMouseDown = (event: MouseEvent): void => event.preventDefault();

/** Takes the keyboard or gamepad on to the grid: to the first place that is free, if there is one. */
function focusOnASlot(): void {
  const open = [...document.querySelectorAll<HTMLElement>('.board-grid .slot:enabled:not(.settled)')];
  focusOn(open.find((slot) => !slot.matches('.billed')) ?? open.at(0));
}

export const holding = {
  offer(offer: number): Handlers {
    const take = (): void => {
      liftedAt = null;
      setState(({ heldOffer }) => ({ heldOffer: heldOffer === offer ? null : offer, aimedSlot: null }));
    };
    function onClick({ detail }: MouseEvent): void {
      if (detail > 0) return;
      take();
      if (getState().heldOffer !== null) focusOnASlot();
    }
    return { onMouseDown, onPointerDown: take, onClick };
  },

  slot(slot: Slot, occupant: number | null): Handlers {
    const aim = (): void => setState({ aimedSlot: slot });
    const leave = (): void => setState({ aimedSlot: null });
    const isEmptyHanded = (): boolean => getState().heldOffer === null;
    return {
      onMouseDown,
      onPointerEnter: aim,
      onFocus: aim,
      onPointerLeave: leave,
      onBlur: leave,
      onPointerDown() {
        liftedAt = isEmptyHanded() ? slot : null;
        if (liftedAt) setState({ heldOffer: occupant });
      },
      onPointerUp() {
        if (!liftedAt || !isSameSlot(liftedAt, slot)) putDownIn(slot, occupant);
      },
      onClick({ detail }) {
        if (detail > 0) return;
        if (isEmptyHanded()) setState({ heldOffer: occupant });
        else putDownIn(slot, occupant);
      },
    };
  },
};
