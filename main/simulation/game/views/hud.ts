import { tileOfPerson } from '#main/simulation/crowd/people';
import { scoreOf } from '#main/simulation/festival/day';
import { isWalking, waitingOutside } from '#main/simulation/festival/entry/outside';
import { queueAt, waitSecondsAt } from '#main/simulation/festival/facilities/queues';
import { meanMoodOf } from '#main/simulation/festival/joy/moods';
import { isOnTarget, standingOf } from '#main/simulation/festival/kit/challenges';
import { areFireworksOn, showOn } from '#main/simulation/festival/lineup/programme';
import { ANNOUNCEMENTS, heedOf } from '#main/simulation/festival/safety/announcements';
import { hasStoppedShow, hourlyCostOfHolding } from '#main/simulation/festival/safety/emergency';
import { flopsRunning } from '#main/simulation/festival/safety/losing';
import { TICKS_PER_MINUTE } from '#shared/clock';
import { centreOfTile } from '#shared/grid';
import { leastBy, lengthOf, sumOf } from '#shared/maths';
import { PLAIN_VARIANT } from '#shared/player/set-up';
import type { ChallengeView } from '#shared/protocol/festival';
import type { Selection } from '#shared/protocol/requests';
import type { HouseView, Hud, QueueView, ServiceView } from '#shared/protocol/snapshot';
import { checkCommand } from '../commands';
import { roomToSummon } from '../sandbox/summon';
import type { World } from '../world';
import { campaignHud } from './campaign';
import { incidentViews, teamViews, uncheckedGateIds } from './crew';
import { joySoFar } from './joy';
import { boardView, headlinerView, stageViews, timelineView } from './lineup';
import { nightPrint } from './night-print';
import { personView } from './person';
import { tourHud } from './tour';

/** An alert is remembered for longer than this, so that it is not announced twice, but is no longer shown. */
const ALERT_SHOWN_SECONDS = 15;

function serviceView(world: World, buildingId: number): ServiceView | null {
  const service = world.venues.serviceById.get(buildingId);
  if (!service) return null;
  const queue = queueAt(world, service.id);
  return {
    places: service.counter.places,
    serving: queue?.serving.length ?? 0,
    waiting: queue?.waiting.length ?? 0,
  };
}

function houseView(world: World, stageId: number): HouseView | null {
  const house = showOn(world, stageId)?.house;
  return house ? { heads: house.heads, mood: meanMoodOf(house) } : null;
}

const challengeViews = ({ festival }: World): ChallengeView[] =>
  festival.challenges.map((challenge) => {
    const standing = challenge.isMet === null ? standingOf(festival, challenge) : challenge.result;
    return {
      ...challenge,
      standing,
      isOnTarget: isOnTarget(challenge, standing),
    };
  });

/**
 * Those before the gates count at the nearest, unless they are still walking there. Those on their coaches are dealt out
 * among all the gates.
 */
function gateQueueViews({ festival, venues: { gates }, outside: { people }, forecourts }: World): QueueView[] {
  const onCoaches = forecourts.approach ? 0 : sumOf(festival.sets, (set) => set.waiting);
  const counts = new Map(gates.map((gate, index) => [gate, Math.ceil((onCoaches - index) / gates.length)]));
  const onTiles = new Map<number, number>();
  for (let person = 0; person < people.count; person++) {
    if (forecourts.approach && isWalking(people, person)) continue;
    const tile = tileOfPerson(people, person);
    onTiles.set(tile, (onTiles.get(tile) ?? 0) + 1);
  }
  for (const [tile, waiting] of onTiles) {
    const { x, z } = centreOfTile(tile);
    const gate = leastBy(gates, ({ front }) => lengthOf(front.x - x, front.z - z)) ?? gates[0];
    counts.set(gate, (counts.get(gate) ?? 0) + waiting);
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

export type Voices = Pick<Hud, 'complaints' | 'thoughts'>;

/** Voices take a pass over the whole crowd, so the caller decides how often to work them out. */
export function hudOf(
  world: World,
  selection: Selection = null,
  voices: Voices = { complaints: [], thoughts: [] },
): Hud {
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
    joy: joySoFar(world),
    campers: festival.campers,
    flopsRunning: flopsRunning(world),
    gatesHeld: festival.gatesHeld,
    showStopped: hasStoppedShow(world),
    exitsOpen: festival.exitsOpen,
    announcementShare: Math.round(100 * ANNOUNCEMENTS.share * heedOf(world)) / 100,
    hasFireworks: areFireworksOn(world),
    canSkip: !checkCommand(world, { type: 'skipToMorning' }),
    canUndo: world.history.done.length > 0,
    canRedo: world.history.undone.length > 0,
    headliner: headlinerView(world),
    timeline: timelineView(world),
    board: boardView(world),
    kit: festival.kit,
    challenges: challengeViews(world),
    teams: teamViews(world),
    uncheckedGateIds: uncheckedGateIds(world),
    incidents: incidentViews(world),
    weather: festival.weather.filter((spell) => spell.end > time),
    stages: stageViews(world),
    alerts: festival.alerts.filter(({ quietSeconds }) => quietSeconds < ALERT_SHOWN_SECONDS),
    ...voices,
    queues: queueViews(world),
    cutOffBuildingIds: [...venues.stageById, ...venues.serviceById]
      .filter(([, { cutOff }]) => cutOff)
      .map(([id]) => id),
    person: selection?.kind === 'person' ? personView(world, selection) : null,
    service: selection?.kind === 'building' ? serviceView(world, selection.id) : null,
    house: selection?.kind === 'building' ? houseView(world, selection.id) : null,
    nightPrint: nightPrint(world),
    shutDown: festival.shutDown,
    landscape: world.scenario.landscape,
    campaign: world.campaign ? campaignHud(world, world.campaign) : null,
    variant: world.mode === 'endless' ? (world.variant ?? PLAIN_VARIANT) : null,
    tour: world.tour ? tourHud(world, world.tour) : null,
    sandbox: world.sandbox ? { tickets: world.sandbox.tickets, room: roomToSummon(world) } : null,
  };
}
