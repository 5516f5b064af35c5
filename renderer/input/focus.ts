/** Moving through menus and panels by direction, for the arrow keys and the gamepad. */

import { leastBy } from '#shared/maths';

const CONTROLS = ':is(button, input, select, [tabindex="0"]):not(:disabled)';
/** A control off to one side counts as this many times as far as one straight ahead. */
const ASIDE_WEIGHT = 4;

export const topDialog = (): HTMLDialogElement | undefined =>
  [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);

/** The control that has the focus, if any does. */
export function focused(): HTMLElement | undefined {
  const { activeElement } = document;
  return activeElement instanceof HTMLElement && activeElement.matches(CONTROLS) ? activeElement : undefined;
}

export const focusOn = (control: HTMLElement | null | undefined): void => control?.focus({ focusVisible: true });

export function moveFocus(right: number, down: number): void {
  const controls = [...(topDialog() ?? document).querySelectorAll<HTMLElement>(CONTROLS)].filter((control) =>
    control.checkVisibility(),
  );
  const from = focused()?.getBoundingClientRect();
  if (!from) return focusOn(controls.at(0));
  const nearest = leastBy(controls, (control) => {
    const to = control.getBoundingClientRect();
    const gap = {
      x: Math.max(to.left - from.right, from.left - to.right),
      y: Math.max(to.top - from.bottom, from.top - to.bottom),
    };
    const offset = { x: to.left + to.right - from.left - from.right, y: to.top + to.bottom - from.top - from.bottom };
    const [ahead, aside] = right === 0 ? [gap.y, gap.x] : [gap.x, gap.y];
    if (ahead < -1 || offset.x * right + offset.y * down <= 0) return Infinity;
    return ahead + ASIDE_WEIGHT * Math.max(0, aside + 1) + Math.hypot(offset.x, offset.y) / 100;
  });
  focusOn(nearest);
}

/** Steps a slider or a list, as its arrow keys would. Returns whether the focus is on one. */
export function adjustFocused(steps: number): boolean {
  const control = focused();
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + steps + control.length) % control.length;
  } else if (control instanceof HTMLInputElement && control.type === 'range') {
    control.stepUp(steps);
  } else {
    return false;
  }
  control.dispatchEvent(new Event('change', { bubbles: true }));
  return true;
}
