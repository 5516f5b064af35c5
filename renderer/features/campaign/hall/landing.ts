/** Keeps the keyboard's or the gamepad's focus on something useful in the town hall. */

import { type RefObject, useEffect, useRef } from 'react';
import { focused, focusOn } from '../../../input/focus';
import { useInput } from '../../../input/store';
import type { HallTab } from '../store';

/** The focus lands on the first control of a page that matches. */
const LANDINGS: Record<HallTab, string | null> = {
  report: '.finding > .button, .petition-call',
  petitions: '.reply .button:enabled',
  tickets: '.policy input',
  crew: 'td .button',
  kit: '.roll [aria-pressed=true]',
  saga: '.button',
  budget: '.policy input',
  charts: null,
  residents: '.roll [aria-pressed=true]',
};

/** A page with nothing to act on leaves the focus where the dialog would put it on opening. */
function landOn(page: HTMLElement, tab: HallTab): void {
  const selector = LANDINGS[tab];
  const control = selector ? page.querySelector<HTMLElement>(selector) : null;
  focusOn(control ?? page.closest('dialog')?.querySelector<HTMLElement>('[data-focus]'));
}

/** An Enter that is held would go on to press whatever the focus lands on, and an answer cannot be taken back. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}

/**
 * Lands when the hall opens or turns to another page, and after any render that took away the control with the focus,
 * as an answer does. Returns the `ref` for the page.
 */
export function useLanding(tab: HallTab): RefObject<HTMLDivElement | null> {
  const page = useRef<HTMLDivElement>(null);
  const lastTab = useRef<HallTab>(null);
  useEffect(() => {
    const { current } = page;
    if (!current) return undefined;
    const isDue = tab !== lastTab.current || !focused();
    lastTab.current = tab;
    if (isDue && useInput.getState().device !== 'mouse') landOn(current, tab);
    current.addEventListener('keydown', ignoreHeldEnter);
    return () => current.removeEventListener('keydown', ignoreHeldEnter);
  });
  return page;
}
