import { Layers, RotateCw } from 'lucide-react';
import { counted, formatCount } from '#shared/text/words';
import { closeMenu } from '../../../link/actions';
import { ask } from '../../../link/requests';
import { useStore } from '../../../link/store';
import { Button, Dialog } from '../../../ui/controls';
import { verdictOf } from '../hud/rehearse';
import { Night } from './night';

function showOnGrounds(): void {
  useStore.setState({ overlay: 'forecast' });
  closeMenu();
}

function rehearseAgain(): void {
  closeMenu();
  void ask('rehearse');
}

export function ForecastScreen() {
  const report = useStore(({ rehearsal }) => (rehearsal.state === 'done' ? rehearsal.report : null));
  const isStale = useStore((store) => store.isRehearsalStale);
  if (!report) return null;
  const { day, peak, sawTheirAct, ticketHolders, wentHomeEarly } = report.day;
  return (
    <Dialog
      title={`Rehearsal of day ${day}: ${verdictOf(report).toLowerCase()}`}
      className="report"
      onClose={closeMenu}
    >
      <p>
        A peak of {formatCount(peak)}, and {formatCount(sawTheirAct)} of {counted(ticketHolders, 'fan')} would see their
        act.{' '}
        {wentHomeEarly > 0.03 * ticketHolders &&
          `${formatCount(wentHomeEarly)} would give up on the queues: add bathrooms and food. `}
        {isStale
          ? 'You have built since this began, so rehearse again.'
          : 'Near the limit, the real night can go better or worse.'}
      </p>
      <Night report={report} />
      <nav className="row">
        <Button look="primary" icon={Layers} onClick={showOnGrounds}>
          Show it on the grounds
        </Button>
        <Button icon={RotateCw} onClick={rehearseAgain}>
          Rehearse again
        </Button>
        <Button className="last" onClick={closeMenu}>
          Close
        </Button>
      </nav>
    </Dialog>
  );
}
