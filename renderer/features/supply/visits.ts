/** Going in and out of supply runs. The festival rests meanwhile. */

import { type Outcome, type ReplyTo } from '#shared/protocol/requests';
import { spareOf } from '#shared/supply/board';
import { KINDS, type Level } from '#shared/supply/level';
import { setSpeed } from '../../link/actions';
import { request } from '../../link/requests';
import { succeeded } from '../../link/saving';
import { useStore } from '../../link/store';
import { type SupplyStore, useSupply } from './store';

function visit(change: Partial<SupplyStore>): void {
  useSupply.setState(({ visit: before }) => ({ ...change, aimed: null, visit: before + 1 }));
  const { play, draft } = useSupply.getState();
  const isAway = play !== null || draft !== null;
  useStore.setState({
    menus: isAway ? [] : [useStore.getState().shown?.isShowcase ? 'levels' : 'settlement'],
    cursor: null,
    toasts: [],
  });
  if (isAway) setSpeed(0);
}

function open(outcome: Outcome<ReplyTo<'playLevel'>>): void {
  if (!succeeded(outcome)) return;
  const { entry, view } = outcome.value;
  const tool = KINDS.toSorted((a, b) => spareOf(entry.level, [], b) - spareOf(entry.level, [], a))[0];
  const speed = useSupply.getState().play?.speed ?? 1;
  const fresh = { coming: null, isRunning: false, start: null, selected: null, isResultOpen: false };
  visit({ play: { ...fresh, entry, view, tool, speed, bestBefore: entry.best } });
}

export const playLevel = async (id: string): Promise<void> => open(await request('playLevel', id));

export const playSettlementBoard = async (id: number): Promise<void> => open(await request('playSettlement', id));

/** Where `goBack` leads. */
export const wayBack = ({ play, draft }: SupplyStore): string =>
  play?.entry.settlementId ? 'Settlement' : play && draft ? 'Editor' : 'Levels';

export const openDraft = (level: Level): void =>
  visit({ play: null, draft: { level, past: [], future: [], brush: 'wall', resizing: null, saveProblem: null } });

/** From a test play to its editor, from a campaign's board to its settlement, and otherwise to the list of levels. */
export const goBack = (): void => visit(useSupply.getState().play ? { play: null } : { draft: null });

// A festival that is loaded, or a worker that is replaced, takes the stage from any board.
useStore.subscribe(({ shown }, before) => {
  if (shown?.worldId !== before.shown?.worldId) useSupply.setState({ play: null, draft: null });
});
