import { t } from '#shared/text/translate';
import type { Workspace } from '../feature';
import { aimedSpot, onABoard } from '../supply';
import { beginStroke, BRUSH_TOOLS } from './brushes';
import { testPlay, travel } from './editing';
import { EditorLayout, EditorMenu } from './layout';
import { editedLevel, EDITOR } from './store';

export const editorWorkspace: Workspace = {
  ...onABoard(editedLevel, EditorMenu),
  id: EDITOR,
  name: () => t('editor.title'),
  Layout: EditorLayout,
  tools: () => BRUSH_TOOLS,
  shortcuts: (withShift) => ({ z: () => travel(withShift ? 'redo' : 'undo'), y: () => travel('redo') }),
  rightClick() {
    const level = editedLevel();
    const spot = level && aimedSpot(level);
    if (spot) beginStroke('erase', spot);
  },
  secondary: () => void testPlay(),
};
