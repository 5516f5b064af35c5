import type { KeyAction } from '#shared/player/keys';
import { useDevice, useKey } from './prompts';

/** Shows a control's shortcut to a player at the keyboard, who cannot hover for its tip. */
export function KeyCap({ action }: { action: KeyAction }) {
  const [device, key] = [useDevice(), useKey(action)];
  return (
    device === 'keyboard' && (
      <kbd className="key-cap" aria-hidden>
        {key}
      </kbd>
    )
  );
}
