import { z } from 'zod';
import { countSchema } from './festival';

export const MAX_TITLE_LENGTH = 80;

/** What a list of saves shows of the game inside. */
export const gameSummarySchema = z.object({
  mode: z.literal('endless'),
  time: countSchema,
  attendees: countSchema,
  maxAttendeesEver: countSchema,
});
export type GameSummary = z.infer<typeof gameSummarySchema>;

export const saveKindSchema = z.enum(['named', 'quick', 'auto']);
export type SaveKind = z.infer<typeof saveKindSchema>;

export const saveHeaderSchema = z.object({
  title: z.string().max(4 * MAX_TITLE_LENGTH),
  kind: saveKindSchema,
  /** Shared by all saves that descend from one new game. */
  runId: z.string().max(64),
  savedAtMs: z.int().min(0).max(8e15),
  /** Rises with each save in a folder, even if the computer's clock is put back. */
  order: z.int().min(0).max(8e15),
  summary: gameSummarySchema,
});
export type SaveHeader = z.infer<typeof saveHeaderSchema>;

/** A save's file name without its ending. It can never name another folder. */
export const saveIdSchema = z.string().regex(/^[^/\\\0]{1,250}$/);

export interface SaveEntry extends SaveHeader {
  id: string;
  /** A JPEG, or empty. */
  thumbnail: Uint8Array;
}

export interface DamagedSave {
  id: string;
  problem: string;
}

export interface SaveList {
  /** Newest first. */
  saves: SaveEntry[];
  damaged: DamagedSave[];
}
