/** The supply run that is open: one of the levels, or a settlement's. */

import { countryOf } from '#main/simulation/campaign/country';
import { boardOf } from '#main/simulation/campaign/realm/board';
import { stakesOf } from '#main/simulation/game/views/run-worth';
import { Table } from '#main/simulation/supply/table';
import type { Level, Piece } from '#shared/supply/level';
import {
  changesLayout,
  layoutIn,
  type LevelEntry,
  type RunView,
  type SupplyCommand,
  type SupplyReply,
} from '#shared/supply/run';
import type { Session } from './session';

export function openLevel(session: Session, level: Level, pieces: readonly Piece[]): RunView {
  session.table = new Table(level, pieces);
  session.tableSettlementId = null;
  return session.table.view;
}

function entryOf({ world }: Session, settlementId: number): { entry: LevelEntry; layout: Piece[] } | null {
  const { campaign } = world;
  const settlement = campaign?.realm.coveredSettlements.find(({ id }) => id === settlementId);
  if (!campaign || !settlement) return null;
  const { layout, hasLandBoard, claimedTerritories } = settlement;
  const level = boardOf(countryOf(world, campaign), settlement);
  const entry = { id: 'settlement', isOwn: false, level, par: level.par, best: null, piecesPlaced: layout.length };
  const plot = hasLandBoard ? claimedTerritories[0] : undefined;
  return { entry: { ...entry, settlementId, plot, stakes: stakesOf(campaign, settlement, level.par) }, layout };
}

/** Null if there is no such settlement. The board's solution goes with it, for the hints. */
export function openSettlementBoard(
  session: Session,
  settlementId: number,
): { entry: LevelEntry; view: RunView } | null {
  const found = entryOf(session, settlementId);
  if (!found) return null;
  const view = openLevel(session, found.entry.level, found.layout);
  session.tableSettlementId = settlementId;
  return { entry: found.entry, view };
}

/** Null when no board is open. On a settlement's board, a change of layout or a win is also a command to the campaign. */
export function playOnBoard(session: Session, command: SupplyCommand): SupplyReply | null {
  const reply = session.table?.command(command) ?? null;
  const settlementId = session.tableSettlementId;
  if (!reply || reply.refusal || settlementId === null) return reply;
  if (changesLayout(command)) session.command({ type: 'layOutRun', settlementId, pieces: layoutIn(reply.view) });
  if (!reply.events.some(({ type }) => type === 'victory')) return reply;
  session.command({ type: 'runSupplies', settlementId });
  return { ...reply, stakes: entryOf(session, settlementId)?.entry.stakes };
}
