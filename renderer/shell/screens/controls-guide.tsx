/** The half of “How to play” that lists the controls of each device. */

import { useState } from 'react';
import type { LabelId } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { type KeyNamer, keysOf, useDevice, useKeyNamer } from '../../input/prompts';
import type { Device } from '../../input/store';
import { system } from '../../input/system';
import { WithKeys } from '../../ui/controls';
import { Tabs } from '../../ui/tabs';

/** Each row is some controls, in square brackets, and what they are for. */
type Guide = (key: KeyNamer) => [controls: string, use: LabelId][];

const inBrackets = (...controls: string[]): string => controls.map((control) => `[${control}]`).join(' ');

/** Each has a button too, so a player with a mouse is spared them. */
const SHORTCUTS: Guide = (key) => [
  [inBrackets(key('board'), key('crew'), key('announce')), 'controlUse.night'],
  [inBrackets(key('overlay'), key('goToAlert')), 'controlUse.overlaysAndAlert'],
  [inBrackets(key('rehearse'), key('holdGates'), key('stop')), 'controlUse.safety'],
  [inBrackets(key('hidePanels'), key('desk'), key('townHall')), 'controlUse.panels'],
];

const SHARED_KEYS: Guide = (key) => [
  [inBrackets(key('turnLeft'), key('turnRight')), 'controlUse.turnView'],
  [inBrackets(key('rotate'), key('variant'), key('mirror')), 'controlUse.turnPiece'],
  [inBrackets(key('pause'), key('slower'), key('faster'), key('skip')), 'controlUse.speed'],
  [inBrackets(t('control.undo', { system: system() }), t('control.redo', { system: system() })), 'controlUse.history'],
  [inBrackets(key('quickSave'), key('quickLoad')), 'controlUse.quickSave'],
  [inBrackets(t('control.escape')), 'controlUse.escape'],
];

const GUIDES: Record<Device, Guide> = {
  mouse: (key) => [
    [inBrackets(t('control.drag')), 'controlUse.panOrUse'],
    [inBrackets(t('control.rightDrag')), 'controlUse.panWithTool'],
    [inBrackets(t('control.rightClick')), 'controlUse.putAway'],
    [inBrackets(t('control.wheel'), t('control.pinch')), 'controlUse.zoom'],
    [inBrackets(t('control.doubleClick')), 'controlUse.centre'],
    ...SHARED_KEYS(key),
  ],
  keyboard: (key) => [
    [keysOf(key, 'pan'), 'controlUse.pan'],
    [inBrackets(key('zoomIn'), key('zoomOut')), 'controlUse.zoom'],
    [keysOf(key, 'cursor'), 'controlUse.aimWithKeys'],
    [inBrackets(key('confirm'), t('control.tab')), 'controlUse.useOrPanels'],
    ...SHORTCUTS(key),
    ...SHARED_KEYS(key),
  ],
  gamepad: () => [
    [inBrackets(t('control.leftStick'), t('control.dPad')), 'controlUse.aim'],
    [inBrackets(t('control.rightStick')), 'controlUse.pan'],
    [inBrackets('LT', 'RT'), 'controlUse.zoom'],
    [inBrackets('LS', 'RS'), 'controlUse.turnView'],
    [inBrackets('LB', 'RB'), 'controlUse.chooseTool'],
    [inBrackets('A'), 'controlUse.useTool'],
    [inBrackets('B'), 'controlUse.putDown'],
    [inBrackets('X'), 'controlUse.turnOrPause'],
    [inBrackets('Y'), 'controlUse.reachPanels'],
    [inBrackets('Y', 'A'), 'controlUse.undoOnGamepad'],
    [inBrackets(t('control.viewButton')), 'controlUse.overlays'],
    [inBrackets(t('control.menuButton')), 'controlUse.menu'],
  ],
};

export function ControlsOf({ device }: { device: Device }) {
  return (
    <dl className="keys">
      {GUIDES[device](useKeyNamer()).map(([controls, use]) => (
        <div key={use}>
          <dt>
            <WithKeys text={controls} />
          </dt>
          <dd>{t(use)}</dd>
        </div>
      ))}
    </dl>
  );
}

const DEVICES = Object.keys(GUIDES) as Device[];

export function ControlsGuide() {
  const [device, setDevice] = useState(useDevice());
  return (
    <section className="guide" aria-label={t('controlsGuide.label')}>
      <Tabs pages={DEVICES} open={device} turnTo={setDevice} nameOf={(each) => t(`device.${each}`)} />
      <ControlsOf device={device} />
    </section>
  );
}
