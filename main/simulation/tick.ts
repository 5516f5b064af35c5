import { passYearIfDue } from './campaign/calendar';
import { stepCrowd } from './crowd/crowd';
import { raiseAlerts } from './festival/alerts';
import { admitAtGates, bringTicketHolders } from './festival/arrivals';
import { keepBooked } from './festival/booking';
import { chronicle } from './festival/chronicle';
import { advanceClock } from './festival/day';
import { reconsiderPlans } from './festival/decisions';
import { letPeopleOut } from './festival/departures';
import { sourcesIn } from './festival/destinations';
import { chargeForHeldGates } from './festival/emergency';
import { sufferPressure } from './festival/harm';
import { judgeFestival } from './festival/losing';
import { lightStages } from './festival/programme';
import { recordPeak } from './festival/progression';
import { serveQueues } from './festival/services';
import { applyWeather } from './festival/weather';
import { judgeGate } from './realm/acts';
import type { World } from './world';

/** Raise this with any change that makes the same commands end in another state. A replay needs its own version. */
export const RULES_VERSION = 1;

function moveCrowd(world: World): void {
  stepCrowd(world.crowd, world.ticks, sourcesIn(world));
}

/** The order of a tick. People leave and die before others are let in, so the head count peaks at its end. */
const SYSTEMS: readonly ((world: World) => void)[] = [
  advanceClock,
  keepBooked,
  lightStages,
  applyWeather,
  reconsiderPlans,
  serveQueues,
  moveCrowd,
  letPeopleOut,
  sufferPressure,
  raiseAlerts,
  bringTicketHolders,
  admitAtGates,
  chargeForHeldGates,
  recordPeak,
  chronicle,
  judgeFestival,
  passYearIfDue,
  judgeGate,
];

/** Runs 0.1 simulated seconds. A festival that has been shut down stands still. */
export function tick(world: World): void {
  if (world.festival.shutDown) return;
  for (let index = 0; index < SYSTEMS.length; index++) SYSTEMS[index](world);
}
