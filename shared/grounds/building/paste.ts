/** Copying a piece of the layout, turning it, and building it elsewhere. */

import { z } from 'zod';
import { standsInFence } from '../../content/facilities';
import {
  type Area,
  areaOfCell,
  type Cell,
  cellSchema,
  cellsOf,
  inWorld,
  overlaps,
  TILE_COUNT,
  tileAt,
  turned,
} from '../../grid';
import { refuse } from '../../text/refusals';
import { facesAlongX, footprintOf, siteOf, siteSchema } from '../buildings';
import { type Grounds, SURFACES } from '../grounds';
import { buildRule } from './build-rule';

/** A copied piece of layout, with cells counted from the corner that has the least x and z. */
const blockSchema = z.object({
  surfaces: z.array(cellSchema.extend({ surface: z.enum(['path', 'fence']) })).max(TILE_COUNT),
  sites: z.array(siteSchema).max(TILE_COUNT),
});
export type Block = z.infer<typeof blockSchema>;

const shifted = <T extends Cell>(piece: T, x: number, z: number): T => ({ ...piece, x: piece.x + x, z: piece.z + z });

export const areasOf = (block: Block): Area[] => [...block.surfaces.map(areaOfCell), ...block.sites.map(footprintOf)];

export const isEmptyBlock = (block: Block): boolean => block.surfaces.length + block.sites.length === 0;

/** Shifts a block so that its least x and z are 0. */
function trimmed(block: Block): Block {
  const areas = areasOf(block);
  const x = areas.reduce((least, area) => Math.min(least, area.x), Infinity);
  const z = areas.reduce((least, area) => Math.min(least, area.z), Infinity);
  return {
    surfaces: block.surfaces.map((piece) => shifted(piece, -x, -z)),
    sites: block.sites.map((site) => shifted(site, -x, -z)),
  };
}

/** Copies the paths, fences and buildings that an area touches. Gates belong to the perimeter, and are left. */
export function copyBlock(grounds: Grounds, area: Area): Block {
  const surfaces = [...cellsOf(area)].flatMap((cell) => {
    const surface = inWorld(cell.x, cell.z) ? SURFACES[grounds.surfaces[tileAt(cell.x, cell.z)]] : 'grass';
    return surface === 'grass' ? [] : [{ ...cell, surface }];
  });
  const sites = grounds.buildings
    .filter((building) => !standsInFence(building.kind) && overlaps(footprintOf(building), area))
    .map(siteOf);
  return trimmed({ surfaces, sites });
}

/** A quarter turn clockwise. */
export const turnedBlock = (block: Block): Block =>
  trimmed({
    surfaces: block.surfaces.map((piece) => ({ ...piece, x: -piece.z - 1, z: piece.x })),
    sites: block.sites.map((site) => ({
      ...site,
      x: -site.z - footprintOf(site).depth,
      z: site.x,
      facing: turned(site.facing),
    })),
  });

/** East and west change places. */
export const mirroredBlock = (block: Block): Block =>
  trimmed({
    surfaces: block.surfaces.map((piece) => ({ ...piece, x: -piece.x - 1 })),
    sites: block.sites.map((site) => ({
      ...site,
      x: -site.x - footprintOf(site).width,
      facing: facesAlongX(site.facing) ? turned(site.facing, 2) : site.facing,
    })),
  });

export const paste = buildRule({
  schema: z.object({ block: blockSchema, at: cellSchema }),
  draft(draft, { block, at }) {
    if (isEmptyBlock(block)) draft.reject(areaOfCell(at), refuse('nothingToPaste'));
    for (const piece of block.surfaces) draft.lay({ x: at.x + piece.x, z: at.z + piece.z }, piece.surface);
    for (const site of block.sites) draft.add(shifted(site, at.x, at.z));
  },
});
