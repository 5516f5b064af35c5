/** A *site* is a kind of facility with a place and a facing. A *building* is a site that has been built, and has an id. */

import { z } from 'zod';
import { FACILITIES, FACILITY_KINDS } from '../content/facilities';
import { type Area, cellSchema, type Facing, facingSchema } from '../grid';

export const facilityKindSchema = z.enum(FACILITY_KINDS);

/** What would be built and where. A gate faces outwards. */
export const siteSchema = cellSchema.extend({ kind: facilityKindSchema, facing: facingSchema });
export type Site = z.infer<typeof siteSchema>;

/** Newer buildings have higher ids. One keeps its id through moving, undo and redo. 0 stands for no building. */
export const buildingIdSchema = z
  .int()
  .min(1)
  .max(2 ** 31);
export const buildingSchema = siteSchema.extend({ id: buildingIdSchema });
export type Building = z.infer<typeof buildingSchema>;

export const facesAlongX = (facing: Facing): boolean => facing === 'west' || facing === 'east';

export function footprintOf({ kind, x, z, facing }: Site): Area {
  const { across, deep } = FACILITIES[kind];
  return facesAlongX(facing) ? { x, z, width: deep, depth: across } : { x, z, width: across, depth: deep };
}

/** The row of tiles that touches one side of an area. */
export function areaBeside({ x, z, width, depth }: Area, side: Facing): Area {
  switch (side) {
    case 'west':
      return { x: x - 1, z, width: 1, depth };
    case 'east':
      return { x: x + width, z, width: 1, depth };
    case 'north':
      return { x, z: z - 1, width, depth: 1 };
    case 'south':
      return { x, z: z + depth, width, depth: 1 };
  }
}
