import { finishStep, startStep } from '#main/simulation/crowd/crowd';
import { chronicle } from '#main/simulation/festival/chronicle';
import { workCrew } from '#main/simulation/festival/crew/work';
import { advanceClock } from '#main/simulation/festival/day';
import { sourcesIn } from '#main/simulation/festival/destinations';
import { admitAtGates } from '#main/simulation/festival/entry/admission';
import { bringTicketHolders, emptyCoaches } from '#main/simulation/festival/entry/arrivals';
import { letPeopleOut } from '#main/simulation/festival/entry/departures';
import { moveOutside } from '#main/simulation/festival/entry/outside';
import { admitAtStops, bedDownCampers } from '#main/simulation/festival/entry/stops';
import { serveQueues } from '#main/simulation/festival/facilities/counters';
import { moveParade } from '#main/simulation/festival/grounds/parade';
import { recordPeak } from '#main/simulation/festival/grounds/progression';
import { moveTide } from '#main/simulation/festival/grounds/tide';
import { leaveTraces } from '#main/simulation/festival/grounds/traces';
import { wearTheGround } from '#main/simulation/festival/grounds/wear';
import { directIncidents } from '#main/simulation/festival/incidents/director';
import { takeMoods } from '#main/simulation/festival/joy/moods';
import { keepBooked } from '#main/simulation/festival/lineup/booking';
import { closeStages } from '#main/simulation/festival/lineup/curfews';
import { heraldSets, lightStages } from '#main/simulation/festival/lineup/performances';
import { reconsiderPlans } from '#main/simulation/festival/people/decisions';
import { raiseAlerts } from '#main/simulation/festival/safety/alerts';
import { chargeForHeldGates, mindOpenExits } from '#main/simulation/festival/safety/emergency';
import { sufferPressure } from '#main/simulation/festival/safety/harm';
import { spreadFright } from '#main/simulation/festival/safety/scares';
import { applyWeather } from '#main/simulation/festival/weather';
import { judgeObjectives } from '#main/simulation/festival/world';
import type { World } from './world';

/** Raise this with any change that makes the same commands end in another state. A replay records it. */
export const RULES_VERSION = 11;

/** Other threads look for contacts from here until `moveCrowd`, so the systems between must add, remove and move nobody on the grounds. */
function feelForContacts(world: World): void {
  startStep(world.crowd, world.ticks);
}

function moveCrowd(world: World): void {
  finishStep(world.crowd, world.ticks, sourcesIn(world));
}

function runScenario(world: World): void {
  world.scenario.keepUp?.(world);
}

/** The order of a tick. People leave and die before others are let in, so the head count peaks at its end. */
const SYSTEMS: readonly ((world: World) => void)[] = [
  advanceClock,
  keepBooked,
  moveTide,
  moveParade,
  wearTheGround,
  leaveTraces,
  directIncidents,
  lightStages,
  heraldSets,
  closeStages,
  applyWeather,
  spreadFright,
  feelForContacts,
  reconsiderPlans,
  serveQueues,
  takeMoods,
  moveOutside,
  moveCrowd,
  letPeopleOut,
  bedDownCampers,
  sufferPressure,
  workCrew,
  raiseAlerts,
  bringTicketHolders,
  admitAtStops,
  emptyCoaches,
  admitAtGates,
  mindOpenExits,
  chargeForHeldGates,
  recordPeak,
  chronicle,
  runScenario,
  judgeObjectives,
];

/** Runs 0.1 simulated seconds. A festival that has been shut down stands still. */
export function tick(world: World): void {
  if (world.festival.shutDown) return;
  for (let index = 0; index < SYSTEMS.length; index++) SYSTEMS[index](world);
}
