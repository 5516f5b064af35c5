import { BookOpen, House, Play, Save } from 'lucide-react';
import { Button, Dialog } from '../hud/controls';
import { changeSettings, closeMenu, openMenu, quickSave } from '../state/actions';
import { ask } from '../state/requests';
import { useStore } from '../state/store';

async function saveAndLeave(): Promise<void> {
  if ((await ask('quickSave')).ok) await ask('leaveGame');
}

export function PauseScreen() {
  const { slowOnAlert } = useStore((store) => store.settings);
  return (
    <Dialog title="Paused" onClose={closeMenu}>
      <nav className="menu">
        <Button look="primary" icon={Play} onClick={closeMenu}>
          Resume
        </Button>
        <Button icon={Save} onClick={() => void quickSave()}>
          Quick-save
        </Button>
        <Button icon={BookOpen} onClick={() => openMenu('help')}>
          How to play
        </Button>
        <Button icon={House} onClick={() => void saveAndLeave()}>
          Save and go to the title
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
    </Dialog>
  );
}
