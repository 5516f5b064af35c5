/** Moving through menus and panels by direction, for the arrow keys and the gamepad. */

import { leastBy } from '#shared/maths';
import { useInput } from './store';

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

/** What may be waiting for the player, the most pressing first. A tool that a hint is about has a key of its own. */
const CALLS = ['[data-call=urgent]', '[data-taught]:not(.tool)', '[data-call=alert]', '[data-call]'];

/** The control on which to enter a panel: the one that is chosen, or else the first. */
function entryTo(panel: HTMLElement | null | undefined): HTMLElement | undefined {
  if (panel?.matches(CONTROLS)) return panel;
  const inside = [...(panel?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])].filter((each) => each.checkVisibility());
  return inside.find(({ ariaPressed }) => ariaPressed === 'true') ?? inside.at(0);
}

/** Where the keyboard or gamepad should land on coming from the scene, if anything in the panels is waiting. */
export function callingControl(): HTMLElement | undefined {
  const { landing } = useInput.getState();
  const calls = landing ? [landing, ...CALLS] : CALLS;
  return entryTo(calls.map((call) => document.querySelector<HTMLElement>(`main ${call}`)).find(Boolean));
}

const PANELS = 'main :is(.panel:not(.notice), .notices, .hint, .banners > button)';

/** Goes to the next or the last of the HUD's panels. From the scene, those are the first and the final one. */
export function stepPanel(steps: number): void {
  const panels = [...document.querySelectorAll<HTMLElement>(PANELS)].filter(entryTo);
  const here = panels.findLastIndex((panel) => panel.contains(document.activeElement));
  focusOn(entryTo(panels.at(here < 0 ? Math.min(0, steps) : (here + steps) % panels.length)));
}

/** Whether the focus is in a panel that has something to type in. */
export const isInForm = (): boolean => Boolean(focused()?.closest(PANELS)?.querySelector('input[type=text], textarea'));

/** Turns to the next or the last of a dialog's pages. */
export function stepTab(steps: number): void {
  const tabs = [
    ...(topDialog()?.querySelector('.tabs, .hall-tabs')?.querySelectorAll<HTMLElement>('[aria-pressed]:enabled') ?? []),
  ];
  const next = tabs.at((tabs.findIndex(({ ariaPressed }) => ariaPressed === 'true') + steps) % tabs.length);
  next?.click();
  focusOn(next);
}

/** Scrolls the list that has the focus, or else the last in the dialog that is too long for its box. */
export function scrollList(pixels: number): void {
  const lists = [...(topDialog() ?? document).querySelectorAll('.scrolling')].filter(
    (list) => list.scrollHeight > list.clientHeight,
  );
  (lists.findLast((list) => list.contains(document.activeElement)) ?? lists.at(-1))?.scrollBy(0, pixels);
}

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

/** Steps a slider, as its arrow keys would. Returns whether the focus is on one. */
export function slideFocused(steps: number): boolean {
  const control = focused();
  if (!(control instanceof HTMLInputElement && control.type === 'range')) return false;
  control.stepUp(steps);
  control.dispatchEvent(new Event('change', { bubbles: true }));
  return true;
}
