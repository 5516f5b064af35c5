/** Pieces of layout that the player has named, and keeps from game to game. */

import { z } from 'zod';
import { FACILITY_KINDS } from '../content/facilities';
import { COLOURS, DRESSING_STYLES } from '../content/facility';
import { FACINGS, WORLD_TILES } from '../grid';
import type { Block } from '../grounds/building/paste';
import { oneOf, unquoted } from '../typed';

export const MAX_BLUEPRINT_NAME = 60;
/** Of JSON. It keeps the file well under the size that is refused on reading. */
export const MAX_BLUEPRINTS_BYTES = 900_000;

/** How a row of tiles is written. */
const MARKS = { grass: '.', path: '#', fence: 'x' } as const;

const tilesSchema = z.preprocess(unquoted, z.int().min(0).lt(WORLD_TILES));

const blueprintNameSchema = z.string().trim().min(1).max(MAX_BLUEPRINT_NAME);

export const blueprintSchema = z.object({
  name: blueprintNameSchema,
  /** From north to south. The rows are judged together, since leaving one out would shift the rest. */
  rows: z.custom<string[]>(
    (rows) =>
      Array.isArray(rows) &&
      rows.length <= WORLD_TILES &&
      rows.every((row) => typeof row === 'string' && /^[.#x]{0,260}$/i.test(row.trim())),
  ),
  buildings: z.array(
    z.object({
      kind: oneOf(FACILITY_KINDS),
      x: tilesSchema,
      z: tilesSchema,
      facing: oneOf(FACINGS),
      colour: oneOf(COLOURS).optional(),
      style: oneOf(DRESSING_STYLES).optional(),
    }),
  ),
});
export type Blueprint = z.infer<typeof blueprintSchema>;

/** blueprints.json. */
export const blueprintsSchema = z.object({ blueprints: z.array(blueprintSchema).default([]) });

export function blueprintOf(name: string, { surfaces, sites }: Block): Blueprint {
  const rows: string[][] = [];
  for (const { x, z: row, surface } of surfaces) (rows[row] ??= [])[x] = MARKS[surface];
  return {
    name,
    rows: Array.from(rows, (row = []) => Array.from(row, (mark = MARKS.grass) => mark).join('')),
    buildings: sites,
  };
}

export const blockOf = ({ rows, buildings }: Blueprint): Block => ({
  surfaces: rows.flatMap((row, index) =>
    Array.from(row.trim().toLowerCase()).flatMap((mark, x) =>
      mark === MARKS.grass ? [] : [{ x, z: index, surface: mark === MARKS.path ? 'path' : 'fence' } as const],
    ),
  ),
  sites: buildings,
});
