/** Finds what the player is asking about when they call for the handbook. */

import { lookUp } from '../ui/look-up';
import { isInMenu } from './actions';
import { focused } from './focus';
import { useInput } from './store';
import { entryOfTool, toolInHand } from './workspace';

const entryAround = (element: EventTarget | null | undefined): string | undefined =>
  element instanceof Element ? element.closest<HTMLElement>('[data-entry]')?.dataset.entry : undefined;

/** Whatever is under the mouse or has the focus, or else the tool in hand. */
export function lookUpWhatIsMeant(): void {
  const pointedAt = useInput.getState().device === 'mouse' ? [...document.querySelectorAll(':hover')].at(-1) : null;
  const inHand = isInMenu() || !toolInHand().tip ? undefined : entryOfTool(toolInHand());
  lookUp(entryAround(pointedAt) ?? entryAround(focused()) ?? inHand);
}

export function lookUpOnRightClick(): void {
  window.addEventListener('contextmenu', ({ target }) => {
    const entry = entryAround(target);
    if (entry) lookUp(entry);
  });
}
