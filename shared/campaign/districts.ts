/** Districts are painted a block at a time. A block is a quarter of a plot, between its streets. */

import { z } from 'zod';
import type { TownKind, TownSite } from '../content/town-buildings';
import { countSchema } from '../festival/records';
import { type Area, type Cell, PLOT_TILES, WORLD_PLOTS } from '../grid';
import { longList } from '../long-list';
import { messageSchema } from '../text/message';

const BLOCK_TILES = PLOT_TILES / 2;
const WORLD_BLOCKS = 2 * WORLD_PLOTS;

export const DISTRICT_KINDS = ['homes', 'craft', 'market', 'care'] as const;
export const districtKindSchema = z.enum(DISTRICT_KINDS);
export type DistrictKind = z.infer<typeof districtKindSchema>;

/** The buildings that each kind of district favours. */
export const DISTRICTS: Record<DistrictKind, readonly TownKind[]> = {
  homes: ['lodge', 'cottage', 'house'],
  craft: ['sawmill', 'quarry', 'farm', 'workshop', 'works'],
  market: ['kitchen', 'shop', 'inn', 'campground', 'halt', 'coachYard'],
  care: ['trainingHall', 'recoveryHouse', 'school', 'hospital', 'police', 'fireStation'],
};

const blockSchema = countSchema.max(WORLD_BLOCKS * WORLD_BLOCKS - 1);

export const districtSchema = z.object({
  kind: districtKindSchema,
  name: messageSchema,
  blocks: longList(blockSchema, 1),
});
export type District = z.infer<typeof districtSchema>;

export const blockAt = ({ x, z }: Cell): number =>
  Math.floor(z / BLOCK_TILES) * WORLD_BLOCKS + Math.floor(x / BLOCK_TILES);

export const areaOfBlock = (block: number): Area => ({
  x: (block % WORLD_BLOCKS) * BLOCK_TILES,
  z: Math.floor(block / WORLD_BLOCKS) * BLOCK_TILES,
  width: BLOCK_TILES,
  depth: BLOCK_TILES,
});

export const districtKindFor = (kind: TownKind): DistrictKind =>
  DISTRICT_KINDS.find((each) => DISTRICTS[each].includes(kind)) ?? 'homes';

/** A building belongs to the block that holds its corner tile, the one with the lowest x and z. */
export const standsIn = (site: TownSite, { blocks }: District): boolean => blocks.includes(blockAt(site));

export const favours = (district: District, site: TownSite): boolean =>
  standsIn(site, district) && district.kind === districtKindFor(site.kind);
