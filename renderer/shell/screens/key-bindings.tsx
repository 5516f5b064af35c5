import { RotateCcw } from 'lucide-react';
import { type KeyboardEvent, useState } from 'react';
import { actionOfKey, canBind, DEFAULT_KEYS, KEY_ACTIONS, type KeyAction, rebound } from '#shared/player/keys';
import { type Tool, TOOLS } from '#shared/player/tools';
import { keyFor, useKey } from '../../input/prompts';
import { TOOL_GUIDE } from '../../input/tool-bar';
import { changeSettings } from '../../link/actions';
import { showToast } from '../../link/feed';
import { useStore } from '../../link/store';
import { Button, useEscape } from '../../ui/controls';

const NAMES: Record<Exclude<KeyAction, Tool>, string> = {
  panUp: 'Pan up',
  panLeft: 'Pan left',
  panDown: 'Pan down',
  panRight: 'Pan right',
  turnLeft: 'Turn left',
  turnRight: 'Turn right',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  cursorUp: 'Aim up',
  cursorLeft: 'Aim left',
  cursorDown: 'Aim down',
  cursorRight: 'Aim right',
  confirm: 'Use the tool',
  rotate: 'Turn a piece',
  pause: 'Pause',
  slower: 'Slower',
  faster: 'Faster',
  overlay: 'Overlays',
  goToAlert: 'Go to alert',
  rehearse: 'Rehearse',
  holdGates: 'Hold the gates',
  hidePanels: 'Hide panels',
  desk: 'Next desk',
  townHall: 'Town hall',
  step: 'Step a run',
  stop: 'Stop show, run',
  help: 'Help',
  quickSave: 'Quick-save',
  quickLoad: 'Quick-load',
};

const isTool = (action: KeyAction): action is Tool => TOOLS.some((tool) => tool === action);
const nameOf = (action: KeyAction): string => (isTool(action) ? TOOL_GUIDE[action].name : NAMES[action]);

function bind(action: KeyAction, code: string): void {
  const { keys } = useStore.getState().settings;
  const displaced = actionOfKey(keys, code);
  changeSettings({ keys: rebound(keys, action, code) });
  if (!displaced || displaced === action) return;
  showToast({ text: `${nameOf(displaced)} has moved to ${keyFor(useStore.getState(), displaced)}`, tone: 'plain' });
}

function Binding({ action }: { action: KeyAction }) {
  const key = useKey(action);
  const [isListening, setListening] = useState(false);
  useEscape(isListening, () => setListening(false));

  function listen(event: KeyboardEvent): void {
    if (!isListening || event.repeat || event.code === 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    if (!canBind(event.code)) return showToast({ text: `${event.key} cannot be used. Try another key.`, tone: 'bad' });
    bind(action, event.code);
    setListening(false);
  }
  return (
    <button
      type="button"
      className="binding"
      aria-pressed={isListening}
      onClick={() => setListening(true)}
      onKeyDown={listen}
      onBlur={() => setListening(false)}
    >
      {isListening ? 'Press a key…' : nameOf(action)} <kbd>{key}</kbd>
    </button>
  );
}

export function KeyBindings() {
  return (
    <>
      <div className="bindings">
        {KEY_ACTIONS.map((action) => (
          <Binding key={action} action={action} />
        ))}
      </div>
      <Button icon={RotateCcw} onClick={() => changeSettings({ keys: DEFAULT_KEYS })}>
        Reset the keys
      </Button>
    </>
  );
}
