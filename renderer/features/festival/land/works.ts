/** What is built into the land, a tile at a time: bridges, railways, road markings, walls, terraces and tunnels. */

import type { BufferGeometry } from 'three';
import { Terrain } from '#shared/content/terrain';
import {
  areaOfCell,
  type Cell,
  cellOf,
  centreOf,
  FACINGS,
  type Point,
  STEPS,
  TILE_COUNT,
  TILE_METRES,
} from '#shared/grid';
import { fallOf } from '#shared/grounds/heights';
import type { Item } from '../../../engine/assortment';
import { PAINT } from '../../../engine/palette';
import type { Placement } from '../../../engine/props';
import * as models from '../models/works';
import { hasFooting, type Run, runThrough, tilesFrom, valueAt } from './chart';
import type { Lie } from './lie';

/** Nothing is drawn further than this from where people walk, and no run is measured for longer. Both are in tiles. */
const REACH_TILES = 110;
const LONGEST_RUN = 24;
/** How many tiles apart each of these comes. */
const EVERY = { pier: 4, aisle: 8, dash: 3, runwayDash: 6 };
/** How many tiles wide a road is for it to be marked, and to be marked as a runway. An airfield's paving is one too. */
const MARKED = { from: 3, upTo: 20, runwayFrom: 9 };
const SEATS = [PAINT.sky, PAINT.coral, PAINT.sky, PAINT.sun];
const LEAST_FALL = 0.03;

/** How a strip of one kind of land runs through a tile. `way` is along it, and `aside` across it. */
export interface Strip {
  way: Point;
  aside: Point;
  along: Run;
  across: Run;
}

export function stripThrough(terrain: Uint8Array, { x, z }: Cell, isThoroughfare = false): Strip {
  const kind = valueAt(terrain, x, z);
  const [east, south] = [STEPS.east, STEPS.south].map((step) => {
    const kindAt = (tiles: number): number => valueAt(terrain, x + step.x * tiles, z + step.z * tiles);
    const run = runThrough((tiles) => kindAt(tiles) === kind, LONGEST_RUN);
    // A bridge or a tunnel runs between the ends that can be walked on, even if it is wider than it is long.
    const ends = [-run.before - 1, run.tiles - run.before].filter(
      (tiles) => isThoroughfare && hasFooting(kindAt(tiles)),
    );
    return { step, run, claim: run.tiles + 2 * LONGEST_RUN * ends.length };
  });
  const [along, across] = east.claim > south.claim ? [east, south] : [south, east];
  return { way: along.step, aside: across.step, along: along.run, across: across.run };
}

/** The point so many tiles across a strip from its edge, level with one of its tiles. */
export function acrossFrom(cell: Cell, { aside, across }: Strip, tiles: number): Point {
  const [{ x, z }, metres] = [centreOf(areaOfCell(cell)), (tiles - across.before - 0.5) * TILE_METRES];
  return { x: x + aside.x * metres, z: z + aside.z * metres };
}

/** Where a railway's tracks lie across it, in tiles. Each takes two. */
export function tracksOf({ across }: Strip): number[] {
  const tracks = Math.max(1, Math.floor(across.tiles / 2));
  return Array.from({ length: tracks }, (_, track) => ((track + 0.5) * across.tiles) / tracks);
}

/** Makes a function that says which way a terrace looks: downhill, or on the level towards the nearest grass. */
function outlookOn({ heights, terrain, room }: Lie): (cell: Cell) => Point {
  const away = tilesFrom((tile) => terrain[tile] === Terrain.meadow && room[tile] === 0);
  return ({ x, z }) => {
    const falls = heights ? [fallOf(heights, x, z, 1, 0), fallOf(heights, x, z, 0, 1)] : [0, 0];
    const nearing = [
      valueAt(away, x - 1, z) - valueAt(away, x + 1, z),
      valueAt(away, x, z - 1) - valueAt(away, x, z + 1),
    ];
    const [east, south] = Math.hypot(...falls) > LEAST_FALL ? falls : nearing;
    return Math.abs(east) > Math.abs(south) ? STEPS[east > 0 ? 'east' : 'west'] : STEPS[south < 0 ? 'north' : 'south'];
  };
}

export interface Works {
  items: Item[];
  /** What lies flat on the ground, and casts no shadow. */
  flats: Item[];
  lights: Point[];
}

/** `terrain` includes whatever has been made up. */
export function worksOn(lie: Lie, terrain: Uint8Array, isFine: boolean): Works {
  const [{ look, room }, { items, flats, lights }] = [lie, { items: [], flats: [], lights: [] } as Works];
  const put = (list: Item[], name: string, model: () => BufferGeometry, placement: Placement): void =>
    void list.push({ ...placement, name, model });
  const countAlong = ({ x, z }: Cell, way: Point): number => (way.x === 0 ? z : x);
  let outlookAt: ((cell: Cell) => Point) | undefined;

  function mark(cell: Cell): void {
    // Only the first tile of each row across a road can put down its dash.
    const kind = valueAt(terrain, cell.x, cell.z);
    if ([STEPS.west, STEPS.north].every(({ x, z }) => valueAt(terrain, cell.x + x, cell.z + z) === kind)) return;
    const strip = stripThrough(terrain, cell);
    const { way, along, across } = strip;
    const isRunway = across.tiles >= MARKED.runwayFrom || kind === Terrain.paving;
    const [every, size] = isRunway ? [EVERY.runwayDash, 3.2] : [EVERY.dash, 1];
    const isMarked = across.tiles >= MARKED.from && across.tiles <= MARKED.upTo && along.tiles > 2 * across.tiles + 4;
    if (kind === Terrain.paving && valueAt(room, cell.x, cell.z) > 0) return;
    if (!isMarked || across.before > 0 || countAlong(cell, way) % every > 0) return;
    const facing = { x: way.x * size, z: way.z * size };
    put(flats, 'dash', models.dashModel, { ...acrossFrom(cell, strip, across.tiles / 2), facing });
  }

  const builders: Record<number, ((cell: Cell, at: Point) => void) | undefined> = {
    [Terrain.wall]: (_, at) => put(items, 'wall', models.wallModel, { ...at, facing: STEPS.south, tint: look.wall }),
    [Terrain.bridge](cell, at) {
      put(flats, 'deck', models.deckModel, { ...at, facing: stripThrough(terrain, cell, true).way, tint: look.bridge });
      for (const facing of FACINGS.map((side) => STEPS[side])) {
        if (hasFooting(valueAt(terrain, cell.x + facing.x, cell.z + facing.z))) continue;
        const hasPier = (facing.x === 0 ? cell.x : cell.z) % EVERY.pier === 0;
        put(items, `railing ${hasPier}`, () => models.railingModel(hasPier), { ...at, facing, tint: look.bridge });
        if (hasPier) lights.push(at);
      }
    },
    [Terrain.railway](cell, at) {
      const strip = stripThrough(terrain, cell);
      put(flats, 'ballast', models.ballastModel, { ...at, facing: strip.way });
      for (const tiles of strip.across.before === 0 ? tracksOf(strip) : [])
        put(flats, 'track', models.trackModel, { ...acrossFrom(cell, strip, tiles), facing: strip.way });
    },
    [Terrain.road]: mark,
    [Terrain.paving]: look.outskirts.includes('runway') ? mark : undefined,
    [Terrain.terrace](cell, at) {
      const facing = (outlookAt ??= outlookOn(lie))(cell);
      const seat = facing.x === 0 ? cell.x : cell.z;
      const [hasSeats, tint] = [seat % EVERY.aisle > 0, SEATS[Math.floor(seat / EVERY.aisle) % SEATS.length]];
      put(flats, `terrace ${hasSeats} ${isFine}`, () => models.terraceModel(hasSeats, isFine), { ...at, facing, tint });
    },
    [Terrain.tunnel](cell) {
      const strip = stripThrough(terrain, cell, true);
      const { way, along, across } = strip;
      if (across.before > 0) return;
      const [span, isPortal] = [across.tiles * TILE_METRES, along.before === 0 || along.before === along.tiles - 1];
      const at = acrossFrom(cell, strip, across.tiles / 2);
      put(items, `rib ${span} ${isPortal}`, () => models.ribModel(span, isPortal), {
        ...at,
        facing: way,
        tint: PAINT.teal,
      });
      if (countAlong(cell, way) % 2 === 0) lights.push(at);
    },
  };
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    if (room[tile] <= REACH_TILES) builders[terrain[tile]]?.(cellOf(tile), centreOf(areaOfCell(cellOf(tile))));
  }
  return { items, flats, lights };
}
