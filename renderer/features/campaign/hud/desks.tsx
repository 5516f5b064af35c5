import { capitalised } from '#shared/text/words';
import { useKey } from '../../../input/prompts';
import { Button } from '../../../ui/controls';
import { goToDesk } from '../actions';
import { DESKS, useCampaign, useTown } from '../store';

export function Desks() {
  const [current, key] = [useTown(({ desk }) => desk), useKey('desk')];
  if (!useCampaign()) return null;
  return (
    <nav className="panel row desks" data-control="desks" aria-label="Desks">
      {DESKS.map((desk) => (
        <Button
          key={desk}
          look="quiet"
          title={`Go there (${key})`}
          aria-pressed={desk === current}
          onClick={() => goToDesk(desk)}
        >
          {capitalised(desk)}
        </Button>
      ))}
    </nav>
  );
}
