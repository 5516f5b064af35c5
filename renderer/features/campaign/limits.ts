/** The four things that can hold a festival's size down. */

import type { CampaignHud, CampaignView } from '#shared/protocol/campaign';

export const LIMITS = ['demand', 'cap', 'licence', 'ways'] as const;
export type Limit = (typeof LIMITS)[number];

/** The tickets that each allows. */
export const limitsOf = ({ rates }: CampaignView, { demand, ticketCap }: CampaignHud): Record<Limit, number> => ({
  demand: Math.round(demand),
  cap: ticketCap,
  licence: Math.round(rates.licence.value),
  ways: Math.floor(rates.ways.value),
});

/** Each that is the least, since raising only one of two that tie would sell no more. */
export const tightestOf = (limits: Record<Limit, number>): Limit[] =>
  LIMITS.filter((limit) => limits[limit] === Math.min(...Object.values(limits)));
