/** The queue overlay's ramp, by the wait in minutes on the clock. */
export const QUEUE_BANDS = [
  { from: 0, name: 'Under 15 min', colour: '#9dffc0' },
  { from: 15, name: '15 min to an hour', colour: '#ffb02e' },
  { from: 60, name: 'Over an hour', colour: '#e0263c' },
] as const;

export const queueColour = (minutes: number): string =>
  (QUEUE_BANDS.findLast(({ from }) => minutes >= from) ?? QUEUE_BANDS[0]).colour;
