/** Which route leads where: one to the gates, one for each need, one for all open stages, and one for each billed stage. */

import { NEED_KINDS } from '#shared/content/needs';
import { LINEUP } from '#shared/festival/timetable';

const FIRST_NEED = 1;

export const Route = {
  gates: 0,
  openStages: FIRST_NEED + NEED_KINDS.length,
  /** The billed stages' routes count up from here, oldest first. */
  firstStage: FIRST_NEED + NEED_KINDS.length + 1,
} as const;

export const MOST_ROUTES = Route.firstStage + LINEUP.billedStages;

/** A *need* as a number is its place in `NEED_KINDS`. Its route leads to every facility that can meet it. */
export const routeOfNeed = (need: number): number => FIRST_NEED + need;
export const needOfRoute = (route: number): number => route - FIRST_NEED;
