import { BUILDINGS, type SlottedKind } from './grounds/buildings';
import { nextPlotAt, nextSlotAt } from './progression';
import { formatCount } from './words';

const MESSAGES = {
  outsideGrounds: 'Outside the grounds',
  onPerimeter: 'The perimeter fence is in the way',
  onTerrain: 'Water or trees are in the way',
  occupied: 'Something is already built here',
  dangerousTile: 'The crowd here is too dense to build on',
  gateOffPerimeter: 'Gates go only in a straight stretch of the perimeter',
  keepPerimeter: 'The perimeter cannot be demolished',
  lastGate: 'The last gate cannot be demolished',
  stagePerforming: 'A stage cannot be moved or demolished while it performs',
  noSuchBuilding: 'That building is no longer there',
  nothingToDemolish: 'Nothing to demolish here',
  alreadyThere: 'That is already here',
  nothingToPaste: 'Nothing has been copied',
  nothingToUndo: 'Nothing to undo',
  nothingToRedo: 'Nothing to redo',
  historyBroken: 'That step no longer fits the grounds',
  plotOutsideValley: 'Outside the valley',
  noRoomForGate: 'That would leave no place for a gate',
  plotOwned: 'This plot is already part of the grounds',
  plotDetached: 'A new plot must share an edge with the grounds',
  headlinerSettled: 'Too late: tonight’s headliner is settled',
  stageSettled: 'Too late: the headliner is already at their stage',
  stageNotBilled: 'Only the 16 oldest stages can be billed',
  gatesAlreadySo: 'The gates are already like that',
  gatesShut: 'Nobody is let in until 10:00',
  noShowToStop: 'Nobody is playing on that stage',
  showAlreadyStopped: 'You can stop only one show a night',
  notDeadHours: 'You can skip ahead only after 03:00',
  groundsNotEmpty: 'People are still on the grounds',
  shutDown: 'The festival has been shut down',
  noGame: 'No game is being played',
} as const;

/** Why a command will not run: a code for programs, and a sentence for the player. */
export interface Refusal {
  code: keyof typeof MESSAGES | 'noSlots' | 'noPlots';
  message: string;
}

export const refuse = (code: keyof typeof MESSAGES): Refusal => ({ code, message: MESSAGES[code] });

export const refuseForSlots = (kind: SlottedKind, maxAttendeesEver: number): Refusal => ({
  code: 'noSlots',
  message: `No ${BUILDINGS[kind].name} slots left: next at ${formatCount(nextSlotAt(maxAttendeesEver))} attendees`,
});

export const refuseForPlots = (maxAttendeesEver: number): Refusal => ({
  code: 'noPlots',
  message: `No plots left: next at ${formatCount(nextPlotAt(maxAttendeesEver))} attendees`,
});
