import { moveAside } from '#main/simulation/crowd/make-room';
import { invalidateRoutes } from '#main/simulation/crowd/routes';
import { standsInFence } from '#shared/content/facilities';
import type { BuildContext } from '#shared/grounds/building/draft';
import type { Edit } from '#shared/grounds/building/edit';
import type { Building } from '#shared/grounds/buildings';
import { groundsFrom, type Layout, layoutOf, SURFACES } from '#shared/grounds/grounds';
import { Owner } from '#shared/grounds/plots';
import { reviewOrders } from '../crew/teams';
import { relayForecourts } from '../entry/outside';
import { dismissQueues } from '../facilities/second-thoughts';
import { weighDemands } from '../lineup/billing';
import { performingStageIds } from '../lineup/programme';
import { noRebooking, rebook } from '../lineup/rebooking';
import type { FestivalWorld } from '../world';
import { floorOf } from './floor';
import type { Rebooking, Step } from './history';
import { routeCount, venuesOf } from './venues';

export const buildContextOf = (world: FestivalWorld): BuildContext => ({
  grounds: world.grounds,
  nextBuildingId: world.nextBuildingId,
  maxAttendeesEver: world.festival.maxAttendeesEver,
  pieces: world.festival.kit.pieces,
  occupancy: world.crowd.people.occupancy,
  performingStageIds: performingStageIds(world),
  claimedPlots: world.terms.claimedPlots,
});

export function edited(layout: Layout, edit: Edit): Layout {
  const owners = layout.owners.slice();
  for (const plot of edit.released) owners[plot] = Owner.nobody;
  for (const plot of edit.annexed) owners[plot] = Owner.grounds;
  const surfaces = layout.surfaces.slice();
  for (const [tile, , after] of edit.resurfaced) surfaces[tile] = SURFACES.indexOf(after);
  const removedIds = new Set(edit.removed.map(({ id }) => id));
  const buildings = [...layout.buildings.filter(({ id }) => !removedIds.has(id)), ...edit.added];
  return { ...layoutOf(layout), owners, surfaces, buildings: buildings.toSorted((a, b) => a.id - b.id) };
}

const billedStageIds = ({ venues }: FestivalWorld): string => venues.billedStages.map(({ id }) => id).join();

/** Puts the world on another layout, and brings its people, routes and queues up to date. `removed` is what has gone. */
export function relay(world: FestivalWorld, layout: Layout, removed: Building[] = []): void {
  const { crowd } = world;
  const floorBefore = crowd.floor;
  world.grounds = groundsFrom(layout);
  crowd.floor = floorOf(world.grounds);
  world.venues = venuesOf(world.grounds, crowd.floor);
  moveAside(crowd, floorBefore);
  invalidateRoutes(crowd.routes, routeCount(world.venues));
  dismissQueues(world, removed, floorBefore);
}

/**
 * Carries out an edit that has passed the rules, and brings all that depends on the layout up to date.
 * When the edit undoes an earlier one, `undone` is what that one did to the line-up.
 */
export function applyEdit(world: FestivalWorld, edit: Edit, undone?: Rebooking): Step {
  const stagesBefore = billedStageIds(world);
  relay(world, edited(world.grounds, edit), edit.removed);
  world.nextBuildingId = edit.added.reduce((next, { id }) => Math.max(next, id + 1), world.nextBuildingId);
  const gates = [...edit.added, ...edit.removed].filter(({ kind }) => standsInFence(kind));
  if (gates.length + edit.annexed.length + edit.released.length > 0) relayForecourts(world);
  if (edit.annexed.length + edit.released.length > 0) world.scenario.onFenceMoved?.(world);
  const rebooking = billedStageIds(world) === stagesBefore ? noRebooking() : rebook(world, undone);
  weighDemands(world);
  reviewOrders(world);
  world.events.push({ type: 'built', added: edit.added, removed: edit.removed });
  return { ...edit, rebooking };
}
