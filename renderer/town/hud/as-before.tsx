import { FastForward } from 'lucide-react';
import { Button } from '../../hud/controls';
import { play } from '../../state/actions';
import { useHud } from '../../state/store';

/** Unless it `explains` why it cannot be had, it is there only when it can. */
export function AsBefore({ explains = false }: { explains?: boolean }) {
  const hud = useHud('campaign');
  if (!hud || (hud.asBefore && !explains)) return null;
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
        <small>{hud.asBefore?.message ?? 'The same festival again, and on to next year'}</small>
      </span>
    </Button>
  );
}
