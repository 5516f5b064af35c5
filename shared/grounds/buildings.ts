import { z } from 'zod';
import { type Area, cellSchema, type Facing, facingSchema } from '../grid';

/** The kinds that serve a queue. */
export const SERVICE_KINDS = ['bathroom', 'food', 'medtent'] as const;
export type ServiceKind = (typeof SERVICE_KINDS)[number];

/** The kinds that use a slot. */
export const SLOTTED_KINDS = ['barrier', 'stage', ...SERVICE_KINDS] as const;
export type SlottedKind = (typeof SLOTTED_KINDS)[number];

export const BUILDING_KINDS = ['gate', ...SLOTTED_KINDS] as const;
export const buildingKindSchema = z.enum(BUILDING_KINDS);
export type BuildingKind = z.infer<typeof buildingKindSchema>;

/** What would be built and where. A gate faces outwards. */
export const siteSchema = cellSchema.extend({ kind: buildingKindSchema, facing: facingSchema });
export type Site = z.infer<typeof siteSchema>;

/** Ids rise with age and survive moving, undo and redo. 0 stands for no building. */
export const buildingIdSchema = z
  .int()
  .min(1)
  .max(2 ** 31);
export const buildingSchema = siteSchema.extend({ id: buildingIdSchema });
export type Building = z.infer<typeof buildingSchema>;

/** Sizes in tiles: `across` the front, and `deep` behind it. */
export const BUILDINGS: Record<BuildingKind, { name: string; across: number; deep: number }> = {
  gate: { name: 'gate', across: 2, deep: 1 },
  barrier: { name: 'barrier', across: 3, deep: 1 },
  stage: { name: 'stage', across: 4, deep: 4 },
  bathroom: { name: 'bathroom', across: 2, deep: 2 },
  food: { name: 'food stall', across: 2, deep: 2 },
  medtent: { name: 'first-aid tent', across: 2, deep: 2 },
};

export const facesAlongX = (facing: Facing): boolean => facing === 'west' || facing === 'east';

export function footprintOf({ kind, x, z, facing }: Site): Area {
  const { across, deep } = BUILDINGS[kind];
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

export const isService = (kind: BuildingKind): kind is ServiceKind =>
  kind === 'bathroom' || kind === 'food' || kind === 'medtent';
