/** Who owns the land, and the perimeter that follows from it. */

import { type Area, areaOfPlots, type Cell, cellsOf, FACINGS, inWorld, plotAt, plotsBeside, STEPS } from '../grid';
import { footprintOf, type Site } from './buildings';

/** A neighbour's land can never be annexed. */
export const Owner = { nobody: 0, grounds: 1, neighbour: 2 } as const;

export const inGrounds = (owners: Uint8Array, x: number, z: number): boolean =>
  inWorld(x, z) && owners[plotAt(x, z)] === Owner.grounds;

/** Inside the fence, with grounds on all eight sides. Land comes in whole plots, so checking the four diagonals is enough. */
export const inInterior = (owners: Uint8Array, x: number, z: number): boolean =>
  inGrounds(owners, x - 1, z - 1) &&
  inGrounds(owners, x + 1, z - 1) &&
  inGrounds(owners, x - 1, z + 1) &&
  inGrounds(owners, x + 1, z + 1);

export const onPerimeter = (owners: Uint8Array, x: number, z: number): boolean =>
  inGrounds(owners, x, z) && !inInterior(owners, x, z);

export const groundsPlots = (owners: Uint8Array): number[] =>
  [...owners.keys()].filter((plot) => owners[plot] === Owner.grounds);

/** The smallest rectangle of tiles that holds the grounds. */
export const boundsOf = (owners: Uint8Array): Area => areaOfPlots(groundsPlots(owners));

export const touchesGrounds = (owners: Uint8Array, plot: number): boolean =>
  plotsBeside(plot).some((next) => owners[next] === Owner.grounds);

/** A gate needs the outside in front of both its tiles, and the interior behind them. */
export function gateFits(owners: Uint8Array, gate: Site): boolean {
  const out = STEPS[gate.facing];
  return [...cellsOf(footprintOf(gate))].every(
    ({ x, z }) => !inGrounds(owners, x + out.x, z + out.z) && inInterior(owners, x - out.x, z - out.z),
  );
}

/** The gate whose tile with the least x and z is this one, turned to face outwards, if one fits. */
export function gateSiteAt(owners: Uint8Array, { x, z }: Cell): Site | undefined {
  if (!onPerimeter(owners, x, z)) return undefined;
  return FACINGS.map((facing): Site => ({ kind: 'gate', x, z, facing })).find((gate) => gateFits(owners, gate));
}

export const gateSitesIn = (owners: Uint8Array, area: Area): Site[] =>
  [...cellsOf(area)].flatMap((cell) => gateSiteAt(owners, cell) ?? []);
