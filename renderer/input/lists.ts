/** A gamepad cannot open a drop-down list. Instead A takes hold of one, the d-pad steps through it, and A or B lets go. */

/** The list that is held, with the choice that it had before. */
let held: { list: HTMLSelectElement; before: number } | null = null;

function letGo(isConfirmed: boolean): void {
  if (!held) return;
  const { list, before } = held;
  held = null;
  list.toggleAttribute('data-held', false);
  if (!isConfirmed) list.selectedIndex = before;
  else if (list.selectedIndex !== before) list.dispatchEvent(new Event('change', { bubbles: true }));
}

export function holdList(list: HTMLSelectElement): void {
  held = { list, before: list.selectedIndex };
  list.toggleAttribute('data-held', true);
  list.addEventListener('blur', () => letGo(false), { once: true });
}

/** Returns whether a list is held, and so has taken the press. `steps` is 0 for any button but the d-pad's. */
export function pressOnHeldList(button: string, steps: number): boolean {
  if (!held?.list.isConnected) return false;
  const { list } = held;
  if (steps === 0) letGo(button === 'A');
  else list.selectedIndex = (list.selectedIndex + steps + list.length) % list.length;
  return true;
}
