import { nextPlotAt, nextSlotAt } from '../content/progression';
import { type Cell, tileAt } from '../grid';
import { BUILDINGS, type SlottedKind } from '../grounds/buildings';
import { Terrain } from '../grounds/grounds';
import { formatCount } from './words';

const MESSAGES = {
  outsideGrounds: 'Outside the grounds',
  onPerimeter: 'The perimeter fence is in the way',
  onTerrain: 'Water or trees are in the way',
  onRock: 'Rock is in the way',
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
  plotUnclaimed: 'A plot must first be claimed for the grounds, in Realm',
  noTown: 'Only the campaign has a town',
  outsideTown: 'Not on the town’s land, or one settlement’s',
  onStreet: 'The street is in the way',
  deficit: 'Nothing new can be built until the deficit is repaid',
  noTownBuilding: 'No town building stands here',
  notDamaged: 'This needs no repair',
  nowhereToGo: 'The people here need a vacant home to move to first',
  lastBusiness: 'The last business cannot be demolished',
  outpostOnly: 'This goes only on a settlement’s land',
  notFounded: 'This outpost must first be founded: site its lodge, and send settlers',
  oneLodge: 'A settlement has only one lodge',
  keepLodge: 'A founded settlement’s lodge cannot be demolished',
  noForest: 'A sawmill must stand near forest',
  noRock: 'A quarry must stand near rock',
  plotTaken: 'This plot is already claimed',
  claimDetached: 'A claim must share an edge with its settlement',
  noRoomForLodge: 'This plot has no open ground for a lodge',
  noRoomToGrow: 'A first outpost could not claim enough land from here',
  hemsInOutpost: 'That would leave the first outpost too little land to claim',
  lastFreeLand: 'The last free land is needed for more settlements',
  noSuchSettlement: 'That settlement is no longer there',
  noLodgeForSettlers: 'Settlers need a lodge site to go to',
  noHomeForSettlers: 'More settlers need a finished, vacant home here',
  noSettlers: 'Nobody in town is free to go',
  alreadyFounded: 'A founded settlement cannot be abandoned',
  districtOffLand: 'Districts go only on a settlement’s land',
  badLayout: 'Those pieces do not fit the board',
  runLost: 'Those pieces do not win the run',
  bannerNeedsLodge: 'A banner needs a working lodge',
  bannerNeedsSupply: 'A banner needs a won supply run, or haulers',
  stuck: 'The campaign cannot go on from this state',
  neverPlayed: 'One festival has to be played first',
  costLives: 'The last festival cost lives, so this one has to be played',
  layoutChanged: 'The grounds have changed, so this festival has to be played',
  capRisen: 'The ticket cap has risen, so this festival has to be played',
  underWay: 'Today’s festival is too far along: it has to be played out',
  shutDown: 'The festival has been shut down',
  noGame: 'No game is being played',
} as const;

/** Why a command will not run: a code for programs, and a sentence for the player. */
export interface Refusal {
  code: keyof typeof MESSAGES | 'noSlots' | 'noPlots' | 'noMoney' | 'noWorkDays' | 'locked';
  message: string;
}

export const refuse = (code: keyof typeof MESSAGES): Refusal => ({ code, message: MESSAGES[code] });

/** Only meadow can be built on. */
export function checkTerrain(terrain: Uint8Array, { x, z }: Cell): Refusal | null {
  const kind = terrain[tileAt(x, z)];
  return kind === Terrain.meadow ? null : refuse(kind === Terrain.rock ? 'onRock' : 'onTerrain');
}

export const refuseForSlots = (kind: SlottedKind, maxAttendeesEver: number): Refusal => ({
  code: 'noSlots',
  message: `No ${BUILDINGS[kind].name} slots left: next at ${formatCount(nextSlotAt(maxAttendeesEver))} attendees`,
});

export const refuseForPlots = (maxAttendeesEver: number): Refusal => ({
  code: 'noPlots',
  message: `No plots left: next at ${formatCount(nextPlotAt(maxAttendeesEver))} attendees`,
});

export const refuseForMoney = (price: number, treasury: number): Refusal => ({
  code: 'noMoney',
  message: `That costs ${formatCount(price)} coins, and the treasury has ${formatCount(treasury)}`,
});
