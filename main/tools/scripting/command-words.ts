/**
 * A script word for every command, made from its schema: `holdGates { held: boolean }` becomes `hold_gates 0|1`.
 * The word takes the command's fields in order. A list is its length and then its items, and null is `none`. A field that
 * may be left out is one of some words.
 */

import { z } from 'zod';
import { type Command, COMMAND_RULES, commandSchema } from '#main/simulation/game/commands';
import type { World } from '#main/simulation/game/world';
import { plotSchema, settlementIdSchema } from '#shared/campaign/realm';
import { type Cell, cellSchema, plotAt } from '#shared/grid';
import { buildingIdSchema } from '#shared/grounds/buildings';
import { townBuildingIdSchema } from '#shared/town/town';
import { facilityOn, settlementOf, townBuildingOn } from './addresses';
import { StepFailure } from './errors';
import type { GameStep } from './scripted-session';
import { type Vocabulary, Words } from './words';

/** Words that were released under another name than their command's. */
const RELEASED_NAMES: Partial<Record<Command['type'], string>> = {
  drawPath: 'draw_path_rect',
  drawFence: 'draw_fence_line',
  annex: 'annex_at',
  buildInTown: 'town_build',
  repair: 'town_repair',
  demolishInTown: 'town_demolish',
  abandon: 'abandon_outpost',
  claim: 'claim_for',
};

/** An argument that has been parsed. Its value comes later, since what stands on a tile is known only when the line runs. */
type Reading = (world: World) => unknown;

/** The fields that a script writes as a tile, `X Z`. */
const BY_TILE = new Map<z.core.SomeType, (world: World, cell: Cell) => unknown>([
  [cellSchema, (_, cell) => cell],
  [plotSchema, (_, { x, z }) => plotAt(x, z)],
  [buildingIdSchema, (world, cell) => facilityOn(world, cell).id],
  [townBuildingIdSchema, (world, cell) => townBuildingOn(world, cell).id],
  [settlementIdSchema, (world, cell) => settlementOf(world, cell).id],
]);

const MAX_LIST_LENGTH = 1000;

function readPlain(schema: z.core.SomeType, name: string, words: Words): unknown {
  if (schema instanceof z.ZodBoolean) return words.oneOf(['0', '1']) === '1';
  if (schema instanceof z.ZodNumber)
    return words.whole(name, schema.minValue ?? -Infinity, schema.maxValue ?? Infinity);
  if (!(schema instanceof z.ZodEnum || schema instanceof z.ZodLiteral))
    throw new TypeError(`Scripts cannot write ${name}`);
  const options: unknown[] = schema instanceof z.ZodEnum ? schema.options : [...schema.values];
  const word = words.oneOf(options.map(String));
  return options.find((option) => String(option) === word);
}

function readAll(schemas: readonly z.core.SomeType[], name: string, words: Words): Reading {
  const items = schemas.map((schema) => read(schema, name, words));
  return (world) => items.map((item) => item(world));
}

function read(schema: z.core.SomeType, name: string, words: Words): Reading {
  const lookUp = BY_TILE.get(schema);
  if (lookUp) {
    const cell = words.cell();
    return (world) => lookUp(world, cell);
  }
  if (schema instanceof z.ZodObject) {
    const fields = Object.entries<z.ZodType>(schema.shape).map(
      ([key, field]) => [key, read(field, key, words)] as const,
    );
    return (world) => Object.fromEntries(fields.map(([key, field]) => [key, field(world)]));
  }
  if (schema instanceof z.ZodArray) {
    const length = words.whole(`the number of ${name}`, 0, MAX_LIST_LENGTH);
    return readAll(
      Array.from({ length }, () => schema.element),
      name,
      words,
    );
  }
  if (schema instanceof z.ZodTuple) return readAll(schema.def.items, name, words);
  if (schema instanceof z.ZodOptional) {
    const inner = schema.unwrap();
    if (!(inner instanceof z.ZodEnum)) throw new TypeError(`Scripts cannot write ${name}`);
    const word = words.maybe(inner.options.map(String));
    return () => word;
  }
  if (schema instanceof z.ZodPipe) return read(schema.out, name, words);
  if (schema instanceof z.ZodNullable) return words.maybe(['none']) ? () => null : read(schema.unwrap(), name, words);
  const value = readPlain(schema, name, words);
  return () => value;
}

function stepFor(type: Command['type'], words: Words): GameStep {
  const fields = read(COMMAND_RULES[type].schema, type, words);
  return (session) => {
    const { data, error } = commandSchema.safeParse(Object.assign({ type }, fields(session.world)));
    if (error) throw new StepFailure(`${error.issues[0].path.join('.')} is not valid: ${error.issues[0].message}`);
    session.command(data);
  };
}

const wordFor = (type: Command['type']): string =>
  RELEASED_NAMES[type] ?? type.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

export const COMMAND_WORDS: Vocabulary<GameStep> = Object.fromEntries(
  (Object.keys(COMMAND_RULES) as Command['type'][]).map((type) => [wordFor(type), (words) => stepFor(type, words)]),
);
