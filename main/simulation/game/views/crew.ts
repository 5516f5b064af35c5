import { isStaffed } from '#main/simulation/festival/crew/cover';
import { handsOf } from '#main/simulation/festival/crew/hands';
import { standingOrder } from '#main/simulation/festival/crew/posts';
import { GATECRASHING } from '#main/simulation/festival/entry/gatecrashers';
import { waitingOutside } from '#main/simulation/festival/entry/outside';
import { teamNearest } from '#main/simulation/festival/incidents/outcomes';
import { setsOnOffer } from '#main/simulation/festival/lineup/billing';
import { isOpenAt } from '#shared/clock';
import { SHIFTS } from '#shared/content/crew';
import { recordOf } from '#shared/maths';
import type { IncidentView, TeamView } from '#shared/protocol/festival';
import type { World } from '../world';

export const teamViews = (world: World): TeamView[] =>
  world.festival.teams.map((team) => {
    const { job, post, x, z, isAtWork, calledTo, rescues } = team;
    const orders = recordOf(SHIFTS, (shift) => standingOrder(world, team, shift));
    return { job, post, orders, x, z, isAtWork, calledTo, rescues, hands: handsOf(world, team) ?? null };
  });

/** None once the day's last fans have come. */
export function uncheckedGateIds(world: World): number[] {
  const { festival } = world;
  const areMoreComing =
    setsOnOffer(festival).some(({ crowd, arrived }) => arrived < crowd) || waitingOutside(world) > 0;
  if (festival.maxAttendeesEver < GATECRASHING.fromRecord || !isOpenAt(world.time) || !areMoreComing) return [];
  return world.venues.gates.filter((gate) => !isStaffed(world, gate)).map(({ id }) => id);
}

export function incidentViews(world: World): IncidentView[] {
  const { incidents, teams } = world.festival;
  return incidents.map((incident) => ({
    ...incident,
    team:
      incident.answer === null
        ? teamNearest(world, incident.tile)
        : teams.findIndex(({ calledTo }) => calledTo === incident.kind),
  }));
}
