/** People on one 4 m² tile at which each state begins. */
export const PEOPLE_PER_TILE = { warning: 20, dangerous: 30, crush: 36 } as const;

export const DEATH_LIMIT = 10;
export const FLOP_LIMIT = 3;

/** In rising order of severity. */
export const ALERT_LEVELS = ['building', 'dangerous', 'crush'] as const;
export type AlertLevel = (typeof ALERT_LEVELS)[number];
