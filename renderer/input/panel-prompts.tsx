/** The buttons that have no label on screen: a gamepad's, and the keys that work the panels. */

import { t } from '#shared/text/translate';
import { WithKeys } from '../ui/controls';
import { useDevice } from './prompts';

/** It shows only while the focus is in a panel. */
export function PanelPrompts({ className = '' }: { className?: string }) {
  const device = useDevice();
  return (
    device !== 'mouse' && (
      <small className={`in-the-panels ${className}`}>
        <WithKeys text={t(`festival.${device}PanelPrompts`)} />
      </small>
    )
  );
}

/** The Look tool needs no tip, so these stand in its place. */
export function IdlePrompts() {
  if (useDevice() !== 'gamepad') return <PanelPrompts className="panel tool-use" />;
  return (
    <p className="panel tool-use">
      <small className="on-the-scene">
        <WithKeys text={t('festival.gamepadPrompts')} />
      </small>
      <PanelPrompts />
    </p>
  );
}
