import { Play, Upload } from 'lucide-react';
import { t } from '#shared/text/translate';
import { ToolBar, UndoButtons } from '../../input/tool-bar';
import { Button } from '../../ui/controls';
import { BoardBar, BoardMenu, CargoIcon, Tag, useTagged } from '../supply';
import { lackOf } from './contents';
import { exportDraft, leaveEditor, testPlay, travel } from './editing';
import { DemandForms, Particulars, ResizeWarning } from './forms';
import { DraftProspect } from './prospect';
import { useEditor } from './store';

const leave = (): void => void leaveEditor();

export function EditorLayout() {
  const draft = useEditor((store) => store.draft);
  const camps = useTagged(draft?.present.demands ?? []);
  if (!draft) return null;
  const { present: level, past, future, resizing, saveProblem, wayBack } = draft;
  const lack = lackOf(level);
  return (
    <>
      <main className="hud board-hud editor">
        {camps.map(([index, { at, cargo }]) => (
          <Tag key={at.join()} at={at}>
            <CargoIcon cargo={cargo} />
            {t('supply.camp', { camp: index + 1 })}
          </Tag>
        ))}
        <BoardBar title={t('editor.title')} wayBack={wayBack} onLeave={leave}>
          <small className={saveProblem ? 'grave' : ''}>
            {saveProblem ? t(saveProblem) : t('editor.savedAsYouGo')}
          </small>
        </BoardBar>
        <div className="hud-left">
          <Particulars level={level} />
        </div>
        <div className="hud-right">
          <DemandForms level={level} />
        </div>
        <div className="hud-bottom">
          <div className="board-tools">
            {lack && <p className="panel tool-use">{t('editor.lackBeforePlay', { lack })}</p>}
            {!lack && !saveProblem && <DraftProspect />}
            <ToolBar label={t('editor.brushes')}>
              <UndoButtons canUndo={past.length > 0} canRedo={future.length > 0} travel={travel} />
            </ToolBar>
          </div>
          <nav className="panel transport row" aria-label={t('editor.level')}>
            <Button look="primary" icon={Play} onClick={() => void testPlay()}>
              {t('editor.testPlay')}
            </Button>
            <Button icon={Upload} onClick={() => void exportDraft()}>
              {t('editor.export')}
            </Button>
          </nav>
        </div>
      </main>
      {resizing && <ResizeWarning level={level} size={resizing} />}
    </>
  );
}

export function EditorMenu() {
  const wayBack = useEditor(({ draft }) => draft?.wayBack);
  return wayBack && <BoardMenu wayBack={wayBack} onLeave={leave} />;
}
