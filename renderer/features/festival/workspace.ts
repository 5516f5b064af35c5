import { Construction, DoorOpen, HeartCrack, Smile, Star, Trophy } from 'lucide-react';
import { PEOPLE_PER_TILE } from '#shared/content/danger';
import { ATTENDEES_PER_SLOT } from '#shared/content/progression';
import { t } from '#shared/text/translate';
import type { Tool } from '../../input/tool';
import { chooseTool } from '../../input/workspace';
import { play } from '../../link/actions';
import { useStore } from '../../link/store';
import type { GuideEntry, Workspace } from '../feature';
import { isIntroduced } from './introductions';
import { GROUNDS } from './setting';
import { select, useFestival } from './store';
import { copyTool, pasteTool, pickTool } from './tools/clipboard';
import { announceTool, crewTool } from './tools/crew';
import { facilityTools, laneTools } from './tools/facilities';
import { annexTool, demolishTool, fenceTool, pathTool } from './tools/land';
import { lookTool } from './tools/look';
import { moveTool } from './tools/move';

const BEFORE_FACILITIES = [lookTool, pathTool, ...laneTools, fenceTool];
const COPYING = [copyTool, pickTool, pasteTool];
const COPYING_BY_KEY_ALONE = COPYING.map((tool): Tool => ({ ...tool, isOffBar: true }));

function tools(): Tool[] {
  const store = useStore.getState();
  return [
    ...BEFORE_FACILITIES,
    ...facilityTools(),
    demolishTool,
    moveTool,
    ...(isIntroduced(store, 'copying') ? COPYING : COPYING_BY_KEY_ALONE),
    // All the land round a scenario's grounds is its neighbours'.
    ...(store.shown?.hud.tour ? [] : [annexTool]),
    crewTool,
    announceTool,
  ];
}

const GUIDE = [
  ['joy', Smile],
  ['grow', Trophy],
  ['front', Construction],
  ['home', DoorOpen],
  ['open', HeartCrack],
] as const;

/** A scenario's crowds are set in advance, and no run of flops ends it. */
const SCENARIO_GUIDE = [['stars', Star] as const, ...GUIDE.filter(([topic]) => topic !== 'grow' && topic !== 'open')];

const guide = (): GuideEntry[] =>
  (useStore.getState().shown?.hud.tour ? SCENARIO_GUIDE : GUIDE).map(([topic, Icon]) => ({
    Icon,
    title: t(`festivalGuide.${topic}.title`),
    text: t(`festivalGuide.${topic}.text`, { perSlot: ATTENDEES_PER_SLOT, crush: PEOPLE_PER_TILE.crush }),
  }));

export const festivalWorkspace: Workspace = {
  ...GROUNDS,
  id: 'festival',
  name: () => t('festival.name'),
  guide,
  tools,
  onChoose(toolId) {
    useFestival.setState({ carriedId: null });
    if (toolId !== lookTool.id) select(null);
  },
  previewInputs() {
    const [{ shown }, { facing, carriedId, clipboard, colour, style, bend, posting }] = [
      useStore.getState(),
      useFestival.getState(),
    ];
    return [facing, carriedId, clipboard, colour, style, bend, posting, shown?.grounds, shown?.hud.maxAttendeesEver];
  },
  shortcuts: (withShift) => ({
    ...GROUNDS.shortcuts(withShift),
    z: () => void play({ type: withShift ? 'redo' : 'undo' }),
    y: () => void play({ type: 'redo' }),
    c: () => chooseTool(copyTool.id),
    v: () => chooseTool(pasteTool.id),
  }),
};
