import type { Selection } from '#shared/requests';
import type { Complaint, Hud, ServiceView, ShutDownReport } from '#shared/snapshot';
import { hasStoppedShow } from '../commands/emergency';
import { checkCommand } from '../commands/runner';
import { waitingOutside } from '../festival/arrivals';
import { scoreOf } from '../festival/day';
import { hourlyCostOfHolding } from '../festival/emergency';
import { flopsRunning } from '../festival/losing';
import { queueAt, SERVICES } from '../festival/services';
import type { World } from '../world';
import { headlinerView, stageViews, timelineView } from './lineup';
import { personView } from './person';

function serviceView(world: World, buildingId: number): ServiceView | null {
  const service = world.venues.serviceById.get(buildingId);
  if (!service) return null;
  const queue = queueAt(world, buildingId);
  return {
    places: SERVICES[service.kind].places,
    serving: queue?.serving.length ?? 0,
    waiting: queue?.waiting.length ?? 0,
  };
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
    flopsRunning: flopsRunning(festival),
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
    cutOffBuildingIds: [...venues.stageById.values(), ...venues.serviceById.values()]
      .filter((venue) => venue.cutOff)
      .map((venue) => venue.id),
    person: selection?.kind === 'person' ? personView(world, selection) : null,
    service: selection?.kind === 'building' ? serviceView(world, selection.id) : null,
    shutDown: festival.shutDown,
  };
}

export function shutDownReport({ festival }: World): ShutDownReport | null {
  if (!festival.shutDown) return null;
  const pressure: [number, number][] = [];
  festival.worstPressure.forEach((people, tile) => {
    if (people > 0) pressure.push([tile, people]);
  });
  const days = festival.shutDown === 'flops' ? festival.pastDays : [...festival.pastDays, festival.today];
  return { cause: festival.shutDown, days, deaths: festival.deaths, pressure };
}
