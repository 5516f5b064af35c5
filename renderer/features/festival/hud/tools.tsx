import { t } from '#shared/text/translate';
import { useDevice } from '../../../input/prompts';
import { ToolBar, ToolTip, UndoButtons } from '../../../input/tool-bar';
import { useHand } from '../../../input/workspace';
import { play } from '../../../link/actions';
import { useHud, useShown } from '../../../link/store';
import { WithKeys } from '../../../ui/controls';
import { isLooking } from '../tools/look';

export function FestivalToolBar() {
  const [canUndo, canRedo, shutDown] = [useHud('canUndo'), useHud('canRedo'), useHud('shutDown')];
  // The bar has a button for kit only once some is owned, and one for land only in some worlds.
  const worldId = useShown((shown) => shown.worldId);
  const kinds = Object.keys(useHud('kit').pieces).length;
  if (shutDown) return null;
  return (
    <ToolBar key={`${worldId} ${kinds}`} label={t('festival.tools')}>
      <UndoButtons canUndo={canUndo} canRedo={canRedo} travel={(type) => void play({ type })} />
    </ToolBar>
  );
}

/** The Look tool needs no tip, but a gamepad's buttons have no labels, so they are listed in its place. */
export function ToolPrompts() {
  const [isIdle, device] = [useHand(isLooking), useDevice()];
  if (!isIdle) return <ToolTip />;
  return (
    device === 'gamepad' && (
      <p className="panel tool-use">
        <small>
          <WithKeys text={t('festival.gamepadPrompts')} />
        </small>
      </p>
    )
  );
}
