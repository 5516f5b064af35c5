/** People on one 4 m² tile at which each state begins. */
export const PEOPLE_PER_TILE = { warning: 20, dangerous: 30, crush: 36 } as const;

/** The force on a body at which each state begins. In a pushing crowd they come at about the head counts above. */
export const PRESSURE_NEWTONS = { dangerous: 1250, crush: 1500 } as const;

export const DEATH_LIMIT = 10;
export const FLOP_LIMIT = 3;

/** In rising order of severity. */
export const ALERT_LEVELS = ['building', 'dangerous', 'crush'] as const;
export type AlertLevel = (typeof ALERT_LEVELS)[number];

/** An announcement is heard this far from where it is made. */
export const HEARD_TILES = 12;
