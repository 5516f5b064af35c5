/** The pause menu's second column: what can be done with this scenario, or this Endless start. */

import { PencilRuler, ScrollText, Shapes } from 'lucide-react';
import { useContext } from 'react';
import { dayAt } from '#shared/clock';
import { wordsOfStart } from '#shared/hud/starts';
import { SANDBOX_CROWD } from '#shared/player/set-up';
import { nameOfScenario } from '#shared/scenario/wording';
import { t } from '#shared/text/translate';
import { CodeButton, TryAgain, WayBackToEditor } from '../../features/tour';
import { openMenu } from '../../link/actions';
import { startGame } from '../../link/saving';
import { shownNow, useHud, useShown } from '../../link/store';
import { Button } from '../../ui/controls';

function copyToSandbox(): void {
  const { seed, hud } = shownNow();
  void startGame(seed, { mode: 'sandbox', location: null, crowd: Math.min(hud.board.tickets, SANDBOX_CROWD.most) });
}

export function ThisFestival() {
  const [tour, variant, toEditor] = [useHud('tour'), useHud('variant'), useContext(WayBackToEditor)];
  const [seed, location] = [useShown((shown) => shown.seed), useShown((shown) => shown.location)];
  const today = useShown(({ hud }) => dayAt(hud.time));
  const name = tour ? nameOfScenario(tour.id, tour.name) : variant && wordsOfStart({ location, variant });
  if (!name) return null;
  return (
    <section className="this-festival">
      <h2>{t(name)}</h2>
      {tour && (
        <Button icon={ScrollText} onClick={() => openMenu('brief')}>
          {t('brief.open')}
        </Button>
      )}
      {tour && <TryAgain days={Math.min(today, tour.days)} />}
      {variant && <CodeButton start={{ seed, location, variant }} />}
      <Button icon={Shapes} title={t('pause.autosaves')} onClick={copyToSandbox}>
        {t('sandboxMode.copy')}
      </Button>
      {toEditor && (
        <Button icon={PencilRuler} onClick={toEditor}>
          {t('result.toEditor')}
        </Button>
      )}
    </section>
  );
}
