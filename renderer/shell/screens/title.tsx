import { BookOpen, Castle, ChessKnight, FolderOpen, Heart, LogOut, Play, Settings, Tent, Trophy } from 'lucide-react';
import { useEffect } from 'react';
import { openMenu, setSpeed } from '../../link/actions';
import { ask } from '../../link/requests';
import { continueGame } from '../../link/saving';
import { useStore } from '../../link/store';
import { Button } from '../../ui/controls';
import { Toasts } from '../../ui/toasts';
import { describeGame, useSaveList } from './save-card';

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
            Continue
            <small>{describeGame(newest.summary)}</small>
          </span>
        </Button>
      )}
      <Button look={newest ? 'plain' : 'primary'} icon={Tent} onClick={() => openMenu('newGame')}>
        New festival
      </Button>
    </>
  );
}

export function TitleScreen() {
  // The load screen can change which save is the newest, so the list is read again when it closes.
  const isLoadOpen = useStore(({ menus }) => menus.includes('load'));
  // Its festival may have been paused for a supply run, or for the computer's sleep.
  useEffect(() => setSpeed(1), []);
  const unreadFiles = useStore(({ troubles }) => troubles.unreadFiles);
  return (
    <main className="title">
      <h1>
        <span>Encore</span> Valley
      </h1>
      <p>Every record crowd books a bigger one. Keep them all alive.</p>
      <nav className="menu" aria-label="Main menu">
        <StartButtons key={String(isLoadOpen)} />
        <Button icon={Castle} onClick={() => openMenu('newCampaign')}>
          Campaign
        </Button>
        <Button icon={ChessKnight} onClick={() => openMenu('levels')}>
          Supply runs
        </Button>
        <Button icon={FolderOpen} onClick={() => openMenu('load')}>
          Load
        </Button>
        <Button icon={Settings} onClick={() => openMenu('settings')}>
          Settings
        </Button>
        <Button icon={LogOut} onClick={() => void ask('quit')}>
          Quit
        </Button>
      </nav>
      <div className="row asides">
        <Button look="quiet" icon={BookOpen} onClick={() => openMenu('help')}>
          How to play
        </Button>
        <Button look="quiet" icon={Trophy} onClick={() => openMenu('bestRuns')}>
          Best runs
        </Button>
        <Button look="quiet" icon={Heart} onClick={() => openMenu('credits')}>
          Credits
        </Button>
      </div>
      <div className="unread-files">
        {unreadFiles.map((problem) => (
          <p key={problem} className="panel banner" role="alert">
            {problem}
          </p>
        ))}
      </div>
      <Toasts />
    </main>
  );
}
