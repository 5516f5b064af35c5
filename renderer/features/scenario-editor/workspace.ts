import { Image, ListChecks, Paintbrush, Play, SlidersHorizontal } from 'lucide-react';
import { t } from '#shared/text/translate';
import type { Mix } from '../../audio/mix';
import type { KeyHandler } from '../../input/actions';
import { topDialog } from '../../input/focus';
import { chooseTool, isHolding, toolInHand } from '../../input/workspace';
import type { GuideEntry, Workspace } from '../feature';
import { travel } from './editing';
import { EditorLayout, EditorMenu } from './layout';
import { draftPicture } from './scene/picture';
import { openPage } from './seeking';
import { PAGES, SCENARIO_EDITOR, useDesk, useScenario } from './store';
import { ALTERING_TOOLS, lookTool } from './tools/altering';
import { LAND_TOOLS } from './tools/land';
import { THING_TOOLS } from './tools/placing';
import { groundsTool, paradeTool, pictureTool } from './tools/site';
import { testPlay } from './visits';

const TOOLS = [lookTool, ...LAND_TOOLS, groundsTool, ...THING_TOOLS, paradeTool, ...ALTERING_TOOLS, pictureTool];

const MIX: Mix = { music: [], ambience: { birds: 0.5 }, isHushed: false };

const GUIDE = [
  ['map', Paintbrush],
  ['forms', SlidersHorizontal],
  ['problems', ListChecks],
  ['tracing', Image],
  ['test', Play],
] as const;

const guide = (): GuideEntry[] =>
  GUIDE.map(([topic, Icon]) => ({
    Icon,
    title: t(`scenarioEditor.guide.${topic}.title`),
    text: t(`scenarioEditor.guide.${topic}.text`),
  }));

function stepBack(): boolean {
  const { carried, page } = useDesk.getState();
  if (carried !== null) useDesk.setState({ carried: null });
  else if (!isHolding(lookTool.id)) chooseTool(lookTool.id);
  else if (page) openPage(null);
  else return false;
  return true;
}

export const editorWorkspace: Workspace = {
  id: SCENARIO_EDITOR,
  setting: SCENARIO_EDITOR,
  name: () => t('scenarioEditor.shortTitle'),
  guide,
  picture: draftPicture,
  mix: () => MIX,
  Layout: EditorLayout,
  menu: 'pause',
  screens: { pause: EditorMenu },
  isActive: () => !topDialog(),
  tools: () => TOOLS,
  onChoose: () => useDesk.setState({ carried: null }),
  previewInputs: () => [useDesk.getState(), useScenario.getState().draft?.present],
  shortcuts: (withShift) => ({ z: () => travel(withShift ? 'redo' : 'undo'), y: () => travel('redo') }),
  rightClick: () => chooseTool(lookTool.id),
  secondary: () => (isHolding(lookTool.id) ? void testPlay() : toolInHand().turn?.run()),
  stepBack,
};

/** Goes to the tab of the open form, from which the arrow keys lead to the others and into its fields. */
const goToForms = (): void => useDesk.setState(({ page }) => ({ page: page ?? PAGES[0], sought: ['tab'] }));

const where = [SCENARIO_EDITOR];

export const KEY_HANDLERS: KeyHandler[] = [
  { action: 'rehearse', where, run: () => void testPlay() },
  { action: 'desk', where, run: goToForms },
  { action: 'overlay', where, run: () => useDesk.setState(({ isFromAbove }) => ({ isFromAbove: !isFromAbove })) },
];
