import { BookOpen, Castle, ChessKnight, FolderOpen, Heart, LogOut, Play, Settings, Tent, Trophy } from 'lucide-react';
import { useEffect } from 'react';
import { t } from '#shared/text/translate';
import { openMenu, setSpeed } from '../../link/actions';
import { ask } from '../../link/requests';
import { continueGame } from '../../link/saving';
import { useStore } from '../../link/store';
import { Button } from '../../ui/controls';
import { Toasts } from '../../ui/toasts';
import { describeGame } from './save-card';
import { useSaveList } from './save-list';

function StartButtons() {
  const { saves, isRead } = useSaveList();
  const newest = saves.at(0);
  useEffect(() => {
    if (isRead) document.querySelector<HTMLElement>('.title .primary')?.focus();
  }, [isRead]);
  return (
    <>
      {newest && (
        <Button look="primary" icon={Play} onClick={() => void continueGame()}>
          <span>
            {t('title.continue')}
            <small>{describeGame(newest.summary)}</small>
          </span>
        </Button>
      )}
      <Button look={newest ? 'plain' : 'primary'} icon={Tent} onClick={() => openMenu('newGame')}>
        {t('title.newGame')}
      </Button>
    </>
  );
}

export function TitleScreen() {
  // The load screen can change which save is the newest, so the list is read again when it closes.
  const isLoadOpen = useStore(({ menus }) => menus.includes('load'));
  // The festival behind the title may have been paused for a supply run, or for the computer's sleep.
  useEffect(() => setSpeed(1), []);
  const unreadFiles = useStore(({ troubles }) => troubles.unreadFiles);
  return (
    <main className="title">
      <h1>
        <span>{t('title.logoTop')}</span> {t('title.logoBottom')}
      </h1>
      <p>{t('title.tagline')}</p>
      <nav className="menu" aria-label={t('title.menu')}>
        <StartButtons key={String(isLoadOpen)} />
        <Button icon={Castle} onClick={() => openMenu('newCampaign')}>
          {t('title.campaign')}
        </Button>
        <Button icon={ChessKnight} onClick={() => openMenu('levels')}>
          {t('title.levels')}
        </Button>
        <Button icon={FolderOpen} onClick={() => openMenu('load')}>
          {t('title.load')}
        </Button>
        <Button icon={Settings} onClick={() => openMenu('settings')}>
          {t('settings.title')}
        </Button>
        <Button icon={LogOut} onClick={() => void ask('quit')}>
          {t('screen.quit')}
        </Button>
      </nav>
      <div className="row asides">
        <Button look="quiet" icon={BookOpen} onClick={() => openMenu('help')}>
          {t('help.title')}
        </Button>
        <Button look="quiet" icon={Trophy} onClick={() => openMenu('bestRuns')}>
          {t('bestRuns.title')}
        </Button>
        <Button look="quiet" icon={Heart} onClick={() => openMenu('credits')}>
          {t('credits.title')}
        </Button>
      </div>
      <div className="unread-files">
        {unreadFiles
          .map((said) => t(said))
          .map((problem) => (
            <p key={problem} className="panel banner" role="alert">
              {problem}
            </p>
          ))}
      </div>
      <Toasts />
    </main>
  );
}
