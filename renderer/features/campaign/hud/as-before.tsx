import { FastForward } from 'lucide-react';
import { t } from '#shared/text/translate';
import { play } from '../../../link/actions';
import { useHud } from '../../../link/store';
import { Button } from '../../../ui/controls';

/**
 * The button that repeats the last festival without playing it. In the HUD it is left out while a festival is under
 * way, shut down or yet to be played; in the town hall it `isAlwaysThere`, and says why it is disabled.
 */
export function AsBefore({ isAlwaysThere = false }: { isAlwaysThere?: boolean }) {
  const hud = useHud('campaign');
  const code = hud?.asBefore?.code;
  if (!hud || (!isAlwaysThere && (code === 'underWay' || code === 'neverPlayed' || code === 'shutDown'))) return null;
  return (
    <Button
      icon={FastForward}
      className="as-before"
      data-control="asBefore"
      disabled={hud.asBefore !== null}
      onClick={() => void play({ type: 'runAsBefore' })}
    >
      <span>
        {t('asBefore.button')}
        <small>
          {hud.asBefore ? t(hud.asBefore.message) : t('asBefore.promise', { visitors: hud.asBeforeVisitors })}
        </small>
      </span>
    </Button>
  );
}
