import { BookOpen, Bug, FolderOpen, House, LogOut, Play, Save, SaveAll, Settings } from 'lucide-react';
import type { MenuAction } from '#shared/protocol/notices';
import { capitalised } from '#shared/text/words';
import { closeMenu } from '../../link/actions';
import { ask } from '../../link/requests';
import { leaveGame, perform } from '../../link/saving';
import { useShown } from '../../link/store';
import { Button, Dialog } from '../../ui/controls';

const ENTRIES = [
  { action: 'save', label: 'Save', icon: Save },
  { action: 'saveAs', label: 'Save as…', icon: SaveAll },
  { action: 'load', label: 'Load…', icon: FolderOpen },
  { action: 'settings', label: 'Settings', icon: Settings },
  { action: 'help', label: 'How to play', icon: BookOpen },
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
  const site = useShown(({ location, seed }) => `${capitalised(location)}, seed ${seed}`);
  return (
    <Dialog title="Paused" onClose={resume}>
      <nav className="menu">
        <Button look="primary" icon={Play} onClick={resume}>
          Resume
        </Button>
        {ENTRIES.map(({ action, label, icon }) => (
          <Button key={action} icon={icon} data-focus={action === cameFrom || undefined} onClick={() => choose(action)}>
            {label}
          </Button>
        ))}
        <Button icon={House} title="The game is autosaved first" onClick={() => void leaveGame()}>
          Title screen
        </Button>
        <Button icon={LogOut} title="The game is autosaved first" onClick={() => void ask('quit')}>
          Quit
        </Button>
      </nav>
      <div className="row extras">
        <small>{site}</small>
        <Button look="quiet" icon={Bug} title="For a bug report" onClick={() => perform('exportReplay')}>
          Export a replay
        </Button>
      </div>
    </Dialog>
  );
}
