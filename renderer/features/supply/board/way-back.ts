/** A board is visited from a menu or another workspace, and leaving it puts the player back where they were. */

import type { LabelId } from '#shared/text/message';
import { useInput } from '../../../input/store';
import { enterWorkspace, useHand } from '../../../input/workspace';
import { type Menu, useStore } from '../../../link/store';

export interface WayBack {
  /** What the place is called, for the button in the top bar. */
  name: LabelId;
  /** The longer label in the board's menu. */
  menuLabel: LabelId;
  go(): void;
}

interface Place {
  workspaceId: string;
  toolId?: string;
  menus?: Menu[];
}

/** Changes workspace behind a curtain, and leaves the old scene's cursor and toasts behind. */
export function cutTo({ workspaceId, toolId, menus = [] }: Place): void {
  enterWorkspace(workspaceId, toolId);
  useInput.setState({ cursor: null });
  useStore.setState(({ cuts }) => ({ cuts: cuts + 1, menus, toasts: [] }));
}

/** Leads back to the present workspace, with the same tool in hand and the same menu on screen. */
export function wayBackHere(name: LabelId, menuLabel: LabelId): WayBack {
  const { workspaceId, toolId } = useHand.getState();
  const menus = useStore.getState().menus.slice(-1);
  return { name, menuLabel, go: () => cutTo({ workspaceId, toolId, menus }) };
}
