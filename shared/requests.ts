/** What the renderer may ask of the main process: each request's argument as a schema, and its reply as a type. */
import { z } from 'zod';
import { speedSchema } from './clock';
import { commandSchema } from './commands';
import { buildingIdSchema } from './grounds/buildings';
import { MAX_ATTENDEES } from './progression';
import type { Refusal } from './refusals';
import type { SaveList } from './saves';
import { type Settings, settingsSchema } from './settings';

const selectionSchema = z
  .discriminatedUnion('kind', [
    z.object({ kind: z.literal('person'), slot: z.int().min(0).lt(MAX_ATTENDEES), generation: z.int() }),
    z.object({ kind: z.literal('building'), id: buildingIdSchema }),
  ])
  .nullable();
export type Selection = z.infer<typeof selectionSchema>;

const nothing = z.undefined();

export const requestSchemas = {
  /** The page has loaded, and knows nothing yet. */
  attach: nothing,
  /** The page has taken in the last update, and can have the next. */
  acknowledge: nothing,
  command: commandSchema,
  setSpeed: speedSchema,
  select: selectionSchema,
  /** With a seed, that festival again; with null, a new one. */
  newGame: z.uint32().nullable(),
  leaveGame: nothing,
  quickSave: nothing,
  continueGame: nothing,
  listSaves: nothing,
  getSettings: nothing,
  setSettings: settingsSchema,
  quit: nothing,
};

export type RequestName = keyof typeof requestSchemas;
export type ArgumentOf<Name extends RequestName> = z.infer<(typeof requestSchemas)[Name]>;

interface Replies {
  command: Refusal | null;
  /** A warning, if a newer save had to be passed over. */
  continueGame: string | null;
  listSaves: SaveList;
  getSettings: Settings;
}
export type ReplyTo<Name extends RequestName> = Name extends keyof Replies ? Replies[Name] : void;

/** Errors lose their message on the way across the bridge, so a failure travels as a value. */
export type Outcome<T> = { ok: true; value: T } | { ok: false; problem: string };
