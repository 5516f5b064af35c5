/** The level that is being edited. It stays here while it is being test-played. */

import { create } from 'zustand';
import type { Level } from '#shared/supply/level';
import type { Message } from '#shared/text/message';
import type { History } from '../../ui/history';
import type { WayBack } from '../supply';

/** The id of the editor's workspace. */
export const EDITOR = 'editor';

export type Size = Pick<Level, 'width' | 'height'>;

export interface LevelDraft extends History<Level> {
  /** A size that would cut something off, while the player is being asked about it. */
  resizing: Size | null;
  /** Why the last change is not on disk, if it is not. */
  saveProblem: Message | null;
  wayBack: WayBack;
}

export const useEditor = create<{ draft: LevelDraft | null }>(() => ({ draft: null }));

export const changeDraft = (change: Partial<LevelDraft>): void =>
  useEditor.setState(({ draft }) => ({ draft: draft && { ...draft, ...change } }));

export const editedLevel = (): Level | undefined => useEditor.getState().draft?.present;
