/** The editor in which players make scenarios of their own, and the page that lists those. */

import { cueChanges } from '../../audio/cues';
import { useHand } from '../../input/workspace';
import { onNewWorld } from '../../link/store';
import type { Feature } from '../feature';
import { listenForDrops } from './dropping';
import { draftPicture } from './scene/picture';
import { useScenario } from './store';
import { followNewWorld, isEditing } from './visits';
import { editorWorkspace, KEY_HANDLERS } from './workspace';

export { OwnScenarios } from './own-scenarios';
export { editScenario, useWayBackToEditor } from './visits';

export const scenarioEditorFeature: Feature = {
  workspaces: [editorWorkspace],
  keyHandlers: KEY_HANDLERS,
  cues: [
    cueChanges(useScenario, ({ draft }, before) => {
      const [now, was] = [draft?.present, before.draft?.present];
      if (!now || !was) return null;
      if (now.things !== was.things) return 'build';
      return now.terrain !== was.terrain || now.heights !== was.heights ? 'pave' : null;
    }),
  ],
  start() {
    onNewWorld(followNewWorld);
    useHand.subscribe(() => isEditing() || draftPicture.putMarksAway());
    listenForDrops();
  },
};
