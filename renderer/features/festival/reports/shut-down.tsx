import { Eye, FolderOpen, House, RotateCcw, Tent } from 'lucide-react';
import { FLOP_LIMIT } from '#shared/content/danger';
import { SHUT_DOWN_HEADLINE } from '#shared/hud/banners';
import { sumOf } from '#shared/maths';
import type { ShutDownReport } from '#shared/protocol/snapshot';
import { formatCount } from '#shared/text/words';
import { openMenu } from '../../../link/actions';
import { backToMorning, leaveGame, startGame } from '../../../link/saving';
import { useHud, useShown, useStore } from '../../../link/store';
import { Button, Dialog, Figure } from '../../../ui/controls';
import { Night } from './night';

const putAside = (): void => useStore.setState({ isReportAside: true, overlay: 'forecast' });

export function ShutDownScreen({ report }: { report: ShutDownReport }) {
  const isAside = useStore((store) => store.isReportAside);
  const [seed, location] = [useShown((shown) => shown.seed), useShown((shown) => shown.location)];
  const [score, peak, deaths] = [useHud('score'), useHud('maxAttendeesEver'), useHud('deaths')];
  const isCampaign = useShown(({ campaign }) => campaign !== null);
  if (isAside) return null;
  return (
    <Dialog title={SHUT_DOWN_HEADLINE} className="report grim" onClose={putAside}>
      {report.cause === 'flops' && (
        <p>
          For {FLOP_LIMIT} days running, most ticket holders never saw their act. They need enough gates to get in, and
          a clear way to the stage.
        </p>
      )}
      <dl className="figures">
        <Figure label="Score">{formatCount(score)}</Figure>
        <Figure label="Last day">{report.day.day}</Figure>
        <Figure label="Peak">{formatCount(peak)}</Figure>
        <Figure label="Saw their act">{formatCount(sumOf(report.days, (day) => day.sawTheirAct))}</Figure>
        <Figure label="Injured">{formatCount(sumOf(report.days, (day) => day.injuries))}</Figure>
        <Figure label="Died">{deaths}</Figure>
      </dl>
      <Night report={report} />
      <nav className="row">
        <Button
          look="primary"
          icon={RotateCcw}
          title={isCampaign ? 'Before the gates opened' : 'The same site and weather, from day 1'}
          onClick={() => void (isCampaign ? backToMorning(report.day.day) : startGame(seed, location))}
        >
          {isCampaign ? 'Back to this morning' : 'Try again'}
        </Button>
        <Button icon={Tent} onClick={() => openMenu('newGame')}>
          New festival
        </Button>
        <Button icon={FolderOpen} onClick={() => openMenu('load')}>
          Load…
        </Button>
        <Button icon={Eye} data-focus onClick={putAside}>
          Look around
        </Button>
        <Button icon={House} onClick={() => void leaveGame()}>
          Title screen
        </Button>
      </nav>
    </Dialog>
  );
}
