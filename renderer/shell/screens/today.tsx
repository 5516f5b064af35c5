/** Today's festival: its card on the title screen, and the screen that the card opens. */

import { CalendarHeart, Play } from 'lucide-react';
import { useEffect, useState } from 'react';
import { changesOf } from '#shared/hud/starts';
import { PLAIN_VARIANT } from '#shared/player/set-up';
import { codeOf, type Start, startOfDate } from '#shared/player/starts';
import { t } from '#shared/text/translate';
import { SitePreview } from '../../features/festival';
import { CodeButton } from '../../features/tour';
import { closeMenu, openMenu } from '../../link/actions';
import { request } from '../../link/requests';
import { startGame } from '../../link/saving';
import { Button, Dialog } from '../../ui/controls';

/** The title screen may be left open past midnight. */
const LOOK_EVERY_MS = 60_000;

function startOfToday(): Start {
  const now = new Date();
  return startOfDate(now.getFullYear(), now.getMonth() + 1, now.getDate());
}

function useToday(): Start {
  const [start, setStart] = useState(startOfToday);
  useEffect(() => {
    const look = (): void => setStart((shown) => (shown.seed === startOfToday().seed ? shown : startOfToday()));
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return start;
}

function Best({ start }: { start: Start }) {
  const [score, setScore] = useState<number>();
  const code = codeOf(start);
  useEffect(() => {
    void request('listBestRuns').then((outcome) => {
      const runs = outcome.ok ? outcome.value : [];
      setScore(runs.find((run) => codeOf({ ...run, variant: run.variant ?? PLAIN_VARIANT }) === code)?.score);
    });
  }, [code]);
  return score !== undefined && <span className="live">{t('today.best', { score })}</span>;
}

export function TodayCard() {
  const start = useToday();
  return (
    <button type="button" className="panel today-card" onClick={() => openMenu('today')}>
      <strong className="row">
        <CalendarHeart aria-hidden />
        {t('today.title')}
      </strong>
      <SitePreview place={start.location} seed={start.seed} />
      <span>{t(`newGame.site.${start.location}.name`)}</span>
      <small>{t(changesOf(start.variant))}</small>
      <Best start={start} />
    </button>
  );
}

export function TodayScreen() {
  const start = useToday();
  const { seed, location, variant } = start;
  const parts = [`newGame.site.${location}` as const, ...variant.twists.map((twist) => `twist.${twist}` as const)];
  return (
    <Dialog title={t('today.title')} className="today" onClose={closeMenu}>
      <p>{t('today.about')}</p>
      <div className="row">
        <SitePreview place={location} seed={seed} />
        <dl>
          {parts.map((part) => (
            <div key={part}>
              <dt>{t(`${part}.name`)}</dt>
              <dd>{t(`${part}.about`)}</dd>
            </div>
          ))}
        </dl>
      </div>
      <Best start={start} />
      <nav className="row">
        <CodeButton start={start} />
        <Button className="last" onClick={closeMenu}>
          {t('screen.back')}
        </Button>
        <Button
          look="primary"
          icon={Play}
          data-focus
          onClick={() => void startGame(seed, { mode: 'endless', location, variant })}
        >
          {t('newGame.start')}
        </Button>
      </nav>
    </Dialog>
  );
}
