/** Decides, from the seed, what will go wrong on a day and when. Each incident is foreseen before it strikes. */

import { between, createRandom, pick } from '#main/simulation/core/random';
import { TICKS_PER_MINUTE, timeOn } from '#shared/clock';
import { INCIDENT_IDS, type IncidentId, incidentKindOf, warningMinutesOf } from '#shared/content/incidents';
import { headlineBillOf, startOfBill } from '#shared/festival/timetable';
import type { Festival } from '../state';
import type { FestivalWorld } from '../world';
import { continueOutcome, strike } from './outcomes';
import { type Place, placeFor } from './places';

const DIRECTOR = {
  /** The day's four turns. Each comes while sets are on, and they leave no three hours without news. */
  turns: [
    { hour: 12, minute: 35, fromDay: 3 },
    { hour: 16, minute: 10, fromDay: 2 },
    { hour: 19, minute: 10, fromDay: 3 },
    { hour: 22, minute: 0, fromDay: 3 },
  ],
  jitterMinutes: 4,
  /** Nothing is staged for fewer people than this. */
  leastCrowd: 40,
} as const;

/** No kind comes twice in a day, and as far as possible none that came the day before. */
function omensFor(seed: number, day: number, stale: readonly IncidentId[]): Festival['omens'] {
  const random = createRandom(seed, `incidents ${day}`);
  const omens: Festival['omens'] = [];
  for (const [turn, { hour, minute, fromDay }] of DIRECTOR.turns.entries()) {
    if (day < fromDay) continue;
    const possible = INCIDENT_IDS.filter(
      (id) => incidentKindOf(id).turns.includes(turn) && !omens.some(({ kind }) => kind === id),
    );
    const fresh = possible.filter((id) => !stale.includes(id));
    const kind = pick(random, fresh.length > 0 ? fresh : possible);
    const jitter = Math.round(between(random, -1, 1) * DIRECTOR.jitterMinutes);
    const isAtCurtain = incidentKindOf(kind).at === 'headliner';
    omens.push({
      kind,
      strikesAt: isAtCurtain ? startOfBill(headlineBillOf(day)) : timeOn(day, hour, minute + jitter),
    });
  }
  return omens;
}

export function planIncidents({ festival, seed, scenario }: FestivalWorld): void {
  const stale = festival.omens.map(({ kind }) => kind);
  festival.omens = scenario.omensOn?.(festival.today.day) ?? omensFor(seed, festival.today.day, stale);
  festival.incidents = [];
}

/** Undefined if one of its kind is under way, or if the grounds have nothing for it to happen to. */
export function placeOfIncident(world: FestivalWorld, kind: IncidentId, strikesAt: number): Place | undefined {
  if (world.crowd.people.count === 0 || world.festival.incidents.some((other) => other.kind === kind)) return undefined;
  return placeFor(world, incidentKindOf(kind), strikesAt, createRandom(world.seed, `${kind} ${strikesAt}`));
}

/** Gives the warning, and says whether it could. */
export function foresee(world: FestivalWorld, kind: IncidentId, strikesAt: number): boolean {
  const { festival } = world;
  const place = placeOfIncident(world, kind, strikesAt);
  if (!place) return false;
  festival.incidents.push({ kind, ...place, strikesAt, endsAt: null, answer: null });
  world.events.push({ type: 'incidentForeseen', kind, tile: place.tile });
  return true;
}

export function directIncidents(world: FestivalWorld): void {
  const { festival, crowd, time } = world;
  if (time % TICKS_PER_MINUTE !== 0) return;
  for (const { kind, strikesAt } of festival.omens) {
    const isDue = time === strikesAt - warningMinutesOf(kind) * TICKS_PER_MINUTE;
    if (isDue && festival.arrivalsOn && crowd.people.count >= DIRECTOR.leastCrowd) foresee(world, kind, strikesAt);
  }
  if (festival.incidents.length === 0) return;
  festival.incidents = festival.incidents.filter(({ endsAt }) => endsAt === null || endsAt > time);
  for (const incident of festival.incidents) {
    if (incident.endsAt !== null) continueOutcome(world, incident);
    else if (time >= incident.strikesAt) strike(world, incident);
  }
}
