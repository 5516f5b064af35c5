import { t } from '#shared/text/translate';
import { useDevice } from '../../../input/prompts';
import { ToolBar, ToolTip, UndoButtons } from '../../../input/tool-bar';
import { toolsInBar, useHand } from '../../../input/workspace';
import { play } from '../../../link/actions';
import { useHud, useStore } from '../../../link/store';
import { WithKeys } from '../../../ui/controls';
import { isLooking } from '../tools/look';

export function FestivalToolBar() {
  const [canUndo, canRedo, shutDown] = [useHud('canUndo'), useHud('canRedo'), useHud('shutDown')];
  // Buttons come and go with the kit that is owned, the kind of game, and what a beginner has been shown.
  const toolIds = useStore(() => String(toolsInBar().map(({ id }) => id)));
  if (shutDown) return null;
  return (
    <ToolBar key={toolIds} label={t('festival.tools')}>
      <UndoButtons canUndo={canUndo} canRedo={canRedo} travel={(type) => void play({ type })} />
    </ToolBar>
  );
}

/** The Look tool needs no tip, but a gamepad's buttons and the keys of the panels have no labels, so they are listed in its place. */
export function ToolPrompts() {
  const [isIdle, device] = [useHand(isLooking), useDevice()];
  if (!isIdle) return <ToolTip />;
  if (device === 'keyboard') {
    return (
      <small className="panel tool-use in-the-panels">
        <WithKeys text={t('festival.keyboardPanelPrompts')} />
      </small>
    );
  }
  return (
    device === 'gamepad' && (
      <p className="panel tool-use">
        <small className="on-the-scene">
          <WithKeys text={t('festival.gamepadPrompts')} />
        </small>
        <small className="in-the-panels">
          <WithKeys text={t('festival.gamepadPanelPrompts')} />
        </small>
      </p>
    )
  );
}
