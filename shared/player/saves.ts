/** What is known of a save without loading the game inside it. */

import { z } from 'zod';
import { countSchema } from '../festival/records';
import { message, type Message } from '../text/message';
import { MODES } from './set-up';

export const MAX_TITLE_LENGTH = 80;
/** Near the latest time that a `Date` can hold. */
export const MAX_DATE_MS = 8e15;
export const MAX_THUMBNAIL_BYTES = 256 * 1024;

/** Any characters are allowed, because a title is stored inside its file and never used as the file's name. */
export const titleSchema = z.string().trim().min(1).max(MAX_TITLE_LENGTH);

/** What a list of saves shows of the game inside. */
const gameSummarySchema = z.object({
  mode: z.enum(MODES),
  scenario: z
    .object({ id: z.string().max(250), name: z.string().max(MAX_TITLE_LENGTH), isFinished: z.boolean().default(false) })
    .optional(),
  time: countSchema,
  attendees: countSchema,
  maxAttendeesEver: countSchema,
});
export type GameSummary = z.infer<typeof gameSummarySchema>;

const saveKindSchema = z.enum(['named', 'quick', 'auto', 'beforeLoad', 'morning']);
export type SaveKind = z.infer<typeof saveKindSchema>;

export const saveHeaderSchema = z.object({
  title: z.string().max(MAX_TITLE_LENGTH),
  kind: saveKindSchema,
  /** Shared by all saves that descend from one new game. */
  runId: z.string().max(64),
  savedAtMs: z.int().min(0).max(MAX_DATE_MS),
  /** Rises each time that a save in a folder is written or loaded, even if the computer's clock is put back. */
  order: z.int().min(0).max(MAX_DATE_MS),
  summary: gameSummarySchema,
});
export type SaveHeader = z.infer<typeof saveHeaderSchema>;

/** A save's file name without its extension. It has no slashes, so it cannot lead out of the saves folder. */
export const saveIdSchema = z.string().regex(/^[^/\\\0]{1,250}$/);

export interface SaveEntry extends SaveHeader {
  id: string;
  /** A JPEG, or empty. */
  thumbnail: Uint8Array;
}

/** A save that the game named is shown by its kind, so that its name follows the player's language. */
export const titleOfSave = ({ kind, title }: SaveHeader): Message =>
  kind === 'named' ? message('verbatim', { text: title }) : message(`saveKind.${kind}`);

export interface DamagedSave {
  id: string;
  problem: Message;
  /** When the file was last written. */
  changedAtMs: number;
}

export interface SaveList {
  /** Newest first. */
  saves: SaveEntry[];
  damaged: DamagedSave[];
}

export interface Loaded {
  /** Says why a newer save was passed over, if one was. */
  warning: Message | null;
}
