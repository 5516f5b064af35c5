/** The preload's whole interface. It imports only types, so that the preload stays a few lines long. */

import type { Notice } from './notices';
import type { ArgumentOf, Outcome, ReplyTo, RequestName } from './requests';
import type { Update } from './snapshot';

export const BRIDGE_NAME = 'encore';
export const UPDATE_CHANNEL = 'encore:update';
export const NOTICE_CHANNEL = 'encore:notice';
export const channelOf = (name: RequestName): string => `encore:${name}`;

/** A record rather than a list, so that the compiler notices a missing name. */
const NAMES: Record<RequestName, true> = {
  attach: true,
  acknowledge: true,
  command: true,
  setSpeed: true,
  skipAhead: true,
  select: true,
  newGame: true,
  backToMorning: true,
  rehearse: true,
  cancelRehearsal: true,
  leaveGame: true,
  dismissSimulationTrouble: true,
  thumbnail: true,
  save: true,
  quickSave: true,
  load: true,
  quickLoad: true,
  currentSave: true,
  renameSave: true,
  deleteSave: true,
  exportSave: true,
  importSave: true,
  openSavesFolder: true,
  exportReplay: true,
  exportPicture: true,
  openReel: true,
  nextFrame: true,
  closeReel: true,
  listLevels: true,
  playLevel: true,
  playSettlement: true,
  supplyCommand: true,
  saveLevel: true,
  levelProspect: true,
  deleteLevel: true,
  exportLevel: true,
  importLevel: true,
  listScenarios: true,
  readScenario: true,
  playScenario: true,
  saveScenario: true,
  deleteScenario: true,
  exportScenario: true,
  importScenario: true,
  dropScenario: true,
  listBlueprints: true,
  keepBlueprint: true,
  deleteBlueprint: true,
  listBestRuns: true,

  openLicences: true,
  toggleFullscreen: true,
  keepScreenAwake: true,
  continueGame: true,
  listSaves: true,
  getLanguage: true,
  getSettings: true,
  setSettings: true,
  quit: true,
};
export const REQUEST_NAMES = Object.keys(NAMES) as RequestName[];

export type Requests = { [Name in RequestName]: (argument: ArgumentOf<Name>) => Promise<Outcome<ReplyTo<Name>>> };

export interface Bridge {
  requests: Requests;
  onUpdate(listener: (update: Update) => void): void;
  onNotice(listener: (notice: Notice) => void): void;
}
