/** A district is a crisp line round each of its blocks, and a signboard in each. The lawn inside keeps its own colour. */

import { areaOfBlock, type District } from '#shared/campaign/districts';
import { isStreet } from '#shared/campaign/lots';
import { type Area, centreOf, FACINGS, grown, STEPS, TILE_METRES } from '#shared/grid';
import type { Item } from '../../../engine/assortment';
import type { Patch } from '../../../engine/patches';
import { districtSignModel } from '../models/district-signs';
import { DISTRICT_COLOURS } from '../realm/colours';
import { edgeOf } from './edges';

/** In tiles. The line keeps clear of the street and of the settlement's border. */
const OUTLINE = { inset: 1, width: 0.5 };

const yardOf = (block: number): Area => grown(areaOfBlock(block), -OUTLINE.inset);

export const districtPatches = (districts: readonly District[]): Patch[] =>
  districts.flatMap(({ kind, blocks }) =>
    blocks.flatMap((block) =>
      FACINGS.map((side) => ({
        area: edgeOf(yardOf(block), side, OUTLINE.width),
        colour: DISTRICT_COLOURS[kind],
        isSolid: true,
      })),
    ),
  );

/** Each stands at the kerb, halfway along the block's side of the street that runs from west to east. */
export const districtSigns = (districts: readonly District[]): Item[] =>
  districts.flatMap(({ kind, blocks }) =>
    blocks.map((block) => {
      const yard = yardOf(block);
      const kerb = isStreet({ x: yard.x, z: yard.z - 1 }) ? yard.z - 0.1 : yard.z + yard.depth + 0.1;
      const model = () => districtSignModel(kind);
      return {
        x: centreOf(yard).x + 2,
        z: kerb * TILE_METRES,
        facing: STEPS.south,
        tint: DISTRICT_COLOURS[kind],
        name: kind,
        model,
      };
    }),
  );
