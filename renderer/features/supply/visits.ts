/** Opening a supply run and leaving it. The festival is paused meanwhile. */

import { cellsOf, type Point } from '#shared/grid';
import { leastBy } from '#shared/maths';
import type { Outcome, ReplyTo } from '#shared/protocol/requests';
import { Board } from '#shared/supply/board';
import { KINDS, type Spot } from '#shared/supply/level';
import { view as camera } from '../../engine/camera';
import { placeCursor } from '../../input/cursor';
import { useInput } from '../../input/store';
import { setSpeed } from '../../link/actions';
import { request } from '../../link/requests';
import { succeeded } from '../../link/saving';
import { areaOfBoard, pointOf } from './board/spots';
import { cutTo, type WayBack, wayBackHere } from './board/way-back';
import { type Play, SUPPLY, useSupply } from './store';
import { teachingFor } from './tutorial';

/** Starts the keyboard's or gamepad's cursor on the lesson's cell, or else on the floor nearest the middle of the view. */
function startCursor(play: Play): void {
  if (useInput.getState().device === 'mouse') return;
  const [board, { centre }] = [new Board(play.entry.level), camera];
  const floor = Array.from(cellsOf(areaOfBoard(play.entry.level)), ({ x, z }): Spot => [x, z]).filter((spot) =>
    board.isFloor(spot),
  );
  const metresAway = ({ x, z }: Point): number => Math.hypot(x - centre.x, z - centre.z);
  const spot = teachingFor(play)?.target ?? leastBy(floor, (each) => metresAway(pointOf(each)));
  if (spot) placeCursor({ x: spot[0], z: spot[1] });
}

function open(outcome: Outcome<ReplyTo<'playLevel'>>, wayBack: WayBack): void {
  if (!succeeded(outcome)) return;
  const { entry, view } = outcome.value;
  const speed = useSupply.getState().play?.speed ?? 1;
  const fresh = { coming: null, isRunning: false, start: null, selected: null, isResultOpen: false };
  const isGuided = entry.stakes?.hasRun === false && view.pieces.length === 0;
  const help = { hintGrade: 0, isHintOpen: false, isGuided };
  const play = { ...fresh, ...help, bestBefore: entry.best, entry, wayBack, view, speed };
  useSupply.setState({ play });

  const { stock, solution } = entry.level;
  const [commonest] = KINDS.toSorted((a, b) => (stock[b] ?? 0) - (stock[a] ?? 0));
  cutTo({ workspaceId: SUPPLY, toolId: isGuided ? solution[0].kind : commonest });
  startCursor(play);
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
