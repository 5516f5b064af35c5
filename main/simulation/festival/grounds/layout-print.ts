import { FACILITY_KINDS } from '#shared/content/facilities';
import { FACINGS } from '#shared/grid';
import type { Building } from '#shared/grounds/buildings';
import { type Layout, SURFACES } from '#shared/grounds/grounds';
import { scramble, sumOf } from '#shared/maths';

const prints = new WeakMap<Layout, number>();

const mixed = (values: Iterable<number>): number => [...values].reduce((bits, value) => scramble(bits + value + 1), 0);

const printOf = (buildings: readonly Building[], owners: Uint8Array, surfaces: Uint8Array): number => {
  const standing = sumOf(buildings, ({ kind, x, z, facing }) =>
    mixed([FACILITY_KINDS.indexOf(kind), x, z, FACINGS.indexOf(facing)]),
  );
  return mixed([standing % 2 ** 32, mixed(owners), mixed(surfaces)]);
};

/** A fingerprint of what stands where. Undoing an edit, or building the same thing again, brings it back. */
export function layoutPrint(layout: Layout): number {
  const print = prints.get(layout) ?? printOf(layout.buildings, layout.owners, layout.surfaces);
  prints.set(layout, print);
  return print;
}

const coreCache = new WeakMap<Layout, { beforeId: number; print: number }>();

/** The same, but blind to paths and to buildings from `beforeId` on. It changes if something older goes, or a fence does. */
export function corePrint(layout: Layout, beforeId: number): number {
  const known = coreCache.get(layout);
  if (known?.beforeId === beforeId) return known.print;
  const older = layout.buildings.filter(({ id }) => id < beforeId);
  const fences = layout.surfaces.map((surface) => Number(SURFACES[surface] === 'fence'));
  const print = printOf(older, layout.owners, fences);
  coreCache.set(layout, { beforeId, print });
  return print;
}
