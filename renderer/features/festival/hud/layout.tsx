import { t } from '#shared/text/translate';
import { PointerHint } from '../../../input/pointer-hint';
import { useHud, useShown, useStore } from '../../../link/store';
import { Panels } from '../../panels';
import { ResultScreen } from '../reports/result';
import { ShutDownScreen } from '../reports/shut-down';
import { useFestival } from '../store';
import { TopBar } from './top-bar';

/**
 * The HUD of every workspace on the grounds. They all use this one component, so that going from one to another keeps
 * the focus where it was. Each supplies its own `<h1>`, tool bar and tool tip as panels.
 */
export function GroundsLayout() {
  const arePanelsHidden = useFestival((store) => store.arePanelsHidden);
  // An alert brings hidden panels back.
  const hasAlerts = useShown(({ hud }) => hud.alerts.length > 0);
  const report = useShown((shown) => shown.report);
  const [tour, isReportAside] = [useHud('tour'), useFestival((store) => store.isReportAside)];
  const isInMenu = useStore(({ menus }) => menus.length > 0);
  return (
    <>
      <main className="hud" hidden={arePanelsHidden && !hasAlerts}>
        <Panels region="scene" />
        <TopBar />
        <div className="hud-left">
          <Panels region="left" />
        </div>
        <div className="hud-middle">
          <Panels region="middle" />
        </div>
        <div className="hud-right">
          <Panels region="right" />
        </div>
        <div className="hud-bottom">
          <Panels region="bottom" />
        </div>
        <PointerHint />
      </main>
      {report &&
        !isInMenu &&
        !isReportAside &&
        (tour ? <ResultScreen tour={tour} report={report} /> : <ShutDownScreen report={report} />)}
    </>
  );
}

/** The festival's own `<h1>`, which only screen readers show. */
export const Heading = () => <h1 className="unseen">{t('festival.heading')}</h1>;
