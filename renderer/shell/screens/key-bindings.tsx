import { RotateCcw } from 'lucide-react';
import { type KeyboardEvent, useState } from 'react';
import { FACILITIES } from '#shared/content/facilities';
import {
  actionOfKey,
  canBind,
  DEFAULT_KEYS,
  KEY_ACTIONS,
  type KeyAction,
  type KeyedKind,
  rebound,
} from '#shared/player/keys';
import { t } from '#shared/text/translate';
import { keyFor, useKey } from '../../input/prompts';
import { changeSettings } from '../../link/actions';
import { showToast } from '../../link/feed';
import { useStore } from '../../link/store';
import { Button, useEscape } from '../../ui/controls';

const isFacility = (action: KeyAction): action is KeyedKind => Object.hasOwn(FACILITIES, action);

/** A facility's tool goes by the facility's own title, so a new facility needs no text here. */
const nameOf = (action: KeyAction): string =>
  t(isFacility(action) ? `facility.${action}.title` : `keyAction.${action}`);

function bind(action: KeyAction, code: string): void {
  const { keys } = useStore.getState().settings;
  const displaced = actionOfKey(keys, code);
  changeSettings({ keys: rebound(keys, action, code) });
  if (!displaced || displaced === action) return;
  showToast({ text: t('binding.displaced', { action: nameOf(displaced), key: keyFor(displaced) }), tone: 'plain' });
}

function Binding({ action }: { action: KeyAction }) {
  const key = useKey(action);
  const [isListening, setListening] = useState(false);
  useEscape(isListening, () => setListening(false));

  function listen(event: KeyboardEvent): void {
    if (!isListening || event.repeat || event.code === 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    if (!canBind(event.code)) return showToast({ text: t('binding.refused', { key: event.key }), tone: 'bad' });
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
      {isListening ? t('binding.listening') : nameOf(action)} <kbd>{key}</kbd>
    </button>
  );
}

export function KeyBindings() {
  return (
    <>
      <div className="bindings scrolling">
        {KEY_ACTIONS.map((action) => (
          <Binding key={action} action={action} />
        ))}
      </div>
      <Button icon={RotateCcw} onClick={() => changeSettings({ keys: DEFAULT_KEYS })}>
        {t('binding.reset')}
      </Button>
    </>
  );
}
