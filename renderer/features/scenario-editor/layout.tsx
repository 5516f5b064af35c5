/** The editor's HUD: the tool in hand on the left, the forms and problems on the right, and the tools below. */

import { ArrowLeft, BookOpen, Map as MapIcon, Play, Settings, Upload } from 'lucide-react';
import { t } from '#shared/text/translate';
import { PointerHint } from '../../input/pointer-hint';
import { useDevice, useKeyNamer } from '../../input/prompts';
import { ToolBar, ToolTip, UndoButtons } from '../../input/tool-bar';
import { useHand } from '../../input/workspace';
import { closeMenu, openMenu } from '../../link/actions';
import { Button, Dialog, IconButton, WithKeys } from '../../ui/controls';
import { BoardBar, type WayBack } from '../supply';
import { travel } from './editing';
import { Forms } from './forms/pages';
import { Problems } from './problems';
import { type ScenarioDraft, useDesk, useScenario } from './store';
import { lookTool } from './tools/altering';
import { exportDraft, leaveEditor, testPlay } from './visits';

const leave = (): void => void leaveEditor();
const WAY_BACK: WayBack = { name: 'scenarioEditor.back', menuLabel: 'scenarioEditor.backTo', go: leave };

function TopBar({ draft: { saveProblem, hasFile } }: { draft: ScenarioDraft }) {
  const [key, isFromAbove] = [useKeyNamer(), useDesk((desk) => desk.isFromAbove)];
  return (
    <BoardBar title={t('scenarioEditor.title')} wayBack={WAY_BACK} onLeave={leave}>
      <small className={saveProblem ? 'grave' : ''}>
        {t('scenarioEditor.saving', { state: saveProblem ? 'failed' : hasFile ? 'saved' : 'untouched' })}
      </small>
      <Button
        look="primary"
        icon={Play}
        title={t('scenarioEditor.testTip', { key: key('rehearse') })}
        onClick={() => void testPlay()}
      >
        {t('scenarioEditor.test')}
      </Button>
      <IconButton icon={Upload} label={t('scenarioEditor.export')} onClick={() => void exportDraft()} />
      <IconButton
        icon={MapIcon}
        label={t('scenarioEditor.fromAbove', { key: key('overlay') })}
        aria-pressed={isFromAbove}
        onClick={() => useDesk.setState({ isFromAbove: !isFromAbove })}
      />
    </BoardBar>
  );
}

/** It stands where the tool's options would, while no tool is in hand. */
function Welcome() {
  const [key, device] = [useKeyNamer(), useDevice()];
  const keys = { forms: key('desk'), above: key('overlay'), test: key('rehearse') };
  return (
    <div className="panel tool-use">
      {lookTool.tip?.()}
      <small>
        <WithKeys text={device === 'gamepad' ? t('scenarioEditor.buttons') : t('scenarioEditor.keys', keys)} />
      </small>
    </div>
  );
}

export function EditorLayout() {
  const [draft, toolId] = [useScenario((store) => store.draft), useHand((store) => store.toolId)];
  // The tool's prompts depend on its shape.
  const shape = useDesk((desk) => desk.shape);
  if (!draft) return null;
  const { present: plan, past, future, saveProblem } = draft;
  return (
    <main className="hud scenario-editor" data-shape={shape}>
      {/* The gamepad's Y goes to the first button in the page, which should be a form's and not the way out. */}
      <div className="hud-right">
        <Forms plan={plan} />
        <Problems plan={plan} saveProblem={saveProblem} />
      </div>
      <div className="hud-left scrolling">{toolId === lookTool.id ? <Welcome /> : <ToolTip />}</div>
      <div className="hud-bottom">
        <ToolBar label={t('scenarioEditor.tools')}>
          <UndoButtons canUndo={past.length > 0} canRedo={future.length > 0} travel={travel} />
        </ToolBar>
      </div>
      <TopBar draft={draft} />
      <PointerHint />
    </main>
  );
}

export function EditorMenu() {
  return (
    <Dialog title={t('scenarioEditor.title')} onClose={closeMenu}>
      <nav className="menu">
        <Button look="primary" icon={Play} onClick={closeMenu}>
          {t('scenarioEditor.resume')}
        </Button>
        <Button icon={BookOpen} onClick={() => openMenu('help')}>
          {t('scenarioEditor.help')}
        </Button>
        <Button icon={Settings} onClick={() => openMenu('settings')}>
          {t('supply.menu.settings')}
        </Button>
        <Button icon={ArrowLeft} onClick={leave}>
          {t(WAY_BACK.menuLabel)}
        </Button>
      </nav>
    </Dialog>
  );
}
