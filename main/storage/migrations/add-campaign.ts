/** 1 to 2: a state may hold a campaign. One that does not is an Endless game, as all of version 1's are. */
export const addCampaign = (state: unknown): unknown => state;
