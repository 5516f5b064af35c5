import { ClipboardList, Telescope, X } from 'lucide-react';
import { PEOPLE_PER_TILE } from '#shared/content/danger';
import type { NightReport } from '#shared/protocol/snapshot';
import { counted } from '#shared/text/words';
import { openMenu } from '../../../link/actions';
import { ask } from '../../../link/requests';
import { useHud, useStore } from '../../../link/store';
import { Button, IconButton, Meter } from '../../../ui/controls';

const TIGHT_PEOPLE = 26;

export function verdictOf({ deaths, day }: NightReport): string {
  const fullest = Math.max(0, ...day.curves.fullestTile);
  if (deaths.length > 0) return `${counted(deaths.length, 'person', 'people')} would die`;
  if (fullest >= PEOPLE_PER_TILE.crush) return 'There would be a crush';
  if (fullest >= PEOPLE_PER_TILE.dangerous) return 'It would get dangerous';
  return fullest >= TIGHT_PEOPLE ? 'Tight, but safe' : 'It looks safe';
}

export function Rehearse() {
  const rehearsal = useStore((store) => store.rehearsal);
  const isStale = useStore((store) => store.isRehearsalStale);
  if (useHud('shutDown')) return null;
  return (
    <section className="panel rehearse" data-control="rehearse" aria-label="Rehearsal">
      {rehearsal.state === 'running' && (
        <div className="rehearsing">
          Rehearsing… {rehearsal.percent}%
          <Meter label="Rehearsal" share={rehearsal.percent / 100} />
        </div>
      )}
      {rehearsal.state === 'done' && (
        <Button look={isStale ? 'quiet' : 'primary'} icon={ClipboardList} onClick={() => openMenu('forecast')}>
          <span>
            See the forecast
            <small>{isStale ? 'from before you built' : verdictOf(rehearsal.report)}</small>
          </span>
        </Button>
      )}
      {rehearsal.state === 'none' || rehearsal.state === 'failed' ? (
        <Button look="quiet" icon={Telescope} onClick={() => void ask('rehearse')}>
          <span>
            Rehearse tonight
            <small>
              {rehearsal.state === 'failed' ? `Failed: ${rehearsal.problem}` : 'free: see where danger builds'}
            </small>
          </span>
        </Button>
      ) : (
        <IconButton
          icon={X}
          label={rehearsal.state === 'running' ? 'Cancel' : 'Discard the forecast'}
          onClick={() => void ask('cancelRehearsal')}
        />
      )}
    </section>
  );
}
