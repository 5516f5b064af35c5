import { scoreOf } from '#main/simulation/festival/day';
import { ADMITTED_PER_MINUTE, waitingOutside } from '#main/simulation/festival/entry/arrivals';
import { queueAt, waitSecondsAt } from '#main/simulation/festival/facilities/queues';
import { hasStoppedShow, hourlyCostOfHolding } from '#main/simulation/festival/safety/emergency';
import { flopsRunning } from '#main/simulation/festival/safety/losing';
import type { Selection } from '#shared/protocol/requests';
import type { Complaint, Hud, QueueView, ServiceView } from '#shared/protocol/snapshot';
import { checkCommand } from '../commands';
import type { World } from '../world';
import { campaignHud } from './campaign';
import { headlinerView, stageViews, timelineView } from './lineup';
import { nightPrint } from './night-print';
import { personView } from './person';

function serviceView(world: World, buildingId: number): ServiceView | null {
  const service = world.venues.serviceById.get(buildingId);
  if (!service) return null;
  const queue = queueAt(world, buildingId);
  return {
    places: service.counter.places,
    serving: queue?.serving.length ?? 0,
    waiting: queue?.waiting.length ?? 0,
  };
}

function queueViews(world: World): QueueView[] {
  const { festival, venues } = world;
  const outside = waitingOutside(festival);
  // The gates share one queue, which is dealt out among them.
  const gates = venues.gates.map(({ id }, index) => {
    const waiting = Math.ceil((outside - index) / venues.gates.length);
    return { id, waiting, minutes: Math.ceil(waiting / ADMITTED_PER_MINUTE) };
  });
  const facilities = festival.queues.map(({ id, waiting }) => {
    const service = venues.serviceById.get(id);
    // A simulated second is a minute on the clock.
    return { id, waiting: waiting.length, minutes: service ? Math.ceil(waitSecondsAt(world, service)) : 0 };
  });
  return [...gates, ...facilities].filter(({ waiting }) => waiting > 0).toSorted((a, b) => b.minutes - a.minutes);
}

/** Complaints take a pass over the whole crowd, so the caller decides how often to work them out. */
export function hudOf(world: World, selection: Selection = null, complaints: Complaint[] = []): Hud {
  const { festival, venues, time } = world;
  return {
    time,
    attendees: world.crowd.people.count,
    maxAttendeesEver: festival.maxAttendeesEver,
    waitingOutside: waitingOutside(festival),
    deaths: festival.deathCount,
    deathTiles: festival.deaths.map(({ tile }) => tile),
    holdCost: Math.round(hourlyCostOfHolding(festival)),
    score: scoreOf(festival),
    flopsRunning: flopsRunning(world),
    gatesHeld: festival.gatesHeld,
    showStopped: hasStoppedShow(world),
    canSkip: !checkCommand(world, { type: 'skipToMorning' }),
    canUndo: world.history.done.length > 0,
    canRedo: world.history.undone.length > 0,
    headliner: headlinerView(world),
    timeline: timelineView(world),
    weather: festival.weather.filter((spell) => spell.end > time),
    stages: stageViews(world),
    alerts: festival.alerts,
    complaints,
    queues: queueViews(world),
    cutOffBuildingIds: [...venues.stageById.values(), ...venues.serviceById.values()]
      .filter((venue) => venue.cutOff)
      .map((venue) => venue.id),
    person: selection?.kind === 'person' ? personView(world, selection) : null,
    service: selection?.kind === 'building' ? serviceView(world, selection.id) : null,
    nightPrint: nightPrint(world),
    shutDown: festival.shutDown,
    campaign: world.campaign ? campaignHud(world, world.campaign) : null,
  };
}
