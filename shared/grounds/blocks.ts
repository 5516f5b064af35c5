/** Facilities of one kind that stand shoulder to shoulder, facing the same way, are a *block* with one queue. */

import { FACILITIES, isService } from '../content/facilities';
import type { Area } from '../grid';
import { groupBy } from '../maths';
import { type Building, facesAlongX, footprintOf } from './buildings';

/** A longer row makes several blocks, since one queue could not feed it. */
const WIDEST_TILES = 8;

export interface FacilityBlock {
  /** In order along the row. */
  members: Building[];
  area: Area;
}

const alongRow = ({ facing, x, z }: Building): number => (facesAlongX(facing) ? z : x);

/** Every service, in a block or as a block of one. */
export function blocksOf(buildings: readonly Building[]): FacilityBlock[] {
  const services = buildings.filter(({ kind }) => isService(kind));
  const rows = groupBy(services, ({ kind, facing, x, z }) => `${kind} ${facing} ${facesAlongX(facing) ? x : z}`);
  const blocks: Building[][] = [];
  for (const row of rows.values()) {
    const { across } = FACILITIES[row[0].kind];
    let block: Building[] = [];
    for (const building of row.toSorted((a, b) => alongRow(a) - alongRow(b))) {
      const tiles = block.length * across;
      if (block.length > 0 && alongRow(building) === alongRow(block[0]) + tiles && tiles + across <= WIDEST_TILES)
        block.push(building);
      else blocks.push((block = [building]));
    }
  }
  return blocks.map((members) => {
    const area = footprintOf(members[0]);
    const side = facesAlongX(members[0].facing) ? 'depth' : 'width';
    return { members, area: { ...area, [side]: area[side] * members.length } };
  });
}
