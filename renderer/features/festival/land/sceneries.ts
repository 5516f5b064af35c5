/** How each scenery looks. A row says only how it differs from the valley. */

import type { Scenery } from '#shared/content/landscape';
import { VALLEY_GREENS } from '../../../engine/light/grass';
import { FRESH_WATER } from '../../../engine/light/water';
import type { HouseStyle } from '../models/houses';
import type { Scatterable } from '../models/scatter';

/** What is made up for the open land beyond the fence; see `outskirts.ts`. */
export type Outskirt =
  | 'fields'
  | 'blocks'
  | 'lanes'
  | 'homesteads'
  | 'carParks'
  | 'runway'
  | 'sea'
  | 'boats'
  | 'parasols'
  | 'sands';

export interface SceneryLook {
  /** Meadow and then lawn, each at its darkest and its lightest. */
  greens: string[];
  /** At the shore, and well out. */
  waters: string[];
  /** Grass that has begun to wear. */
  worn: string;
  sand: string;
  paving: string;
  wall: string;
  bridge: string;
  rocks: string[];
  /** The first are the commonest. */
  leaves: string[];
  /** What grows in the open, what grows in the thickest patches, and what `trees` terrain is made of. */
  trees: Scatterable[];
  thickets: Scatterable;
  woods: Scatterable[];
  /** The share of the open land beyond the fence that is wooded. */
  wooded: number;
  /** Low draws at least this share of what grows there, in a land that would not be known without it. */
  leastDrawn: number;
  /** Its own paving is hung with bunting, as wide paths are. */
  hasBunting: boolean;
  house: HouseStyle;
  /** Those of the valley's own surroundings that suit it. */
  keeps: ('road' | 'river' | 'farms' | 'camps' | 'sheep')[];
  /** What closes the view in, if anything does. */
  skyline: { kind: 'hills' | 'dunes'; colours: string[] } | null;
  outskirts: Outskirt[];
}

export const HILL_GREENS = ['#8ab464', '#80b063', '#92b865', '#7aac62'];

const VALLEY: SceneryLook = {
  greens: VALLEY_GREENS,
  waters: FRESH_WATER,
  worn: '#b9c474',
  sand: '#efdca8',
  paving: '#d5cdc4',
  wall: '#c9c2b8',
  bridge: '#d2a775',
  rocks: ['#b4b3c2', '#a3a4b8', '#c6c0bd'],
  leaves: ['#5aa868', '#489a68', '#7cb85e', '#9cc25c', '#e3b04e'],
  trees: ['oak', 'oak', 'oak', 'poplar', 'bush'],
  thickets: 'pine',
  woods: [...Array<Scatterable>(11).fill('pine'), ...Array<Scatterable>(7).fill('oak'), 'poplar', 'poplar'],
  wooded: 0.45,
  leastDrawn: 0,
  hasBunting: true,
  house: 'cottage',
  keeps: ['road', 'river', 'farms', 'camps', 'sheep'],
  skyline: { kind: 'hills', colours: HILL_GREENS },
  outskirts: [],
};

const BROADLEAVED = { thickets: 'oak', woods: ['oak', 'oak', 'oak', 'poplar'] } satisfies Partial<SceneryLook>;
const BUILT_UP = { ...VALLEY, ...BROADLEAVED, wooded: 0.15, bridge: '#d8d0c6', keeps: [], skyline: null };

export const SCENERY_LOOKS: Record<Scenery, SceneryLook> = {
  valley: VALLEY,
  village: {
    ...VALLEY,
    ...BROADLEAVED,
    greens: ['#66a85c', '#93c062', '#82c463', '#a3d06c'],
    paving: '#ddcdb0',
    wall: '#d6c4a0',
    leaves: ['#5aa868', '#6fb560', '#8cc060', '#f5b8d0', '#fbe3ea'],
    wooded: 0.22,
    house: 'thatch',
    keeps: ['road', 'sheep'],
    outskirts: ['lanes', 'fields'],
  },
  city: {
    ...BUILT_UP,
    waters: ['#7dbfc0', '#3f86ac'],
    paving: '#e2dad2',
    wall: '#b9b4c0',
    house: 'tenement',
    outskirts: ['blocks'],
  },
  island: {
    ...VALLEY,
    greens: ['#4fae6e', '#8cc868', '#74c870', '#9cd878'],
    waters: ['#8ff0dc', '#1f96cf'],
    sand: '#f8eac0',
    paving: '#e8dfd0',
    wall: '#f1ebe0',
    leaves: ['#3fae6a', '#2f9e68', '#62bd5a', '#86c850', '#f58fa0'],
    trees: ['palm', 'palm', 'palm', 'bush'],
    thickets: 'palm',
    woods: ['palm', 'palm', 'bush'],
    wooded: 0.35,
    leastDrawn: 0.5,
    house: 'whitewash',
    keeps: ['camps'],
    skyline: null,
    outskirts: ['sea', 'boats'],
  },
  beach: {
    ...VALLEY,
    greens: ['#93b478', '#c4c888', '#a8c67e', '#c6d48a'],
    waters: ['#9be4d8', '#2f8fc8'],
    worn: '#d5cf94',
    sand: '#f5dfa6',
    paving: '#e2d6c6',
    wall: '#e4dccd',
    leaves: ['#5fae74', '#4c9e70', '#86b868', '#a5bf6a', '#b9c070'],
    trees: ['palm', 'marram', 'marram', 'marram'],
    thickets: 'marram',
    woods: ['palm', 'palm', 'bush'],
    wooded: 0.4,
    leastDrawn: 0.6,
    house: 'hut',
    keeps: ['camps'],
    skyline: { kind: 'dunes', colours: ['#f0d9a0', '#e9d29a', '#d5cf94'] },
    outskirts: ['sea', 'boats', 'parasols'],
  },
  hillside: {
    ...VALLEY,
    greens: ['#5c9e6c', '#9aba6a', '#7fbc6c', '#a8cc74'],
    wall: '#aeadb8',
    leaves: ['#3f9068', '#4c9c66', '#6aa860', '#8cb060', '#d9a850'],
    trees: ['pine', 'pine', 'bush', 'bush'],
    wooded: 0.35,
    house: 'chalet',
    keeps: ['road', 'camps', 'sheep'],
    skyline: { kind: 'hills', colours: ['#7aa86c', '#6f9f70', '#8fae6c', '#939f88'] },
  },
  farm: {
    ...VALLEY,
    ...BROADLEAVED,
    greens: ['#729f54', '#a9b85c', '#8eb85c', '#b2c466'],
    paving: '#c8beb0',
    wooded: 0.08,
    house: 'barn',
    keeps: ['road', 'camps', 'sheep'],
    skyline: null,
    outskirts: ['homesteads', 'fields'],
  },
  desert: {
    ...VALLEY,
    greens: ['#9fae5e', '#c8bc70', '#96ba66', '#bcc474'],
    waters: ['#8fe6d0', '#2fa8b8'],
    worn: '#d4a570',
    sand: '#f2cf94',
    paving: '#e0bd9a',
    wall: '#d79a6c',
    rocks: ['#cf7f58', '#bd6c4e', '#dd9868'],
    leaves: ['#5f9e6c', '#6faa6a', '#86ae6c', '#9aae70', '#a9b070'],
    trees: ['cactus', 'cactus', 'marram', 'rock'],
    thickets: 'cactus',
    woods: ['palm', 'palm', 'cactus'],
    wooded: 0.3,
    leastDrawn: 0.4,
    outskirts: ['sands'],
    house: 'adobe',
    keeps: ['road', 'camps'],
    skyline: { kind: 'dunes', colours: ['#eec488', '#e6b578', '#dfa66e'] },
  },
  forest: {
    ...VALLEY,
    greens: ['#47825a', '#6f9c58', '#6aa862', '#8cb866'],
    waters: ['#6fbcae', '#2f7c98'],
    worn: '#9ca862',
    wall: '#9fa6a4',
    bridge: '#b98a5c',
    leaves: ['#2f8060', '#3c8f5e', '#58a058', '#d9a040', '#d9743f'],
    trees: ['pine', 'pine', 'oak', 'oak', 'poplar'],
    wooded: 1,
    leastDrawn: 0.5,
    house: 'chalet',
    keeps: ['road'],
    skyline: { kind: 'hills', colours: ['#4c8a5c', '#56925a', '#44825c'] },
  },
  stadium: {
    ...BUILT_UP,
    greens: ['#66a862', '#8cba66', '#55b85c', '#6cc862'],
    paving: '#c6c8d4',
    wall: '#dfe2ec',
    trees: ['poplar', 'poplar', 'bush'],
    hasBunting: false,
    house: 'grandstand',
    outskirts: ['carParks'],
  },
  town: {
    ...BUILT_UP,
    paving: '#dfc8b0',
    wall: '#c98a70',
    leaves: ['#5aa868', '#7cb85e', '#9cc25c', '#b89ae8', '#f5b8d0'],
    house: 'townhouse',
    outskirts: ['blocks'],
  },
  park: {
    ...BUILT_UP,
    greens: ['#62a860', '#98bf62', '#7cc468', '#a0d272'],
    paving: '#e0d4bc',
    leaves: ['#62ae60', '#8cbc58', '#e3b04e', '#e88a48', '#d9604c'],
    wooded: 0.6,
    house: 'tenement',
    outskirts: ['blocks'],
  },
  airfield: {
    ...BUILT_UP,
    greens: ['#8cab62', '#bcc072', '#a2c06c', '#c0cc7a'],
    paving: '#adaeb6',
    hasBunting: false,
    wooded: 0.05,
    house: 'hangar',
    keeps: ['camps'],
    outskirts: ['runway', 'fields'],
  },
};
