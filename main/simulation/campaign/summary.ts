/** A festival's day as the town sees it. */

import { BUSINESS } from '#main/simulation/town/services/business';
import { type DayRecord, isFlop } from '#shared/festival/records';
import type { FestivalSummary } from '#shared/town/records';
import { isContagious } from './acts/pressures';
import { headCountOf } from './crew/roster';
import { lastingTotal } from './petitions/lasting';
import type { Campaign } from './state';

/** What a visitor who walks through town spends there: `stayed` unless they go home early, and more if they see their act. */
const SPENDING = { stayed: 5, sawTheirAct: 5 };

export function summaryOfDay(day: DayRecord, campaign: Campaign, isRerun = false): FestivalSummary {
  const purses =
    Math.max(0, day.admitted - day.wentHomeEarly) * SPENDING.stayed + day.sawTheirAct * SPENDING.sawTheirAct;
  return {
    attendance: day.admitted - day.gatecrashers,
    spending: Math.round(purses * Math.min(1, day.passersBy / Math.max(1, day.admitted))),
    injuries: day.injuries,
    refunds: Math.round(day.penalty) + (isFlop(day) ? (day.ticketHolders - day.sawTheirAct) * BUSINESS.ticketPrice : 0),
    passersBy: day.passersBy,
    deaths: day.deaths,
    ...headCountOf(campaign),
    isRerun,
    isContagious: isContagious(campaign),
    birthPercent: lastingTotal(campaign, 'birthPercent'),
  };
}
