/** Starts the compiled `./kernels` on a crowd's memory. */

import { KERNEL_BYTES } from '#kernel-bytes';
import { TICK_SECONDS } from '#shared/clock';
import { PEOPLE_PER_TILE } from '#shared/content/danger';
import { MAX_ATTENDEES } from '#shared/content/progression';
import { TILE_COUNT, TILE_METRES, WORLD_METRES, WORLD_TILES } from '#shared/grid';
import { BYTES_PER_PERSON, Pose, STEPS_PER_METRE } from '#shared/protocol/packed-crowd';
import type { Arena } from './arena';
import { Exit, type Floor, Footing, NODES_ACROSS } from './floor';
import { type People, Pushing, Steering } from './people';
import * as TUNING from './tuning';
import { PACES, PACES_PER_DENSITY } from './weidmann';

declare const WebAssembly: {
  Module: { new (bytes: Uint8Array): object; imports(module: object): { module: string; name: string }[] };
  Instance: new (module: object, imports: object) => { exports: unknown };
};

/** Pairs are resolved in batches of about this many, which stay in the cache. */
const PAIRS_IN_BATCH = 2048;
const BYTE_VALUES = 256;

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
  },
  Footing,
  Exit,
  Steering,
  Pushing,
  Pose,
  PEOPLE_PER_TILE,
};

type OverGrounds = (count: number, left: number, top: number, width: number, depth: number) => void;

interface Exports {
  spreadDensity: OverGrounds;
  findContacts: OverGrounds;
  formIntents(count: number, tick: number, seed: number, grassPace: number): void;
  move(count: number): void;
  /** These two take the address of one of the owner's columns. Each fills `listed`, and returns how many it holds. */
  listPressed(count: number, strainAddress: number): number;
  listInGateways(count: number, columnAddress: number, value: number): number;
  packCrowd(count: number, handles: number): void;
}

/** None of it outlasts a tick, except the tables that are filled once. */
const createScratch = (arena: Arena) => ({
  nodes: arena.take(Float32Array, NODES_ACROSS * NODES_ACROSS),
  /** Per route, where its field starts, in floats from the start of memory. */
  fieldStarts: arena.take(Int32Array, BYTE_VALUES),
  /** A field with no slope, for a route that no longer exists. */
  flatField: arena.take(Float32Array, TILE_COUNT),
  /** `PACES`, and then a 0. */
  paces: arena.take(Float32Array, PACES.length + 1),
  cellStarts: arena.take(Int32Array, (WORLD_METRES + 2) * (2 * WORLD_METRES + 2)),
  cellOf: arena.take(Int32Array, MAX_ATTENDEES),
  sortedPerson: arena.take(Int32Array, MAX_ATTENDEES),
  sortedX: arena.take(Float32Array, MAX_ATTENDEES),
  sortedZ: arena.take(Float32Array, MAX_ATTENDEES),
  firsts: arena.take(Int32Array, PAIRS_IN_BATCH + MAX_ATTENDEES),
  seconds: arena.take(Int32Array, PAIRS_IN_BATCH + MAX_ATTENDEES),
  touches: arena.take(Float32Array, 4 * MAX_ATTENDEES),
  /** 1 for someone who has run into a person coming the other way. */
  metOncoming: arena.take(Uint8Array, MAX_ATTENDEES),
  listed: arena.take(Int32Array, MAX_ATTENDEES),
  /** Per person, the `Pose` that they have while standing still. The owner fills it before `packCrowd`. */
  stillPoses: arena.take(Uint8Array, MAX_ATTENDEES),
  records: arena.take(Uint8Array, BYTES_PER_PERSON * MAX_ATTENDEES),
});

const createFloorCopy = (arena: Arena) => ({
  footing: arena.take(Uint8Array, TILE_COUNT),
  exits: arena.take(Uint8Array, TILE_COUNT),
  braced: arena.take(Uint8Array, TILE_COUNT),
  gates: arena.take(Uint8Array, TILE_COUNT),
  nodeScale: arena.take(Float32Array, NODES_ACROSS * NODES_ACROSS),
});

export interface Kernels {
  run: Exports;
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

export function startKernels(arena: Arena, people: People): Kernels {
  const scratch = createScratch(arena);
  scratch.paces.set(PACES);
  const copy = createFloorCopy(arena);
  const host = bindingsFrom({ ...CONSTANTS, columns: people.columns, people, floor: copy, scratch });
  const { exports } = new WebAssembly.Instance(compiled, { host, env: { memory: arena.memory } });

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
  return { run: exports as Exports, scratch, standOn, follow };
}
