import { isGiven, standsInFence } from '../content/facilities';
import { PLOT_COUNT, TILE_COUNT, WORLD_PLOTS } from '../grid';
import { type Building, siteOf } from '../grounds/buildings';
import type { Layout } from '../grounds/grounds';
import { heightsFrom } from '../grounds/heights';
import { gateSiteAt, Owner } from '../grounds/plots';
import { LEGENDS, tilesOf } from './charts';
import { stopsOf } from './parade';
import type { Plan, Thing } from './plan';

export function ownersOf({ grounds }: Pick<Plan, 'grounds'>): Uint8Array {
  const owners = new Uint8Array(PLOT_COUNT).fill(Owner.neighbour);
  for (const [column, row] of grounds) owners[row * WORLD_PLOTS + column] = Owner.grounds;
  return owners;
}

/** Whatever stands in the fence takes its facing from it, and whatever the player could not put back is fixed. */
export function buildingOf({ at: [x, z], fixed, ...thing }: Thing, owners: Uint8Array): Omit<Building, 'id'> {
  const facing = (standsInFence(thing.kind) && gateSiteAt(owners, { x, z })?.facing) || thing.facing;
  return { ...siteOf({ ...thing, x, z, facing }), ...((fixed || isGiven(thing.kind)) && { isFixed: true }) };
}

/** The map that a plan opens on. Buildings have ids from 1, in the order of its things, after any parade's float. */
export function layoutOfPlan(plan: Plan): Layout {
  const owners = ownersOf(plan);
  const floats = plan.parade ? stopsOf(plan.parade).slice(0, 1) : [];
  const buildings = [
    ...floats.map((site) => ({ ...site, isFixed: true })),
    ...plan.things.map((thing) => buildingOf(thing, owners)),
  ];
  return {
    terrain: tilesOf(plan.terrain, LEGENDS.terrain),
    heights: heightsFrom(tilesOf(plan.heights, LEGENDS.heights)),
    owners,
    surfaces: new Uint8Array(TILE_COUNT),
    buildings: buildings.map((building, index) => ({ ...building, id: index + 1 })),
  };
}
