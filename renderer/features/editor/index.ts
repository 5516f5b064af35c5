/** The editor in which players make supply runs of their own. */

import { cueChanges } from '../../audio/cues';
import { onNewWorld } from '../../link/store';
import type { Feature } from '../feature';
import { testPlay } from './editing';
import { EDITOR, useEditor } from './store';
import { editorWorkspace } from './workspace';

export { OwnLevels } from './own-levels';
export { startEditing } from './editing';

export const editorFeature: Feature = {
  workspaces: [editorWorkspace],
  keyHandlers: [{ action: 'pause', where: [EDITOR], run: () => void testPlay() }],
  cues: [
    // Every change to the board's cells makes a new list of walls, and no other change does.
    cueChanges(useEditor, ({ draft }, before) =>
      draft && before.draft && draft.present.walls !== before.draft.present.walls ? 'pave' : null,
    ),
  ],
  start: () => onNewWorld(() => useEditor.setState({ draft: null })),
};
