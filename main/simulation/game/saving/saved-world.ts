/** A world as plain data: everything that steers the future, and nothing that follows from the rest. */

import { z } from 'zod';
import { campaignSchema } from '#main/simulation/campaign/state';
import { randomSchema } from '#main/simulation/core/random';
import { typedArray } from '#main/simulation/core/schemas';
import { type Column, mapColumns } from '#main/simulation/crowd/columns';
import { LINK_COUNT } from '#main/simulation/crowd/marching';
import { PERSON_COLUMNS } from '#main/simulation/festival/columns';
import { historySchema } from '#main/simulation/festival/grounds/history';
import { festivalSchema } from '#main/simulation/festival/state';
import type { FestivalCrowd } from '#main/simulation/festival/world';
import { TICKS_PER_DAY } from '#shared/clock';
import { locationSchema } from '#shared/content/locations';
import { MAX_ATTENDEES } from '#shared/content/progression';
import { countSchema } from '#shared/festival/records';
import { PLOT_COUNT, TILE_COUNT } from '#shared/grid';
import { buildingIdSchema, buildingSchema } from '#shared/grounds/buildings';
import { layoutOf } from '#shared/grounds/grounds';
import { longList } from '#shared/long-list';
import { MODES, variantSchema } from '#shared/player/set-up';
import { sandboxSchema } from '../sandbox/state';
import { tourSchema } from '../tour/state';
import { gameOf, type World } from '../world';

/** Raise this when the solver's state changes shape. Other versions are not migrated: the routes are solved afresh. */
const ROUTES_VERSION = 1;

const MAX_DAYS = 100_000;

const linksSchema = typedArray(Int32Array, LINK_COUNT).refine((links) =>
  links.every((link) => link >= 0 && link < LINK_COUNT),
);

export const savedRoutesSchema = z.object({
  version: z.literal(ROUTES_VERSION),
  fields: longList(typedArray(Float32Array, TILE_COUNT)),
  current: countSchema,
  marching: z.boolean(),
  stale: countSchema,
  march: z.object({
    times: typedArray(Float32Array, TILE_COUNT),
    settled: typedArray(Uint8Array, TILE_COUNT),
    next: linksSchema,
    previous: linksSchema,
    bucket: countSchema,
  }),
});

/** A column may be missing, from a save that is older than it. Everyone then gets its initial value. */
const columnsSchema = z.object(
  Object.fromEntries(
    Object.entries<Column>(PERSON_COLUMNS).map(([name, { Kind }]) => [name, typedArray(Kind).optional()]),
  ),
);

const crowdSchema = z.object({
  columns: columnsSchema,
  freeHandles: longList(countSchema),
  generations: typedArray(Uint8Array).refine((handles) => handles.length <= MAX_ATTENDEES, 'has too many handles'),
  smoothedDensity: typedArray(Float32Array, TILE_COUNT),
  random: randomSchema,
});
export type SavedCrowd = z.infer<typeof crowdSchema>;

export const savedWorldSchema = z.object({
  seed: z.uint32(),
  mode: z.enum(MODES),
  location: locationSchema,
  ticks: countSchema,
  time: countSchema.max(MAX_DAYS * TICKS_PER_DAY),
  layout: z.object({
    terrain: typedArray(Uint8Array, TILE_COUNT),
    heights: typedArray(Uint8Array, TILE_COUNT).optional(),
    owners: typedArray(Uint8Array, PLOT_COUNT),
    surfaces: typedArray(Uint8Array, TILE_COUNT),
    buildings: longList(buildingSchema),
  }),
  nextBuildingId: buildingIdSchema,
  history: historySchema,
  festival: festivalSchema,
  campaign: campaignSchema.optional(),
  variant: variantSchema.optional(),
  tour: tourSchema.optional(),
  sandbox: sandboxSchema.optional(),
  crowd: crowdSchema,
  routes: z.unknown(),
  /** Missing from a save that is older than the crowd before the gates. */
  outside: z.object({ crowd: crowdSchema, routes: z.unknown() }).optional(),
});
export type SavedWorld = z.infer<typeof savedWorldSchema>;

function savedCrowdOf({ people, smoothedDensity, random, routes }: FestivalCrowd): {
  crowd: SavedCrowd;
  routes: unknown;
} {
  const { fields, current, marching, stale, march } = routes;
  return {
    crowd: {
      columns: mapColumns(PERSON_COLUMNS, (_, name) => people.columns[name].subarray(0, people.count)),
      freeHandles: people.freeHandles,
      generations: people.generations.subarray(0, people.handleCount),
      smoothedDensity,
      random,
    },
    routes: { version: ROUTES_VERSION, fields, current, marching, stale, march },
  };
}

/** The result shares memory with the world, so encode it before the next tick or command. */
export function savedWorldOf(world: World): SavedWorld {
  const { seed, ticks, time, nextBuildingId, history, festival } = world;
  return {
    seed,
    ...gameOf(world),
    ticks,
    time,
    layout: layoutOf(world.grounds),
    nextBuildingId,
    history,
    festival,
    ...savedCrowdOf(world.crowd),
    outside: savedCrowdOf(world.outside),
  };
}
