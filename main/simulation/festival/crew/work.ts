/**
 * The crew walk to wherever they are wanted, and work there. They are not bodies in the crowd: they thread their way
 * through it, slowly where it is thick.
 */

import { Footing } from '#main/simulation/crowd/floor';
import { PACES, PACES_PER_DENSITY } from '#main/simulation/crowd/paces';
import { openTileNear, pathBetween } from '#main/simulation/crowd/paths';
import { TICK_SECONDS, TICKS_PER_MINUTE } from '#shared/clock';
import { outcomeOf } from '#shared/content/incidents';
import type { Incident, Team } from '#shared/festival/state';
import { centreOfTile, TILE_METRES, tilesApart, tileUnder, WORLD_TILES } from '#shared/grid';
import type { FestivalWorld } from '../world';
import { paceOf } from './hands';
import { findCasualties, tendTheHurt, workThePit } from './rescues';
import { noteCover, postTeams } from './teams';

const CREW = {
  metresPerSecond: 2.4,
  /** The share of that which they keep in the thickest crowd. */
  leastPace: 0.15,
  /** They have arrived once they are this near. */
  nearTiles: 2,
  /** Once they are this near, they look for a way this often if their patient has moved, or if there was none. */
  rethinkWithinTiles: 30,
  rethinkTicks: 5 * TICKS_PER_MINUTE,
  retryTicks: 10 * TICKS_PER_MINUTE,
  rosterTicks: 5 * TICKS_PER_MINUTE,
} as const;

function step({ crowd, perks }: FestivalWorld, team: Team): void {
  const next = team.path[team.path.length - 1];
  const dx = ((next % WORLD_TILES) + 0.5) * TILE_METRES - team.x;
  const dz = (Math.floor(next / WORLD_TILES) + 0.5) * TILE_METRES - team.z;
  const pace = Math.max(CREW.leastPace, PACES[(crowd.smoothedDensity[next] * PACES_PER_DENSITY) | 0] ?? 0);
  const metres = Math.sqrt(dx * dx + dz * dz);
  const share = Math.min(1, (CREW.metresPerSecond * perks.crewPace * pace * TICK_SECONDS) / Math.max(metres, 1e-6));
  team.x += dx * share;
  team.z += dz * share;
  // Turning early for the tile after it rounds the corners off.
  if (metres < (team.path.length > 1 ? TILE_METRES / 2 : 0.2)) team.path.pop();
}

/** Keeps a team on its way to a tile, and says whether it is there. */
function makeFor({ crowd, venues, ticks }: FestivalWorld, team: Team, wanted: number): boolean {
  if (crowd.floor.footing[tileUnder(team.x, team.z)] === Footing.blocked) {
    Object.assign(team, centreOfTile(openTileNear(crowd.floor, tileUnder(team.x, team.z))));
  }
  const [here, target] = [tileUnder(team.x, team.z), openTileNear(crowd.floor, wanted)];
  if (tilesApart(here, target) <= CREW.nearTiles) return true;
  const isLost = !venues.reachable[here] || !venues.reachable[target];
  const mayRethink = ticks % CREW.rethinkTicks === 0 && team.path.length < CREW.rethinkWithinTiles;
  const isAstray = team.path.length === 0 || (mayRethink && tilesApart(team.path[0], target) > CREW.nearTiles);
  if (isAstray && (!isLost || ticks % CREW.retryTicks === 0)) team.path = pathBetween(crowd, here, target);
  return false;
}

function attendIncident(world: FestivalWorld, team: Team, incident: Incident): void {
  if (!makeFor(world, team, incident.tile) || incident.endsAt === null) return;
  const needed = outcomeOf(incident).teamMinutes ?? 0;
  if (++team.workSeconds * paceOf(world, team) >= needed) incident.endsAt = world.time;
}

/** One second. Says whether the team is covering its post. */
function work(world: FestivalWorld, team: Team): boolean {
  const incident = world.festival.incidents.find(({ kind }) => kind === team.calledTo);
  if (incident) {
    attendIncident(world, team, incident);
    return false;
  }
  team.calledTo = null;
  if (team.job === 'medics') return makeFor(world, team, tendTheHurt(world, team)) || team.isAtWork;
  const isThere = makeFor(world, team, team.post);
  if (isThere && team.job === 'pit') workThePit(world, team);
  return isThere;
}

export function workCrew(world: FestivalWorld): void {
  const { festival, ticks } = world;
  const { teams } = festival;
  if (ticks % CREW.rosterTicks === 0) postTeams(world);
  for (let index = 0; index < teams.length; index++) if (teams[index].path.length > 0) step(world, teams[index]);
  if (ticks % TICKS_PER_MINUTE !== 0) return;

  findCasualties(world);
  let hasChanged = false;
  for (const team of teams) {
    const isAtWork = work(world, team);
    hasChanged ||= isAtWork !== team.isAtWork;
    team.isAtWork = isAtWork;
  }
  if (hasChanged) noteCover(world);
}
