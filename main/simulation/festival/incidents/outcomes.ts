/** Carries out what an incident's row in the table says. What it does to stages is in `lineup/performances.ts`. */

import { TICKS_PER_MINUTE } from '#shared/clock';
import { incidentKindOf, type Outcome, outcomeOf } from '#shared/content/incidents';
import type { Incident } from '#shared/festival/state';
import { centreOfTile, tilesApart, tileUnder } from '#shared/grid';
import { leastBy, sumOf } from '#shared/maths';
import { noteCover } from '../crew/teams';
import { breakIn } from '../entry/gatecrashers';
import { floodAround, upsetAround } from '../grounds/wear';
import { setsOnOffer } from '../lineup/billing';
import { Haunt } from '../people/columns';
import { type Call, nameThePlace, summon } from '../people/summons';
import { startScare } from '../safety/scares';
import type { FestivalWorld } from '../world';
import { quietPlaceFrom } from './places';

const OUTCOMES = {
  /** Those this near are the ones who are sent away. */
  awayTiles: 10,
  upsetEveryTicks: 10 * TICKS_PER_MINUTE,
  /** Medics can be spared more easily, so they are called from this much further off. */
  medicsFirstTiles: 25,
  fullTile: 12,
} as const;

function destinationOf(
  world: FestivalWorld,
  { tile, buildingId }: Incident,
  to: NonNullable<Outcome['sends']>['to'],
): Call['to'] {
  if (to === 'home') return 'home';
  if (to === 'shelter') return Haunt.shelter;
  const stage = to === 'show' ? world.venues.stageById.get(buildingId) : undefined;
  return stage ?? nameThePlace(world, to === 'away' ? quietPlaceFrom(world, tile) : tile);
}

/** What happens at once, when it strikes or when a late answer changes its course. */
function beginOutcome(world: FestivalWorld, incident: Incident): void {
  const { minutes, sends, scare, floodsTiles, upsetsTiles } = outcomeOf(incident);
  incident.endsAt = world.time + minutes * TICKS_PER_MINUTE;
  if (floodsTiles) floodAround(world, incident.tile, floodsTiles);
  if (upsetsTiles) upsetAround(world, incident.tile, upsetsTiles);
  if (sends) {
    const isNear = (tile: number): boolean => tilesApart(tile, incident.tile) <= OUTCOMES.awayTiles;
    const to = destinationOf(world, incident, sends.to);
    summon(world, {
      ...sends,
      to,
      seconds: sends.to === 'away' ? minutes / 2 : minutes,
      isHeardOn: sends.to === 'away' ? isNear : undefined,
    });
  }
  if (scare) startScare(world, scare, centreOfTile(incident.tile));
}

export function strike(world: FestivalWorld, incident: Incident): void {
  const { kind, tile } = incident;
  const { rainMinutes } = incidentKindOf(kind);
  if (rainMinutes)
    world.festival.weather.push({ kind: 'rain', start: world.time, end: world.time + rainMinutes * TICKS_PER_MINUTE });
  if (incident.answer === null) world.festival.today.unanswered++;
  beginOutcome(world, incident);
  world.events.push({ type: 'incidentStruck', kind, tile });
}

/** One minute of an incident that has struck. */
export function continueOutcome(world: FestivalWorld, incident: Incident): void {
  const { people } = world.crowd;
  const { upsetsTiles, letsIn = 0 } = outcomeOf(incident);
  if (upsetsTiles && world.time % OUTCOMES.upsetEveryTicks === 0) upsetAround(world, incident.tile, upsetsTiles);
  // Whole people, at a rate that is seldom a whole number a minute.
  const perMinute = (letsIn * sumOf(setsOnOffer(world.festival), ({ crowd }) => crowd)) / 60;
  const minute = world.time / TICKS_PER_MINUTE;
  for (let due = Math.floor(perMinute * minute) - Math.floor(perMinute * (minute - 1)); due > 0; due--) {
    if (world.venues.reachable[incident.tile] && people.occupancy[incident.tile] < OUTCOMES.fullTile)
      breakIn(world, incident.tile);
  }
}

/** The team that would go to a tile, by its place on the roster; or −1 if all have been called away. */
export function teamNearest({ festival: { teams } }: FestivalWorld, tile: number): number {
  const free = teams.filter(({ calledTo }) => calledTo === null);
  const team = leastBy(
    free,
    ({ x, z, job }) => tilesApart(tileUnder(x, z), tile) - (job === 'medics' ? OUTCOMES.medicsFirstTiles : 0),
  );
  return team ? teams.indexOf(team) : -1;
}

export function answer(world: FestivalWorld, incident: Incident, choice: 0 | 1): void {
  incident.answer = choice;
  if (outcomeOf(incident).teamMinutes) {
    Object.assign(world.festival.teams[teamNearest(world, incident.tile)], {
      calledTo: incident.kind,
      isAtWork: false,
      workSeconds: 0,
    });
    noteCover(world);
  }
  if (incident.endsAt !== null) beginOutcome(world, incident);
}
