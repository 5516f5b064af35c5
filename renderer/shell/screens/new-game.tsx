/** What the screens for a new Endless festival and a new campaign have in common. */

import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { OpenMode, SetUp } from '#shared/player/set-up';
import { t } from '#shared/text/translate';
import { lessonsFor, restartHints, TeachMe } from '../../features/hints';
import { starsNow } from '../../features/tour';
import { closeMenu } from '../../link/actions';
import { startGame } from '../../link/saving';
import { useStore } from '../../link/store';
import { Button, Dialog } from '../../ui/controls';

/** A first game that was given up starts its hints afresh, but what the Tour has taught is not taught again. */
export function startWithHints(seed: number, setUp: SetUp): void {
  const { showHints, hintsDone } = useStore.getState().settings;
  const isPartWayThrough = showHints && lessonsFor('endless').some(({ id }) => !hintsDone.includes(id));
  if (isPartWayThrough && starsNow() === 0) restartHints();
  void startGame(seed, setUp);
}

interface NewGameDialogProps {
  mode: OpenMode;
  canBegin: boolean;
  begin: () => void;
  children: ReactNode;
}

export function NewGameDialog({ mode, canBegin, begin, children }: NewGameDialogProps) {
  return (
    <Dialog title={t(`newGame.mode.${mode}.title`)} className={`new-game new-${mode}`} onClose={closeMenu}>
      <p>{t(`newGame.mode.${mode}.about`)}</p>
      {children}
      <nav className="row">
        <TeachMe lessonIds={lessonsFor(mode).map(({ id }) => id)} />
        <Button className="last" onClick={closeMenu}>
          {t('screen.back')}
        </Button>
        <Button look="primary" icon={Play} data-focus disabled={!canBegin} onClick={begin}>
          {t('newGame.start')}
        </Button>
      </nav>
    </Dialog>
  );
}
