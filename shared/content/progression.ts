/** What the peak attendance, `maxAttendeesEver`, unlocks. */

export const ATTENDEES_PER_SLOT = 100;
export const ATTENDEES_PER_PLOT = 1000;
export const STARTING_PLOTS = 4;
/** At this many the gates admit no more. */
export const MAX_ATTENDEES = 100_000;
/** Only a script can set a record above `MAX_ATTENDEES`; this is the most that it may. */
export const MAX_RECORD = 10_000_000;

/** How many of each facility type may stand at once. */
export const slotsAt = (maxAttendeesEver: number): number => 1 + Math.floor(maxAttendeesEver / ATTENDEES_PER_SLOT);

export const nextSlotAt = (maxAttendeesEver: number): number => slotsAt(maxAttendeesEver) * ATTENDEES_PER_SLOT;

/** How many plots the player has earned beyond the starting ones. */
export const plotsEarnedAt = (maxAttendeesEver: number): number => Math.floor(maxAttendeesEver / ATTENDEES_PER_PLOT);

export const nextPlotAt = (maxAttendeesEver: number): number =>
  (plotsEarnedAt(maxAttendeesEver) + 1) * ATTENDEES_PER_PLOT;
