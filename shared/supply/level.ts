/** A supply run's level, as it is in memory and in a file. */

import { z } from 'zod';
import { message, type Message } from '../text/message';
import { oneOf, textOf, tidied, unquoted } from '../typed';

export const LEVEL_FORMAT = { format: 'encore-level', version: 1 } as const;
export const LIMITS = { leastSide: 3, mostSide: 32, count: 999, name: 80 } as const;

export const CARGOES = ['wood', 'stone'] as const;
export type Cargo = (typeof CARGOES)[number];

export const KINDS = ['pawn', 'knight', 'bishop', 'rook', 'queen'] as const;
export type Kind = (typeof KINDS)[number];

/** The `params` of a custom issue from these schemas. Other issues are put into words from zod's own codes. */
export interface Complaint {
  complaint: Message;
  /** It is the field's name that is wrong, so its value need not be quoted. */
  isAboutName?: boolean;
}

function whole(least: number, most: number) {
  const inRange = z.int().min(least).max(most);
  // zod would name only the limit that was broken, so this check comes first and names both.
  const complaint = message('levelFile.complaint.whole', { least: String(least), most: String(most) });
  const explained = z.custom<number>((value) => inRange.safeParse(value).success, { params: { complaint } });
  return z.preprocess(unquoted, explained.pipe(inRange));
}

const listOf = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((list) => list ?? [], z.array(item).max(LIMITS.mostSide ** 2));

const coordinate = whole(0, LIMITS.mostSide - 1);

/** A cell of the board, as `[x, y]` from the top left. */
export const spotSchema = z.tuple([coordinate, coordinate]);
export type Spot = z.infer<typeof spotSchema>;

export const pieceSchema = z.object({ kind: oneOf(KINDS), start: spotSchema, end: spotSchema });
export type Piece = z.infer<typeof pieceSchema>;
export const piecesSchema = listOf(pieceSchema);

const tally = whole(1, 2 * LIMITS.mostSide ** 2);

/** The three ways in which a win is scored. Fewer is better. */
export const scoreSchema = z.object({ turns: tally, pieces: tally, cells: tally });
export type Score = z.infer<typeof scoreSchema>;
export const MEASURES = ['turns', 'pieces', 'cells'] as const;

/** An unknown name with a count is probably a misspelt piece, and is refused. With anything else it is taken for a note. */
const stockSchema = z.preprocess(
  (written, context) => {
    if (typeof written !== 'object' || Array.isArray(written)) return written ?? {};
    const stock: Record<string, unknown> = {};
    for (const [name, count] of Object.entries(written ?? {})) {
      const kind = KINDS.find((each) => each === tidied(name));
      const refuse = (complaint: Message): void =>
        context.addIssue({ code: 'custom', path: [name], params: { complaint, isAboutName: true } });
      if (kind && kind in stock) refuse(message('levelFile.complaint.repeatedKind'));
      if (!kind && whole(0, Infinity).safeParse(count).success)
        refuse(message('levelFile.complaint.unknownKind', { words: KINDS.join(', ') }));
      if (kind) stock[kind] = count;
    }
    return stock;
  },
  z.partialRecord(z.enum(KINDS), whole(0, LIMITS.count)),
);

/** Checks each field by itself. `levelProblem` checks how they fit together. */
export const levelSchema = z.object({
  name: textOf(LIMITS.name),
  /** What the level is about, for the player. */
  brief: z.string().max(400).optional().catch(undefined),
  width: whole(LIMITS.leastSide, LIMITS.mostSide),
  height: whole(LIMITS.leastSide, LIMITS.mostSide),
  walls: listOf(spotSchema),
  /** Sawmills and quarries. */
  productions: listOf(z.object({ at: spotSchema, cargo: oneOf(CARGOES) })),
  /** Camps, each of which wants `amount` crates by the turn `deadline`. */
  demands: listOf(
    z.object({
      at: spotSchema,
      cargo: oneOf(CARGOES),
      amount: whole(1, LIMITS.count),
      deadline: whole(1, LIMITS.count),
    }),
  ),
  stock: stockSchema,
  /** Pieces that win the level, in the order in which they were placed. */
  solution: piecesSchema,
  /** The score to aim for. */
  par: z.preprocess((par) => par ?? undefined, scoreSchema.optional()),
});
export type Level = z.infer<typeof levelSchema>;
export type Demand = Level['demands'][number];
