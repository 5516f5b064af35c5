import {
  BookOpen,
  Castle,
  ChessKnight,
  FolderOpen,
  Heart,
  LogOut,
  Map as MapIcon,
  Play,
  Settings,
  Shapes,
  Tent,
  Trophy,
} from 'lucide-react';
import { useEffect } from 'react';
import { STARS } from '#shared/content/goals';
import { t } from '#shared/text/translate';
import { useStars, useTour } from '../../features/tour';
import { focused } from '../../input/focus';
import { openMenu, setSpeed } from '../../link/actions';
import { ask } from '../../link/requests';
import { continueGame } from '../../link/saving';
import { useStore } from '../../link/store';
import { Button } from '../../ui/controls';
import { Toasts } from '../../ui/toasts';
import { describeGame } from './save-card';
import { useSaveList } from './save-list';
import { TodayCard } from './today';

const MODES = [
  { menu: 'newGame', icon: Tent, id: 'newGame' },
  { menu: 'newSandbox', icon: Shapes, id: 'sandbox' },
  { menu: 'newCampaign', icon: Castle, id: 'campaign' },
  { menu: 'levels', icon: ChessKnight, id: 'levels' },
] as const;

const ASIDES = [
  { menu: 'load', icon: FolderOpen, name: 'title.load' },
  { menu: 'settings', icon: Settings, name: 'settings.title' },
  { menu: 'help', icon: BookOpen, name: 'help.title' },
  { menu: 'bestRuns', icon: Trophy, name: 'bestRuns.title' },
  { menu: 'credits', icon: Heart, name: 'credits.title' },
] as const;

/** A returning player is led to their last game, and a new one to the Tour. */
function StartButtons() {
  const [stars, most] = [useStars(), useTour(({ festivals }) => festivals.length * STARS.length)];
  const { saves, isRead } = useSaveList();
  const newest = saves.at(0);
  const isUncovered = useStore(({ menus }) => menus.length === 0);
  useEffect(() => {
    if (isRead && isUncovered && !focused()) document.querySelector<HTMLElement>('.title .primary')?.focus();
  }, [isRead, isUncovered]);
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
      <Button look={newest ? 'plain' : 'primary'} icon={MapIcon} onClick={() => openMenu('tour')}>
        <span>
          {t('tour.title')}
          <small>{stars > 0 ? t('tour.stars', { stars, most }) : t('title.tour.about')}</small>
        </span>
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
        {MODES.map(({ menu, icon, id }) => (
          <Button key={menu} className="mode" icon={icon} onClick={() => openMenu(menu)}>
            <span>
              {t(`title.${id}`)}
              <small>{t(`title.${id}.about`)}</small>
            </span>
          </Button>
        ))}
      </nav>
      <div className="asides">
        {ASIDES.map(({ menu, icon, name }) => (
          <Button key={menu} look="quiet" icon={icon} onClick={() => openMenu(menu)}>
            {t(name)}
          </Button>
        ))}
        <Button look="quiet" icon={LogOut} onClick={() => void ask('quit')}>
          {t('screen.quit')}
        </Button>
      </div>
      <TodayCard />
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
