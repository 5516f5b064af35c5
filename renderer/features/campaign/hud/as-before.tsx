import { FastForward } from 'lucide-react';
import { t } from '#shared/text/translate';
import { counted } from '#shared/text/words';
import { play } from '../../../link/actions';
import { useHud } from '../../../link/store';
import { Button } from '../../../ui/controls';

/** Beside the scene, it is there only at the times of day when it could be had. */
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
        Run it as before
        <small>
          {hud.asBefore
            ? t(hud.asBefore.message)
            : `${counted(hud.asBeforeVisitors, 'visitor')} again, and on to next year. Only playing grows the crowd.`}
        </small>
      </span>
    </Button>
  );
}
