/** A *site* is a kind of facility with a place and a facing. A *building* is a site that has been built, and has an id. */

import { z } from 'zod';
import { FACILITIES, FACILITY_KINDS } from '../content/facilities';
import { DRESSING_STYLES, COLOURS } from '../content/facility';
import {
  type Area,
  type Cell,
  cellSchema,
  centreOf,
  type Facing,
  facingSchema,
  type Point,
  STEPS,
  TILE_METRES,
} from '../grid';

export const facilityKindSchema = z.enum(FACILITY_KINDS);

/** Only dressing has one. */
export const colourSchema = z.enum(COLOURS).optional();

export const styleSchema = z.enum(DRESSING_STYLES).optional();

/** What would be built and where. A gate faces outwards. */
export const siteSchema = cellSchema.extend({
  kind: facilityKindSchema,
  facing: facingSchema,
  colour: colourSchema,
  style: styleSchema,
});
export type Site = z.infer<typeof siteSchema>;

/** Newer buildings have higher ids. One keeps its id through moving, undo and redo. 0 stands for no building. */
export const buildingIdSchema = z
  .int()
  .min(1)
  .max(2 ** 31);
export const buildingSchema = siteSchema.extend({
  id: buildingIdSchema,
  /** It came with the map, and can be neither moved nor taken down. */
  isFixed: z.boolean().optional(),
});
export type Building = z.infer<typeof buildingSchema>;

export const facesAlongX = (facing: Facing): boolean => facing === 'west' || facing === 'east';

export function footprintOf({ kind, x, z, facing }: Site): Area {
  const { across, deep } = FACILITIES[kind];
  return facesAlongX(facing) ? { x, z, width: deep, depth: across } : { x, z, width: across, depth: deep };
}

/** A building's site, or a copy of a site, with nothing else that it may carry. */
export const siteOf = ({ kind, x, z, facing, colour, style }: Site): Site => ({
  kind,
  x,
  z,
  facing,
  ...(colour && { colour }),
  ...(style && { style }),
});

export interface Frontage {
  /** The middle of one side, and the direction in which that side looks. */
  front: Point;
  out: Cell;
  halfWidthMetres: number;
}

export function frontageOf(area: Area, side: Facing): Frontage {
  const [centre, out] = [centreOf(area), STEPS[side]];
  return {
    front: {
      x: centre.x + (out.x * area.width * TILE_METRES) / 2,
      z: centre.z + (out.z * area.depth * TILE_METRES) / 2,
    },
    out,
    halfWidthMetres: ((facesAlongX(side) ? area.depth : area.width) * TILE_METRES) / 2,
  };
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
