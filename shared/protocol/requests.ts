/** What the renderer may ask of the main process: each request's argument as a schema, and its reply as a type. */

import { z } from 'zod';
import { settlementIdSchema } from '../campaign/realm';
import { speedSchema } from '../clock';
import { MAX_ATTENDEES } from '../content/progression';
import { buildingIdSchema } from '../grounds/buildings';
import { type Blueprint, blueprintSchema } from '../player/blueprints';
import { pictureSchema, type Reel } from '../player/pictures';
import type { Run } from '../player/runs';
import {
  type Loaded,
  MAX_THUMBNAIL_BYTES,
  MAX_TITLE_LENGTH,
  type SaveEntry,
  saveIdSchema,
  type SaveList,
  titleSchema,
} from '../player/saves';
import { setUpSchema } from '../player/set-up';
import { type Settings, settingsSchema } from '../player/settings';
import { type Plan, planSchema } from '../scenario/plan';
import { levelSchema } from '../supply/level';
import {
  type LevelEntry,
  levelIdSchema,
  type LevelList,
  type PlayedCommand,
  type RunView,
  type Prospect,
  supplyCommandSchema,
} from '../supply/run';
import type { Language } from '../text/languages';
import type { Message } from '../text/message';
import type { Refusal } from '../text/refusals';
import { skipTargetSchema } from './skip-target';
import type { Snapshot } from './snapshot';
import type { ScenarioList } from './tour';

const selectionSchema = z
  .discriminatedUnion('kind', [
    z.object({ kind: z.literal('person'), handle: z.int().min(0).lt(MAX_ATTENDEES), generation: z.int() }),
    z.object({ kind: z.literal('building'), id: buildingIdSchema }),
  ])
  .nullable();
export type Selection = z.infer<typeof selectionSchema>;

const scenarioIdSchema = z.string().min(1).max(250);

const nothing = z.undefined();

export const requestSchemas = {
  /** The page has just loaded, and needs to be sent the whole state. */
  attach: nothing,
  /** The page has taken in the last update, and can have the next. */
  acknowledge: nothing,
  /** Commands' schemas belong to the simulation, which shared code cannot import. `main/app/ipc.ts` applies them. */
  command: z.custom<{ type: string }>((command) => typeof command === 'object' && command !== null),
  setSpeed: speedSchema,
  /** Runs the game flat out, until the target or, with none, the next moment that is worth a look. */
  skipAhead: skipTargetSchema.optional(),
  select: selectionSchema,
  newGame: z.object({ seed: z.uint32(), setUp: setUpSchema }),
  backToMorning: z.int().min(1),
  rehearse: nothing,
  cancelRehearsal: nothing,
  leaveGame: nothing,
  dismissSimulationTrouble: nothing,

  /** A picture of this world, for its saves. */
  thumbnail: z.object({
    worldId: z.int(),
    jpeg: z.instanceof(Uint8Array).refine(({ length }) => length <= MAX_THUMBNAIL_BYTES),
  }),
  save: z.object({ title: titleSchema, replacing: saveIdSchema.nullable() }),
  quickSave: nothing,
  load: saveIdSchema,
  quickLoad: nothing,
  continueGame: nothing,
  listSaves: nothing,
  /** The named save that this game was last loaded from or saved to. */
  currentSave: nothing,
  renameSave: z.object({ id: saveIdSchema, title: titleSchema }),
  deleteSave: saveIdSchema,
  exportSave: z.object({ id: saveIdSchema, title: z.string().max(MAX_TITLE_LENGTH) }),
  importSave: nothing,
  openSavesFolder: nothing,
  exportReplay: nothing,

  exportPicture: pictureSchema,
  /** Starts to play the latest day again, in a thread of its own. Its frames are then asked for one at a time. */
  openReel: nothing,
  nextFrame: nothing,
  closeReel: nothing,

  listLevels: nothing,
  playLevel: levelIdSchema,
  playSettlement: settlementIdSchema,
  supplyCommand: supplyCommandSchema,
  /** With no id, as a new level. */
  saveLevel: z.object({ id: levelIdSchema.nullable(), level: levelSchema }),
  deleteLevel: levelIdSchema,
  levelProspect: levelIdSchema,
  exportLevel: levelIdSchema,
  importLevel: nothing,

  listScenarios: nothing,
  readScenario: scenarioIdSchema,
  playScenario: scenarioIdSchema,
  /** With no id, as a new scenario. */
  saveScenario: z.object({ id: scenarioIdSchema.nullable(), plan: planSchema }),
  deleteScenario: scenarioIdSchema,
  exportScenario: scenarioIdSchema,
  importScenario: nothing,
  /** The contents of a file that was dropped on the window. */
  dropScenario: z.instanceof(Uint8Array),

  listBlueprints: nothing,
  keepBlueprint: blueprintSchema,
  /** By its place in the list. */
  deleteBlueprint: z.int().min(0),

  listBestRuns: nothing,
  openLicences: nothing,
  toggleFullscreen: nothing,
  /** A gamepad is in use, which the system does not count as being at the computer. */
  keepScreenAwake: nothing,
  getLanguage: nothing,
  getSettings: nothing,
  setSettings: settingsSchema,
  quit: nothing,
};

export type RequestName = keyof typeof requestSchemas;
export type ArgumentOf<Name extends RequestName> = z.infer<(typeof requestSchemas)[Name]>;

interface Replies {
  command: Refusal | null;
  continueGame: Loaded;
  currentSave: SaveEntry | null;
  listLevels: LevelList;
  playLevel: { entry: LevelEntry; view: RunView };
  playSettlement: Replies['playLevel'];
  supplyCommand: PlayedCommand;
  /** The id of the level that was saved. */
  saveLevel: string;
  levelProspect: Prospect;
  openReel: Reel;
  nextFrame: Snapshot;
  listScenarios: ScenarioList;
  readScenario: Plan;
  /** These three give the scenario's id; or null, if the player cancelled the file dialog. */
  saveScenario: string;
  dropScenario: string;
  importScenario: string | null;
  /** These seven are false if the player cancelled the file dialog. */
  exportScenario: boolean;
  exportPicture: boolean;
  exportLevel: boolean;
  importLevel: boolean;
  exportSave: boolean;
  importSave: boolean;
  exportReplay: boolean;
  listBlueprints: Blueprint[];
  listBestRuns: Run[];
  listSaves: SaveList;
  getLanguage: Language;
  getSettings: Settings;
}
export type ReplyTo<Name extends RequestName> = Name extends keyof Replies ? Replies[Name] : void;

/** Errors lose their message on the way across the bridge, so a failure travels as a value. */
export type Outcome<T> = { ok: true; value: T } | { ok: false; problem: Message };
