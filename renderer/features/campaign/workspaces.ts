/** The two desks that a campaign has besides the festival's. */

import { t } from '#shared/text/translate';
import { aim } from '../../input/aim';
import { isHolding } from '../../input/workspace';
import { showToast } from '../../link/feed';
import { useStore } from '../../link/store';
import type { Workspace } from '../feature';
import { GROUNDS } from '../festival';
import { chooseTownTool } from './actions';
import { guideTo } from './guide';
import { OWN_DESKS, useTown } from './store';
import { DESK_TOOLS } from './tools/table';
import { toolOf } from './tools/tools';

const explainNoUndo = (): void => showToast({ text: t('townTool.noUndo'), tone: 'plain' });

/** Puts down the tool and closes the card together. With neither, it steps back as the festival does. */
function stepBack(): boolean {
  if (isHolding('inspect') && useTown.getState().buildingId === null) return GROUNDS.stepBack();
  chooseTownTool('inspect');
  return true;
}

function previewInputs(): unknown[] {
  const { turns, district } = useTown.getState();
  // The pointer counts as well as its tile, because it can move on or off a roof within one tile.
  return [turns, district, aim.pointer, useStore.getState().shown?.campaign];
}

function deskOf(desk: keyof typeof DESK_TOOLS): Workspace {
  const tools = DESK_TOOLS[desk].map(toolOf);
  return {
    ...GROUNDS,
    id: desk,
    name: () => t(`desk.name.${desk}`),
    guide: () => guideTo(desk),
    tools: () => tools,
    onChoose: () => useTown.setState({ turns: 0, buildingId: null }),
    previewInputs,
    shortcuts: (withShift) => ({ ...GROUNDS.shortcuts(withShift), z: explainNoUndo }),
    stepBack,
  };
}

export const WORKSPACES: readonly Workspace[] = OWN_DESKS.map(deskOf);
