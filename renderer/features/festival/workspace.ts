import { Construction, DoorOpen, HeartCrack, Trophy } from 'lucide-react';
import { PEOPLE_PER_TILE } from '#shared/content/danger';
import { ATTENDEES_PER_SLOT } from '#shared/content/progression';
import { t } from '#shared/text/translate';
import { chooseTool } from '../../input/workspace';
import { play } from '../../link/actions';
import { useStore } from '../../link/store';
import type { GuideEntry, Workspace } from '../feature';
import { GROUNDS } from './setting';
import { select, useFestival } from './store';
import { copyTool, pasteTool } from './tools/clipboard';
import { facilityTools } from './tools/facilities';
import { annexTool, demolishTool, fenceTool, pathTool } from './tools/land';
import { lookTool } from './tools/look';
import { moveTool } from './tools/move';

const TOOLS = [lookTool, pathTool, fenceTool, ...facilityTools, demolishTool, moveTool, copyTool, pasteTool, annexTool];

const GUIDE = [
  ['grow', Trophy],
  ['front', Construction],
  ['home', DoorOpen],
  ['open', HeartCrack],
] as const;

const guide = (): GuideEntry[] =>
  GUIDE.map(([topic, Icon]) => ({
    Icon,
    title: t(`festivalGuide.${topic}.title`),
    text: t(`festivalGuide.${topic}.text`, { perSlot: ATTENDEES_PER_SLOT, crush: PEOPLE_PER_TILE.crush }),
  }));

export const festivalWorkspace: Workspace = {
  ...GROUNDS,
  id: 'festival',
  name: () => t('festival.name'),
  guide,
  tools: () => TOOLS,
  onChoose(toolId) {
    useFestival.setState({ carriedId: null });
    if (toolId !== lookTool.id) select(null);
  },
  previewInputs() {
    const [{ shown }, { facing, carriedId, clipboard }] = [useStore.getState(), useFestival.getState()];
    return [facing, carriedId, clipboard, shown?.grounds, shown?.hud.maxAttendeesEver];
  },
  shortcuts: (withShift) => ({
    ...GROUNDS.shortcuts(withShift),
    z: () => void play({ type: withShift ? 'redo' : 'undo' }),
    y: () => void play({ type: 'redo' }),
    c: () => chooseTool(copyTool.id),
    v: () => chooseTool(pasteTool.id),
  }),
};
