import { isStaffed } from '#main/simulation/festival/crew/cover';
import { GATECRASHING } from '#main/simulation/festival/entry/gatecrashers';
import { teamNearest } from '#main/simulation/festival/incidents/outcomes';
import type { IncidentView, TeamView } from '#shared/protocol/festival';
import type { World } from '../world';

export const teamViews = ({ festival }: World): TeamView[] =>
  festival.teams.map(({ job, post, orders, x, z, isAtWork, calledTo }) => ({ job, post, orders, x, z, isAtWork, calledTo }));

export function uncheckedGateIds(world: World): number[] {
  if (world.festival.maxAttendeesEver < GATECRASHING.fromRecord) return [];
  return world.venues.gates.filter((gate) => !isStaffed(world, gate)).map(({ id }) => id);
}

export function incidentViews(world: World): IncidentView[] {
  const { incidents, teams } = world.festival;
  return incidents.map((incident) => ({
    ...incident,
    team: incident.answer === null ? teamNearest(world, incident.tile) : teams.findIndex(({ calledTo }) => calledTo === incident.kind),
  }));
}
