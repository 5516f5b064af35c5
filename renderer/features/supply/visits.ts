/** Opening a supply run and leaving it. The festival is paused meanwhile. */

import type { Outcome, ReplyTo } from '#shared/protocol/requests';
import { KINDS } from '#shared/supply/level';
import { setSpeed } from '../../link/actions';
import { request } from '../../link/requests';
import { succeeded } from '../../link/saving';
import { cutTo, type WayBack, wayBackHere } from './board/way-back';
import { SUPPLY, useSupply } from './store';

function open(outcome: Outcome<ReplyTo<'playLevel'>>, wayBack: WayBack): void {
  if (!succeeded(outcome)) return;
  const { entry, view } = outcome.value;
  const speed = useSupply.getState().play?.speed ?? 1;
  const fresh = { coming: null, isRunning: false, start: null, selected: null, isResultOpen: false };
  const isGuided = entry.stakes?.hasRun === false && view.pieces.length === 0;
  const help = { hintGrade: 0, isHintOpen: false, isGuided };
  useSupply.setState({ play: { ...fresh, ...help, bestBefore: entry.best, entry, wayBack, view, speed } });

  const { stock, solution } = entry.level;
  const [commonest] = KINDS.toSorted((a, b) => (stock[b] ?? 0) - (stock[a] ?? 0));
  cutTo({ workspaceId: SUPPLY, toolId: isGuided ? solution[0].kind : commonest });
  setSpeed(0);
}

export const playLevel = async (id: string, wayBack: WayBack): Promise<void> =>
  open(await request('playLevel', id), wayBack);

/** Call it while the list of levels is on screen. */
export const wayBackToLevels = (): WayBack => wayBackHere('supply.back.levels', 'supply.back.toLevels');

export const playFromList = (id: string): Promise<void> => playLevel(id, wayBackToLevels());

/** Call it while the settlement's screen is open, since that is what leaving the board comes back to. */
export async function playSettlementBoard(settlementId: number): Promise<void> {
  const wayBack = wayBackHere('supply.back.settlement', 'supply.back.toSettlement');
  open(await request('playSettlement', settlementId), wayBack);
}

export function leaveRun(): void {
  useSupply.getState().play?.wayBack.go();
  useSupply.setState({ play: null });
}
