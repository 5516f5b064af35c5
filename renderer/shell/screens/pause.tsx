import { BookOpen, Bug, FolderOpen, House, LogOut, Play, Save, SaveAll, Settings } from 'lucide-react';
import type { MenuAction } from '#shared/protocol/notices';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { closeMenu } from '../../link/actions';
import { ask } from '../../link/requests';
import { leaveGame, perform } from '../../link/saving';
import { useShown } from '../../link/store';
import { Button, Dialog } from '../../ui/controls';
import { ThisFestival } from './this-festival';

const ENTRIES = [
  { action: 'save', icon: Save },
  { action: 'saveAs', icon: SaveAll },
  { action: 'load', icon: FolderOpen },
  { action: 'settings', icon: Settings },
  { action: 'help', icon: BookOpen },
] as const;

/** The entry whose screen is open over this one, which gets the focus back afterwards. */
let cameFrom: MenuAction | null = null;

function choose(action: MenuAction): void {
  cameFrom = action;
  perform(action);
}

function resume(): void {
  cameFrom = null;
  closeMenu();
}

export function PauseScreen() {
  const site = useShown(({ location, seed, hud }) =>
    // These two may be held on any map, which has no site's name.
    hud.tour || hud.sandbox ? '' : t('pause.site', { site: message(`newGame.site.${location}.name`), seed }),
  );
  return (
    <Dialog title={t('pause.title')} onClose={resume}>
      <div className="columns paused-menu">
        <nav className="menu">
          <Button look="primary" icon={Play} onClick={resume}>
            {t('pause.resume')}
          </Button>
          {ENTRIES.map(({ action, icon }) => (
            <Button
              key={action}
              icon={icon}
              data-focus={action === cameFrom || undefined}
              onClick={() => choose(action)}
            >
              {t(`pause.${action}`)}
            </Button>
          ))}
          <Button icon={House} title={t('pause.autosaves')} onClick={() => void leaveGame()}>
            {t('screen.toTitle')}
          </Button>
          <Button icon={LogOut} title={t('pause.autosaves')} onClick={() => void ask('quit')}>
            {t('screen.quit')}
          </Button>
        </nav>
        <ThisFestival />
      </div>
      <div className="row extras">
        <small>{site}</small>
        <Button look="quiet" className="last" icon={BookOpen} onClick={() => perform('handbook')}>
          {t('handbook.title')}
        </Button>
        <Button look="quiet" icon={Bug} title={t('pause.replayTip')} onClick={() => perform('exportReplay')}>
          {t('pause.replay')}
        </Button>
      </div>
    </Dialog>
  );
}
