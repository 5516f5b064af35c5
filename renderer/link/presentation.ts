/** How the game is put before whoever is watching. The defaults suit a person who is playing in real time. */

export const presentation = {
  /** People and the weather move smoothly from one snapshot to the next, instead of jumping. */
  eases: true,
  /** Reports, ceremonies and hints may appear without being asked for. */
  interrupts: true,
  /** The clock that toasts live by. */
  toastClockMs: (): number => performance.now(),
};
