import { ClipboardList, Telescope, X } from 'lucide-react';
import type { NightReport } from '#shared/snapshot';
import { counted } from '#shared/words';
import { openMenu } from '../state/actions';
import { ask } from '../state/requests';
import { useHud, useStore } from '../state/store';
import { Button, IconButton, Meter } from './controls';

export function verdictOf({ deaths, incidents }: NightReport): string {
  if (deaths.length > 0) return `${counted(deaths.length, 'person', 'people')} would die`;
  if (incidents.some(({ level }) => level !== 'building')) return 'It would get dangerous';
  return incidents.length > 0 ? 'Tight, but safe' : 'It looks safe';
}

export function Rehearse() {
  const rehearsal = useStore((store) => store.rehearsal);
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
        <Button look="primary" icon={ClipboardList} onClick={() => openMenu('forecast')}>
          <span>
            See the forecast
            <small>{verdictOf(rehearsal.report)}</small>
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
