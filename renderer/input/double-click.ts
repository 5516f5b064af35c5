/** A double click is one act, aimed at one thing. */

/** A button that has changed its words, as to ask "Really?", is no longer the one that was aimed at. */
function aimOf({ target }: MouseEvent): { control: Element | null; words: string | undefined } {
  const control = target instanceof Element ? (target.closest('button, label') ?? target) : null;
  return { control, words: control?.textContent };
}

/**
 * Drops the later clicks of a double click if the first has put something else under the pointer: the map beneath a
 * dialog, the next dialog, or a panel. The system counts the clicks, so the player's own double-click speed applies.
 */
export function ignoreStrayClicks(): void {
  // Held weakly, or the last control to be clicked would keep its whole screen in memory.
  let first: { control: WeakRef<Element> | null; words: string | undefined } | undefined;
  let isStray = false;

  function judge(event: MouseEvent): void {
    const { control, words } = aimOf(event);
    if (event.detail <= 1) first = { control: control && new WeakRef(control), words };
    isStray = control !== first?.control?.deref() || words !== first.words;
  }

  function drop(event: MouseEvent): void {
    if (!isStray || event.detail <= 1) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  window.addEventListener('mousedown', judge, { capture: true });
  for (const type of ['mousedown', 'mouseup', 'click', 'dblclick'] as const)
    window.addEventListener(type, drop, { capture: true });
}
