/** What the player is shown when something has gone wrong. */

import { Play } from 'lucide-react';
import type { Message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { request } from '../../link/requests';
import { continueGame, leaveGame } from '../../link/saving';
import { type Problem, useStore } from '../../link/store';
import { Button, Dialog } from '../../ui/controls';
import { describeGame } from './save-card';
import { useSaveList } from './save-list';

function NewestSaveButton({ onClick }: { onClick?: () => void }) {
  const newest = useSaveList().saves.at(0);
  if (!newest) return null;
  return (
    <Button
      look="primary"
      icon={Play}
      onClick={() => {
        onClick?.();
        void continueGame();
      }}
    >
      <span>
        {t('trouble.loadNewest')}
        <small>{describeGame(newest.summary)}</small>
      </span>
    </Button>
  );
}

/** Reasons come without a full stop, so that they can go inside other sentences. The system's own may have one. */
const withFullStop = (text: string): string => (/[.。]$/.test(text) ? text : t('trouble.fullStop', { text }));

const dismissProblem = (): void => useStore.setState({ problem: null });

export function ProblemScreen({ problem: { said, offersNewestSave } }: { problem: Problem }) {
  return (
    <Dialog title={t('trouble.problem.title')} className="trouble" onClose={dismissProblem}>
      <p>{withFullStop(t(said))}</p>
      <nav className="row">
        {offersNewestSave && <NewestSaveButton onClick={dismissProblem} />}
        <Button className="last" onClick={dismissProblem}>
          {t('trouble.problem.dismiss')}
        </Button>
      </nav>
    </Dialog>
  );
}

const dismissStoppage = (): void => void request('dismissSimulationTrouble');

export function StoppedScreen({ reason }: { reason: Message }) {
  return (
    <Dialog title={t('trouble.stopped.title')} className="trouble" onClose={dismissStoppage}>
      <p>{t('trouble.stopped.advice')}</p>
      <small>{t(reason)}</small>
      <nav className="row">
        <NewestSaveButton onClick={dismissStoppage} />
        <Button className="last" onClick={dismissStoppage}>
          {t('screen.toTitle')}
        </Button>
      </nav>
    </Dialog>
  );
}

const giveUp = (): void => void leaveGame();

/** The campaign's state contradicts itself. */
export function FaultScreen({ fault }: { fault: string }) {
  return (
    <Dialog title={t('trouble.fault.title')} className="trouble" onClose={giveUp}>
      <p>{withFullStop(fault)}</p>
      <p>{t('trouble.fault.advice')}</p>
      <nav className="row">
        <NewestSaveButton />
        <Button className="last" onClick={giveUp}>
          {t('screen.toTitle')}
        </Button>
      </nav>
    </Dialog>
  );
}

export function NoGraphicsScreen() {
  return (
    <main className="no-graphics">
      <h1>{t('trouble.graphics.title')}</h1>
      <p>{t('trouble.graphics.cause')}</p>
      <p>{t('trouble.graphics.advice')}</p>
      <div className="row">
        <Button look="primary" onClick={() => location.reload()}>
          {t('trouble.graphics.retry')}
        </Button>
        <Button onClick={() => void request('quit')}>{t('screen.quit')}</Button>
      </div>
    </main>
  );
}
