/** Starts the compiled `./kernels` on a crowd's memory, on its own thread or on one that helps it. */

import { KERNEL_BYTES } from '#kernel-bytes';
import { TICK_SECONDS } from '#shared/clock';
import { PRESSURE_NEWTONS } from '#shared/content/danger';
import { MAX_ATTENDEES } from '#shared/content/progression';
import { TILE_COUNT, TILE_METRES, WORLD_METRES, WORLD_TILES } from '#shared/grid';
import {
  BYTES_PER_PERSON,
  PACKED_HEADING,
  PACKED_OUTFIT,
  PACKED_PRESSURE,
  Pose,
  STEPS_PER_METRE,
} from '#shared/protocol/packed-crowd';
import type { Arena, SharedMemory } from './arena';
import { Exit, type Floor, Footing, NODES_ACROSS } from './floor';
import { PACES, PACES_PER_DENSITY } from './paces';
import { type People, Pushing, Steering } from './people';
import { BOARD_WORDS, ROWS_IN_TASK, TaskBoard, type TaskKernels } from './task-board';
import * as TUNING from './tuning';

declare const WebAssembly: {
  Module: { new (bytes: Uint8Array): object; imports(module: object): { module: string; name: string }[] };
  Instance: new (module: object, imports: object) => { exports: unknown };
};

/** Pairs are resolved in batches of about this many, which stay in the cache. */
const PAIRS_IN_BATCH = 2048;
const BYTE_VALUES = 256;
/** Nobody keeps track of more people than this. */
const MOST_SEEN = 64;
const LANES = 4;

export const MOST_THREADS = 16;

/** The places in `scratch.frame`, which tells the tasks about this tick. The bounds are in metres. */
export const Frame = { left: 0, top: 1, width: 2, depth: 3, tick: 4, seed: 5, isSloped: 6 } as const;

const CONSTANTS = {
  ...TUNING,
  SIZES: {
    TICK_SECONDS,
    TILE_METRES,
    WORLD_METRES,
    WORLD_TILES,
    NODES_ACROSS,
    STEPS_PER_METRE,
    PACES_PER_DENSITY,
    LAST_PACE: PACES.length,
    PAIRS_IN_BATCH,
    MOST_SEEN,
  },
  Frame,
  PRESSURE_NEWTONS,
  PACKED_HEADING,
  PACKED_OUTFIT,
  PACKED_PRESSURE,
  Footing,
  Exit,
  Steering,
  Pushing,
  Pose,
};

interface Exports extends TaskKernels {
  stepAcrossTiles(count: number): void;
  /** These two take the addresses of three of the owner's columns. */
  lookUpOutfits(count: number, fan: number, genre: number, group: number): void;
  lookUpPoses(count: number, high: number, middle: number, low: number): void;
  clearRecords(handles: number): void;
  /** These two take the address of one of the owner's columns. Each fills `listed`, and returns how many it holds. */
  listInTrouble(count: number, strainAddress: number): number;
  listInGateways(count: number, columnAddress: number, value: number): number;
}

/** None of it outlasts a tick, except the tables that are filled once. */
const createScratch = (arena: Arena) => ({
  frame: arena.take(Int32Array, Object.keys(Frame).length),
  grassPace: arena.take(Float32Array, 1),
  board: arena.take(Int32Array, BOARD_WORDS),
  /** For each set of lanes, the shuffle that moves them to the front. */
  toTheFront: arena.take(Uint8Array, 16 * 16),
  nodes: arena.take(Float32Array, NODES_ACROSS * NODES_ACROSS),
  /** Per route, where its field starts, in floats from the start of memory. */
  fieldStarts: arena.take(Int32Array, BYTE_VALUES),
  /** A field with no slope, for a route that no longer exists. */
  flatField: arena.take(Float32Array, TILE_COUNT),
  /** `PACES`, and then a 0. */
  paces: arena.take(Float32Array, PACES.length + 1),
  cellStarts: arena.take(Int32Array, (WORLD_METRES + 2) * (WORLD_METRES + 3)),
  cellOf: arena.take(Int32Array, MAX_ATTENDEES),
  sortedPerson: arena.take(Int32Array, MAX_ATTENDEES),
  sortedX: arena.take(Float32Array, MAX_ATTENDEES),
  sortedZ: arena.take(Float32Array, MAX_ATTENDEES),
  shapes: arena.take(Int32Array, MAX_ATTENDEES),
  /** 1 for someone whose contacts are looked for on this tick. */
  isAlert: arena.take(Uint8Array, MAX_ATTENDEES),
  /** For each four rows, a bit for each who is about to step onto another tile. */
  crossing: arena.take(Uint8Array, MAX_ATTENDEES / LANES),
  touches: arena.take(Float32Array, 4 * MAX_ATTENDEES),
  /** 1 for someone who has run into a person coming the other way. */
  metOncoming: arena.take(Uint8Array, MAX_ATTENDEES),
  listed: arena.take(Int32Array, MAX_ATTENDEES),
  poseByKey: arena.take(Uint8Array, 2 ** 11),
  /** Per person, the `Pose` that they have while standing still. The owner fills it before `packRows`. */
  stillPoses: arena.take(Uint8Array, MAX_ATTENDEES),
  outfits: arena.take(Uint8Array, MAX_ATTENDEES),
  records: arena.take(Uint8Array, BYTES_PER_PERSON * MAX_ATTENDEES),
});

/** Scratch space of which each thread needs its own. */
const createDesk = (arena: Arena) => ({
  places: arena.take(Int32Array, ROWS_IN_TASK + 1),
  firsts: arena.take(Int32Array, 2 * PAIRS_IN_BATCH),
  seconds: arena.take(Int32Array, 2 * PAIRS_IN_BATCH),
  gapsX: arena.take(Float32Array, 2 * PAIRS_IN_BATCH),
  gapsZ: arena.take(Float32Array, 2 * PAIRS_IN_BATCH),
  seen: arena.take(Int32Array, MOST_SEEN + LANES),
  firstCells: arena.take(Int32Array, LANES),
  cellsWide: arena.take(Int32Array, LANES),
  rowsDeep: arena.take(Int32Array, LANES),
  sights: arena.take(Float32Array, LANES),
  staged: arena.take(Uint8Array, BYTES_PER_PERSON * LANES),
});

const createFloorCopy = (arena: Arena) => ({
  footing: arena.take(Uint8Array, TILE_COUNT),
  exits: arena.take(Uint8Array, TILE_COUNT),
  braced: arena.take(Uint8Array, TILE_COUNT),
  gates: arena.take(Uint8Array, TILE_COUNT),
  fallX: arena.take(Float32Array, TILE_COUNT),
  fallZ: arena.take(Float32Array, TILE_COUNT),
  nodeScale: arena.take(Float32Array, NODES_ACROSS * NODES_ACROSS),
});

/** All that a thread needs to work on a crowd. It can be posted to one. */
export interface Brief {
  memory: SharedMemory;
  host: Record<string, number>;
  boardAddress: number;
}

export interface Kernels {
  /** Held so that its `ballast` lives as long as the crowd does. */
  arena: Arena;
  run: Exports;
  board: TaskBoard;
  /** The crowd's own thread is number 0. */
  briefFor: (thread: number) => Brief;
  scratch: ReturnType<typeof createScratch>;
  /** Copies a floor to where the kernels can see it, unless it is there already. */
  standOn: (floor: Floor) => void;
  /** Says where each route's field now lies, since the solver swaps them about. */
  follow: (fields: readonly Float32Array[]) => void;
}

const compiled = new WebAssembly.Module(KERNEL_BYTES);

/** `WALKING.veer` is bound to that number, and `columns.x` to that array's address. */
function bindingsFrom(given: Record<string, object>): Record<string, number> {
  const wanted = WebAssembly.Module.imports(compiled).filter(({ module }) => module === 'host');
  return Object.fromEntries(
    wanted.map(({ name }) => {
      const [group, key] = name.split('.');
      const value: unknown = Reflect.get(given[group] ?? {}, key);
      if (ArrayBuffer.isView(value)) return [name, value.byteOffset];
      if (typeof value !== 'number') throw new Error(`The kernels want ${name}, which is not given to them.`);
      return [name, value];
    }),
  );
}

export function takeUp({ memory, host, boardAddress }: Brief): Pick<Kernels, 'run' | 'board'> {
  const run = new WebAssembly.Instance(compiled, { host, env: { memory } }).exports as Exports;
  return { run, board: new TaskBoard(new Int32Array(memory.buffer, boardAddress, BOARD_WORDS), run) };
}

function fillShuffles(toTheFront: Uint8Array): void {
  for (let lanes = 0; lanes < 16; lanes++) {
    const bytes = Array.from({ length: 16 }, (_, byte) => byte).filter((byte) => lanes & (1 << (byte >> 2)));
    toTheFront.set(bytes, 16 * lanes);
  }
}

export function startKernels(arena: Arena, people: People): Kernels {
  const scratch = createScratch(arena);
  scratch.paces.set(PACES);
  fillShuffles(scratch.toTheFront);
  const copy = createFloorCopy(arena);
  const desks = Array.from({ length: MOST_THREADS }, () => createDesk(arena));
  const briefFor = (thread: number): Brief => ({
    memory: arena.memory,
    host: bindingsFrom({ ...CONSTANTS, columns: people.columns, people, floor: copy, scratch, desk: desks[thread] }),
    boardAddress: scratch.board.byteOffset,
  });

  let copied: Floor | undefined;
  const standOn = (floor: Floor): void => {
    if (floor === copied) return;
    for (const name of Object.keys(copy) as (keyof typeof copy)[]) copy[name].set(floor[name]);
    copied = floor;
  };
  const follow = (fields: readonly Float32Array[]): void => {
    scratch.fieldStarts.fill(scratch.flatField.byteOffset >> 2);
    for (let route = 0; route < fields.length; route++) scratch.fieldStarts[route] = fields[route].byteOffset >> 2;
  };
  return { arena, ...takeUp(briefFor(0)), briefFor, scratch, standOn, follow };
}
