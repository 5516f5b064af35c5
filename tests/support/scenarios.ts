import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTour } from '#main/simulation/game/world';
import { decodePlan } from '#main/storage/scenario-file';
import { Terrain } from '#shared/content/terrain';
import { cellOf, STARTING_CORNER, TILE_COUNT } from '#shared/grid';
import { chartOf, LEGENDS } from '#shared/scenario/charts';
import { ROOT } from './cli';

export const EXAMPLE_PATH = join(ROOT, 'docs', 'example-scenario.json');
export const EXAMPLE_TEXT = readFileSync(EXAMPLE_PATH, 'utf8');

/** The manual's example, with some of its fields changed. It has one plot, at the starting corner. */
export const examplePlan = (changes = {}) =>
  decodePlan(Buffer.from(JSON.stringify({ ...JSON.parse(EXAMPLE_TEXT), solution: [], ...changes })));

export const exampleWorld = (changes) => createTour('example', examplePlan(changes));

const charted = (legend, valueAt) =>
  chartOf(
    Uint8Array.from({ length: TILE_COUNT }, (_, tile) =>
      valueAt(cellOf(tile).x - STARTING_CORNER, cellOf(tile).z - STARTING_CORNER),
    ),
    legend,
  );

/** These two count from the starting corner, as scripts do. */
export const terrainBy = (kindAt) => charted(LEGENDS.terrain, (x, z) => Terrain[kindAt(x, z) || 'meadow']);
export const heightsBy = (metresAt) => charted(LEGENDS.heights, (x, z) => Math.min(30, Math.max(0, metresAt(x, z))));
