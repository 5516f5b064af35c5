import { t } from '#shared/text/translate';
import { IdlePrompts } from '../../../input/panel-prompts';
import { ToolBar, ToolTip, UndoButtons } from '../../../input/tool-bar';
import { toolsInBar, useHand } from '../../../input/workspace';
import { play } from '../../../link/actions';
import { useHud, useStore } from '../../../link/store';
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

export function ToolPrompts() {
  const canUndo = useHud('canUndo');
  return useHand(isLooking) ? <IdlePrompts /> : <ToolTip canUndo={canUndo} />;
}
