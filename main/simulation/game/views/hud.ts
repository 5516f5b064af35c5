import { tileOfPerson } from '#main/simulation/crowd/people';
import { scoreOf } from '#main/simulation/festival/day';
import { waitingOutside } from '#main/simulation/festival/entry/outside';
import { queueAt, waitSecondsAt } from '#main/simulation/festival/facilities/queues';
import { hasStoppedShow, hourlyCostOfHolding } from '#main/simulation/festival/safety/emergency';
import { flopsRunning } from '#main/simulation/festival/safety/losing';
import { TICKS_PER_MINUTE } from '#shared/clock';
import { centreOfTile } from '#shared/grid';
import { leastBy, lengthOf, sumOf } from '#shared/maths';
import type { Selection } from '#shared/protocol/requests';
import type { Complaint, Hud, QueueView, ServiceView } from '#shared/protocol/snapshot';
import { checkCommand } from '../commands';
import type { World } from '../world';
import { campaignHud } from './campaign';
import { headlinerView, stageViews, timelineView } from './lineup';
import { nightPrint } from './night-print';
import { personView } from './person';

/** An alert is remembered for longer than this, so that it is not announced twice, but is no longer shown. */
const ALERT_SHOWN_SECONDS = 15;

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

/** Those before the gates count at the nearest. Those still on their coaches are dealt out among all the gates. */
function gateQueueViews({ festival, venues: { gates }, outside: { people } }: World): QueueView[] {
  const onCoaches = sumOf(festival.sets, (set) => set.waiting);
  const counts = new Map(gates.map((gate, index) => [gate, Math.ceil((onCoaches - index) / gates.length)]));
  const onTiles = new Set(Array.from({ length: people.count }, (_, person) => tileOfPerson(people, person)));
  for (const tile of onTiles) {
    const { x, z } = centreOfTile(tile);
    const gate = leastBy(gates, ({ front }) => lengthOf(front.x - x, front.z - z)) ?? gates[0];
    counts.set(gate, (counts.get(gate) ?? 0) + people.occupancy[tile]);
  }
  return [...counts].map(([{ id, admitEveryTicks }, waiting]) => ({
    id,
    waiting,
    minutes: Math.ceil((waiting * admitEveryTicks) / TICKS_PER_MINUTE),
  }));
}

function queueViews(world: World): QueueView[] {
  const { festival, venues } = world;
  const facilities = festival.queues.map(({ id, waiting }) => {
    const service = venues.serviceById.get(id);
    // A simulated second is a minute on the clock.
    return { id, waiting: waiting.length, minutes: service ? Math.ceil(waitSecondsAt(world, service)) : 0 };
  });
  return [...gateQueueViews(world), ...facilities]
    .filter(({ waiting }) => waiting > 0)
    .toSorted((a, b) => b.minutes - a.minutes);
}

/** Complaints take a pass over the whole crowd, so the caller decides how often to work them out. */
export function hudOf(world: World, selection: Selection = null, complaints: Complaint[] = []): Hud {
  const { festival, venues, time } = world;
  return {
    time,
    attendees: world.crowd.people.count,
    maxAttendeesEver: festival.maxAttendeesEver,
    waitingOutside: waitingOutside(world),
    deaths: festival.deathCount,
    deathTiles: festival.deaths.map(({ tile }) => tile),
    holdCost: Math.round(hourlyCostOfHolding(world)),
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
    alerts: festival.alerts.filter(({ quietSeconds }) => quietSeconds < ALERT_SHOWN_SECONDS),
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
