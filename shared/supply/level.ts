/** A supply run's level, as it is in memory and in a file. */

import { z } from 'zod';

export const LEVEL_FORMAT = { format: 'encore-level', version: 1 } as const;
export const LIMITS = { leastSide: 3, mostSide: 32, count: 999, name: 80 } as const;

export const CARGOES = ['wood', 'stone'] as const;
export type Cargo = (typeof CARGOES)[number];

export const KINDS = ['pawn', 'knight', 'bishop', 'rook', 'queen'] as const;
export type Kind = (typeof KINDS)[number];

/** People write numbers in quotes. */
function whole(least: number, most: number) {
  const error = `should be a whole number from ${least} to ${most}`;
  const unquoted = (value: unknown): unknown =>
    typeof value === 'string' && /^\s*[+-]?\d+(\.0*)?\s*$/.test(value) ? Number(value) : value;
  return z.preprocess(unquoted, z.int({ error }).min(least, { error }).max(most, { error }));
}

const tidied = (word: string): string => word.normalize('NFKC').trim().toLowerCase();

const oneOf = <const Words extends readonly [string, ...string[]]>(words: Words) =>
  z.preprocess(
    (word) => (typeof word === 'string' ? tidied(word) : word),
    z.enum(words, { error: `should be one of ${words.join(', ')}` }),
  );

const listOf = <Item extends z.ZodType>(item: Item) =>
  z.preprocess(
    (list) => list ?? [],
    z
      .array(item, { error: 'should be a list' })
      .max(LIMITS.mostSide ** 2, { error: 'is longer than any board could hold' }),
  );

const fields = <Shape extends z.ZodRawShape>(shape: Shape) => z.object(shape, { error: 'should be an object, in { }' });

const coordinate = whole(0, LIMITS.mostSide - 1);

/** A cell of the board, as `[x, y]` from the top left. */
export const spotSchema = z.tuple([coordinate, coordinate], { error: 'should be a cell, as [x, y]' });
export type Spot = z.infer<typeof spotSchema>;

export const pieceSchema = fields({ kind: oneOf(KINDS), start: spotSchema, end: spotSchema });
export type Piece = z.infer<typeof pieceSchema>;
export const piecesSchema = listOf(pieceSchema);

const tally = whole(1, 2 * LIMITS.mostSide ** 2);

/** The three ways in which a win is scored. Fewer is better. */
export const scoreSchema = fields({ turns: tally, pieces: tally, cells: tally });
export type Score = z.infer<typeof scoreSchema>;
export const MEASURES = ['turns', 'pieces', 'cells'] as const;

/** A count under an unknown name is more likely a misspelt piece than a note, so only that is refused. */
const stockSchema = z.preprocess(
  (written, context) => {
    if (typeof written !== 'object' || Array.isArray(written)) return written ?? {};
    const stock: Record<string, unknown> = {};
    for (const [name, count] of Object.entries(written ?? {})) {
      const kind = KINDS.find((each) => each === tidied(name));
      const message = kind
        ? kind in stock && 'is given twice'
        : whole(0, Infinity).safeParse(count).success && `is not one of ${KINDS.join(', ')}`;
      if (message) context.addIssue({ code: 'custom', path: [name], message });
      if (kind) stock[kind] = count;
    }
    return stock;
  },
  z.partialRecord(z.enum(KINDS), whole(0, LIMITS.count), { error: 'should be an object, such as {"rook": 3}' }),
);

/** Each field by itself. `levelProblem` checks how they fit together. */
export const levelSchema = fields({
  name: z.preprocess(
    (name) => (typeof name === 'number' ? String(name) : (name ?? '')),
    z
      .string({ error: 'should be text' })
      .trim()
      .max(LIMITS.name, { error: `should have at most ${LIMITS.name} letters` }),
  ),
  /** What the level is about, for the player. */
  brief: z.string().max(400).optional().catch(undefined),
  width: whole(LIMITS.leastSide, LIMITS.mostSide),
  height: whole(LIMITS.leastSide, LIMITS.mostSide),
  walls: listOf(spotSchema),
  productions: listOf(fields({ at: spotSchema, cargo: oneOf(CARGOES) })),
  demands: listOf(
    fields({ at: spotSchema, cargo: oneOf(CARGOES), amount: whole(1, LIMITS.count), deadline: whole(1, LIMITS.count) }),
  ),
  stock: stockSchema,
  /** In the order placed. */
  solution: piecesSchema,
  par: z.preprocess((par) => par ?? undefined, scoreSchema.optional()),
});
export type Level = z.infer<typeof levelSchema>;
export type Demand = Level['demands'][number];

export const nameOfLevel = ({ name }: Level): string => name || 'Untitled';
