/** The few ways in which the window depends on real time. A test that runs a script replaces them. */

export const presentation = {
  /** People and the weather move smoothly from one snapshot to the next, instead of jumping. */
  eases: true,
  /** Reports, ceremonies and hints may appear without being asked for. */
  interrupts: true,
  /** The clock that toasts live by. */
  toastClockMs: (): number => performance.now(),
};
