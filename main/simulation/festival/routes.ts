/**
 * Which route leads where: one to the gates, one for each need, one for each haunt, one for all open stages, and one for
 * each billed stage.
 */

import { NEED_KINDS } from '#shared/content/needs';
import { LINEUP } from '#shared/festival/timetable';
import { Haunt } from './people/columns';

const FIRST_NEED = 1;
const FIRST_HAUNT = FIRST_NEED + NEED_KINDS.length;
const OPEN_STAGES = FIRST_HAUNT + Object.keys(Haunt).length;

export const Route = {
  gates: 0,
  firstHaunt: FIRST_HAUNT,
  openStages: OPEN_STAGES,
  /** The billed stages' routes count up from here, oldest first. */
  firstStage: OPEN_STAGES + 1,
} as const;

export const MOST_ROUTES = Route.firstStage + LINEUP.billedStages;

/** A *need* as a number is its place in `NEED_KINDS`. Its route leads to every facility that can meet it. */
export const routeOfNeed = (need: number): number => FIRST_NEED + need;
export const needOfRoute = (route: number): number => route - FIRST_NEED;

export const routeOfHaunt = (haunt: number): number => FIRST_HAUNT + haunt;
