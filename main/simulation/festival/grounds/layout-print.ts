import { FACILITY_KINDS } from '#shared/content/facilities';
import { FACINGS } from '#shared/grid';
import type { Layout } from '#shared/grounds/grounds';
import { scramble, sumOf } from '#shared/maths';

const prints = new WeakMap<Layout, number>();

const mixed = (values: Iterable<number>): number => [...values].reduce((bits, value) => scramble(bits + value + 1), 0);

/** A fingerprint of what stands where. Undoing an edit, or building the same thing again, brings it back. */
export function layoutPrint(layout: Layout): number {
  let print = prints.get(layout);
  if (print === undefined) {
    const buildings = sumOf(layout.buildings, ({ kind, x, z, facing }) =>
      mixed([FACILITY_KINDS.indexOf(kind), x, z, FACINGS.indexOf(facing)]),
    );
    print = mixed([buildings % 2 ** 32, mixed(layout.owners), mixed(layout.surfaces)]);
    prints.set(layout, print);
  }
  return print;
}
