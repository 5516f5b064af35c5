import { Eye, FolderOpen, House, RotateCcw, Tent } from 'lucide-react';
import { FLOP_LIMIT } from '#shared/content/danger';
import { sumOf } from '#shared/maths';
import type { ShutDownReport } from '#shared/protocol/snapshot';
import { formatCount } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { openMenu } from '../../../link/actions';
import { backToMorning, leaveGame, startGame } from '../../../link/saving';
import { useHud, useShown } from '../../../link/store';
import { Button, Dialog, Figure } from '../../../ui/controls';
import { CodeButton } from '../../tour';
import { forecastOverlay } from '../overlays/forecast';
import { useFestival } from '../store';
import { Night } from './night';

export const putAside = (): void => useFestival.setState({ isReportAside: true, overlayId: forecastOverlay.id });

export function ShutDownScreen({ report }: { report: ShutDownReport }) {
  const variant = useHud('variant') ?? undefined;
  const [seed, location] = [useShown((shown) => shown.seed), useShown((shown) => shown.location)];
  const [score, peak, deaths] = [useHud('score'), useHud('maxAttendeesEver'), useHud('deaths')];
  const isCampaign = useShown(({ campaign }) => campaign !== null);
  return (
    <Dialog title={t('banner.shutDown')} className="report grim" onClose={putAside}>
      {variant && <CodeButton start={{ seed, location, variant }} />}
      {report.cause === 'flops' && <p>{t('shutDown.flops', { limit: FLOP_LIMIT })}</p>}
      <dl className="figures">
        <Figure label={t('dayFigure.score')} entry="number.score">
          {formatCount(score)}
        </Figure>
        <Figure label={t('dayFigure.lastDay')} entry="number.clock">
          {report.day.day}
        </Figure>
        <Figure label={t('dayFigure.peak')} entry="number.peak">
          {formatCount(peak)}
        </Figure>
        <Figure label={t('dayFigure.sawTheirAct')} entry="number.sawTheirAct">
          {formatCount(sumOf(report.days, (day) => day.sawTheirAct))}
        </Figure>
        <Figure label={t('dayFigure.injured')} entry="number.injured">
          {formatCount(sumOf(report.days, (day) => day.injuries))}
        </Figure>
        <Figure label={t('dayFigure.died')} entry="number.deaths">
          {formatCount(deaths)}
        </Figure>
      </dl>
      <Night report={report} />
      <nav className="row">
        <Button
          look="primary"
          icon={RotateCcw}
          title={t(isCampaign ? 'shutDown.backToMorningTip' : 'shutDown.tryAgainTip')}
          onClick={() =>
            void (isCampaign ? backToMorning(report.day.day) : startGame(seed, { mode: 'endless', location, variant }))
          }
        >
          {t(isCampaign ? 'shutDown.backToMorning' : 'shutDown.tryAgain')}
        </Button>
        <Button icon={Tent} onClick={() => openMenu('newGame')}>
          {t('shutDown.newFestival')}
        </Button>
        <Button icon={FolderOpen} onClick={() => openMenu('load')}>
          {t('shutDown.load')}
        </Button>
        <Button icon={Eye} data-focus onClick={putAside}>
          {t('shutDown.lookAround')}
        </Button>
        <Button icon={House} onClick={() => void leaveGame()}>
          {t('shutDown.titleScreen')}
        </Button>
      </nav>
    </Dialog>
  );
}
