/** A festival with every slot and all the kit, in which nothing happens unless it is asked for, and nothing is lost. */

import { addPieces } from '#main/simulation/festival/kit/deck';
import { bookAhead, makeOffers } from '#main/simulation/festival/lineup/booking';
import { NO_STAKES, PLAIN_TERMS } from '#main/simulation/festival/scenario';
import type { FestivalScenario } from '#main/simulation/festival/world';
import { teamsAt } from '#shared/content/crew';
import { KIT_KINDS } from '#shared/content/facilities';
import { MAX_ATTENDEES } from '#shared/content/progression';
import { LINEUP } from '#shared/festival/timetable';
import type { Layout } from '#shared/grounds/grounds';
import { startingLayout } from '#shared/grounds/starting-layout';
import { SCENARIO_LIMITS } from '#shared/scenario/plan';
import { crowdBookedFor, type Sandbox } from './state';

export const sandboxScenario = (sandbox: Sandbox, layout?: Layout): FestivalScenario => ({
  map: () => layout ?? startingLayout(),
  landscape: sandbox.landscape,
  rules: NO_STAKES,
  bookLineup: (world) => bookAhead(world, makeOffers),
  peakOn: () => crowdBookedFor(sandbox.tickets) / LINEUP.ticketsPerPeak,
  omensOn: () => [],
  objectives: [],
  open({ festival }) {
    festival.maxAttendeesEver = MAX_ATTENDEES;
    for (const kind of KIT_KINDS) addPieces(festival.kit, kind, SCENARIO_LIMITS.pieces);
  },
  terms: () => ({
    ...PLAIN_TERMS,
    ticketCap: sandbox.tickets,
    teams: teamsAt(MAX_ATTENDEES),
    billed: LINEUP.mostBilled,
  }),
});
