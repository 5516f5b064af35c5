import { BookOpen, Bug, FolderOpen, House, LogOut, Maximize, Play, Save, SaveAll } from 'lucide-react';
import { QUALITIES } from '#shared/settings';
import { capitalised } from '#shared/words';
import { Button, Dialog } from '../hud/controls';
import { changeSettings, closeMenu } from '../state/actions';
import { ask } from '../state/requests';
import { leaveGame, perform } from '../state/saving';
import { useStore } from '../state/store';

const ENTRIES = [
  { action: 'save', label: 'Save', icon: Save },
  { action: 'saveAs', label: 'Save as…', icon: SaveAll },
  { action: 'load', label: 'Load…', icon: FolderOpen },
  { action: 'help', label: 'How to play', icon: BookOpen },
] as const;

export function PauseScreen() {
  const { slowOnAlert, quality } = useStore((store) => store.settings);
  return (
    <Dialog title="Paused" onClose={closeMenu}>
      <nav className="menu">
        <Button look="primary" icon={Play} onClick={closeMenu}>
          Resume
        </Button>
        {ENTRIES.map(({ action, label, icon }) => (
          <Button key={action} icon={icon} onClick={() => perform(action)}>
            {label}
          </Button>
        ))}
        <Button icon={House} onClick={() => void leaveGame()}>
          <span>
            Title screen
            <small>The game is autosaved first</small>
          </span>
        </Button>
        <Button icon={LogOut} onClick={() => void ask('quit')}>
          Quit
        </Button>
      </nav>
      <label className="check">
        <input
          type="checkbox"
          checked={slowOnAlert}
          onChange={({ target }) => changeSettings({ slowOnAlert: target.checked })}
        />
        Drop to 1× when an alert is raised
      </label>
      <label className="check">
        Graphics quality
        <select value={quality} onChange={({ target }) => changeSettings({ quality: QUALITIES[target.selectedIndex] })}>
          {QUALITIES.map((each) => (
            <option key={each} value={each}>
              {capitalised(each)}
            </option>
          ))}
        </select>
      </label>
      <div className="row extras">
        <Button look="quiet" icon={Maximize} title="F11" onClick={() => void ask('toggleFullscreen')}>
          Fullscreen
        </Button>
        <Button look="quiet" icon={Bug} title="For a bug report" onClick={() => perform('exportReplay')}>
          Export a replay
        </Button>
      </div>
    </Dialog>
  );
}
