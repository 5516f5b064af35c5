/** The foot of the window: the pieces to place, and the buttons that run, step and stop. */

import { Eraser, Pause, Play as PlayIcon, Square, StepForward } from 'lucide-react';
import { PIECES } from '#shared/supply/board';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { useKeyNamer } from '../../../input/prompts';
import { ToolBar, UndoButtons } from '../../../input/tool-bar';
import { useHand } from '../../../input/workspace';
import { Button, IconButton } from '../../../ui/controls';
import { LookUpButton } from '../../../ui/look-up';
import { kindInHand } from '../intent';
import { command, stepOnce, stopRun, toggleRunning } from '../playing';
import { changePlay, isLayingOut, type Play, RUN_SPEEDS } from '../store';

export function Pieces({ play }: { play: Play }) {
  const kind = useHand(kindInHand);
  const { canUndo, canRedo, pieces } = play.view;
  const isFree = isLayingOut(play);
  return (
    <div className="board-tools">
      {kind && isFree && (
        <p className="panel tool-use">
          {t('supply.tools.tip', { howItMoves: message('supply.howItMoves', { kind }), status: PIECES[kind].status })}
          <LookUpButton entry={`piece.${kind}`} />
        </p>
      )}
      <ToolBar label={t('supply.tools.title')}>
        <UndoButtons
          canUndo={isFree && canUndo}
          canRedo={isFree && canRedo}
          travel={(type) => void command({ type })}
        />
        <IconButton
          icon={Eraser}
          label={t('supply.tools.clear')}
          disabled={!isFree || pieces.length === 0}
          onClick={() => void command({ type: 'clear' })}
        />
      </ToolBar>
    </div>
  );
}

export function Transport({ play }: { play: Play }) {
  const { isRunning, view } = play;
  const key = useKeyNamer();
  return (
    <nav className="panel transport" aria-label={t('supply.transport.title')}>
      <div className="row">
        <Button look="primary" icon={isRunning ? Pause : PlayIcon} title={key('pause')} onClick={toggleRunning}>
          {t(isRunning ? 'supply.transport.pause' : 'supply.transport.run')}
        </Button>
        <Button icon={StepForward} title={key('step')} disabled={view.outcome !== null} onClick={stepOnce}>
          {t('supply.transport.step')}
        </Button>
        <Button
          icon={Square}
          title={t('supply.transport.stopTip', { key: key('stop') })}
          disabled={isLayingOut(play)}
          onClick={() => void stopRun()}
        >
          {t('supply.transport.stop')}
        </Button>
      </div>
      <fieldset className="speeds" aria-label={t('supply.transport.speed')}>
        {RUN_SPEEDS.map((speed) => (
          <Button key={speed} look="quiet" aria-pressed={speed === play.speed} onClick={() => changePlay({ speed })}>
            {t('supply.transport.times', { speed })}
          </Button>
        ))}
      </fieldset>
    </nav>
  );
}
