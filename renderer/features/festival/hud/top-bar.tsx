import { Camera, DoorOpen, Menu, Moon, MoonStar, Pause, SkipForward, Sun, Sunset } from 'lucide-react';
import { useState } from 'react';
import { dayAt, formatTime, hourAt, phaseAt, type Speed, SPEEDS } from '#shared/clock';
import { t } from '#shared/text/translate';
import { KeyCap } from '../../../input/key-cap';
import { useKey } from '../../../input/prompts';
import { openMenu, setSpeed } from '../../../link/actions';
import { ask } from '../../../link/requests';
import { useHud, useShown } from '../../../link/store';
import { Button, IconButton } from '../../../ui/controls';
import { Toasts } from '../../../ui/toasts';
import { Panels } from '../../panels';
import { openPhotoMode } from '../photo/camera-bag';

const PHASE_ICONS = { day: Sun, evening: Sunset, night: MoonStar, exodus: DoorOpen, dead: Moon };
/** The night's programme begins while it is still light, so until this hour the clock calls it evening. */
const DUSK_HOUR = 20;

function Clock() {
  const day = useShown(({ hud }) => dayAt(hud.time));
  const days = useHud('tour')?.days;
  const reading = useShown(({ hud }) => formatTime(hud.time));
  const phase = useShown(({ hud: { time } }) =>
    phaseAt(time) === 'night' && hourAt(time) < DUSK_HOUR ? 'evening' : phaseAt(time),
  );
  const Icon = PHASE_ICONS[phase];
  return (
    <div className="clock" data-entry="number.clock">
      <Icon aria-hidden />
      <div className="stat">
        <strong>{days ? t('tour.dayOf', { day: Math.min(day, days), days }) : t('festival.day', { day })}</strong>
        <small>{t(`phase.${phase}`)}</small>
      </div>
      <time>{reading}</time>
    </div>
  );
}

function Speeds() {
  const current = useShown(({ speed, isSkipping }) => (isSkipping ? null : speed));
  const skip = t('speed.skip', { key: useKey('skip') });
  const [pause, slower, faster] = [useKey('pause'), useKey('slower'), useKey('faster')];
  // Each gives the focus back to the scene, and a gamepad's Y returns to the one that was last used.
  const [last, setLast] = useState<Speed | 'skip'>();
  const choosing = (choice: Speed | 'skip') => ({
    className: 'leads-to-scene',
    'data-last': last === choice || undefined,
    onClick(): void {
      setLast(choice);
      if (choice === 'skip') void ask('skipAhead', undefined);
      else setSpeed(choice);
    },
  });
  return (
    <fieldset data-control="speed" className="speeds" aria-label={t('speed.title')}>
      {SPEEDS.map((speed) => (
        <Button
          key={speed}
          look="quiet"
          icon={speed === 0 ? Pause : undefined}
          aria-label={speed === 0 ? t('speed.pause') : undefined}
          title={speed === 0 ? t('speed.pauseTip', { key: pause }) : t('speed.tip', { slower, faster })}
          aria-pressed={speed === current}
          {...choosing(speed)}
        >
          {speed > 0 && t('speed.times', { speed })}
        </Button>
      ))}
      <Button
        look="quiet"
        icon={SkipForward}
        aria-label={skip}
        title={skip}
        aria-pressed={current === null}
        {...choosing('skip')}
      >
        <KeyCap action="skip" />
      </Button>
    </fieldset>
  );
}

function Lag() {
  const managed = useShown(({ laggingAt }) => laggingAt);
  return (
    managed !== null && (
      <small className="lagging" title={t('speed.laggingTip')}>
        {t('speed.lagging', { speed: managed })}
      </small>
    )
  );
}

export function TopBar() {
  const isShutDown = useHud('shutDown') !== null;
  const photo = t('photo.open', { key: useKey('photo') });
  return (
    <header className="top-bar">
      <div className="panel">
        <Clock />
        <Speeds />
        <Lag />
      </div>
      <Toasts />
      <div className="panel">
        <div className="stats">
          <Panels region="stats" />
        </div>
        <IconButton icon={Camera} label={photo} disabled={isShutDown} onClick={openPhotoMode} />
        <IconButton icon={Menu} label={t('festival.menu')} disabled={isShutDown} onClick={() => openMenu('pause')} />
      </div>
    </header>
  );
}
