import { Camera, Clapperboard, Footprints, Pause, Play, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { MathUtils } from 'three';
import { formatTime, hourAt, timeOn } from '#shared/clock';
import { formatPercent } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { view } from '../../../engine/camera';
import { easel } from '../../../engine/painter';
import { useKey } from '../../../input/prompts';
import { togglePause } from '../../../link/actions';
import { useHud, useShown } from '../../../link/store';
import { Button, IconButton, WithKeys } from '../../../ui/controls';
import { useEachFrame } from '../../../ui/each-frame';
import { Toasts } from '../../../ui/toasts';
import { useFestival } from '../store';
import { closePhotoMode, exportPhoto, PHOTO_SIZES, toggleFollowing, useCameraBag } from './camera-bag';
import { exportTimeLapse } from './time-lapse';

const { degToRad, radToDeg, euclideanModulo } = MathUtils;
/** Without a lens there is no horizon, so the view cannot come as low. */
const LEAST_PITCH_DEGREES = { lens: 4, flat: 18 };

function setPitch(degrees: number): void {
  view.pitch = degToRad(Math.max(degrees, LEAST_PITCH_DEGREES[view.hasLens ? 'lens' : 'flat']));
}

interface Dial {
  /** The least, the most and the step. */
  range: [number, number, number];
  read(time: number): number;
  write(value: number): void;
  reading(value: number): string;
}

const inDegrees = (degrees: number): string => t('photo.degrees', { degrees: Math.round(degrees) });

const DIALS = {
  hour: {
    range: [0, 23.75, 0.25],
    read: (time) => useCameraBag.getState().hour ?? hourAt(time),
    write: (hour) => useCameraBag.setState({ hour }),
    reading: (hour) => formatTime(timeOn(1, 0, Math.floor(60 * hour))),
  },
  turn: {
    range: [-180, 180, 5],
    read: () => euclideanModulo(radToDeg(view.wantedYaw) + 180, 360) - 180,
    write: (degrees) => (view.yaw = view.wantedYaw = degToRad(degrees)),
    reading: inDegrees,
  },
  tilt: { range: [4, 84, 2], read: () => radToDeg(view.pitch), write: setPitch, reading: inDegrees },
  lens: {
    range: [0, 60, 10],
    read: () => view.lensDegrees,
    write(degrees) {
      view.lensDegrees = degrees;
      setPitch(radToDeg(view.pitch));
    },
    reading: inDegrees,
  },
  blur: {
    range: [0, 1, 0.1],
    read: () => useCameraBag.getState().softness,
    write: (softness) => useCameraBag.setState({ softness }),
    reading: (softness) =>
      softness > 0 && !easel.painter?.quality.film ? t('photo.notPreviewed') : formatPercent(softness),
  },
} satisfies Record<string, Dial>;

/** The view also turns by its keys, so each slider reads its value afresh on every frame. */
function Slider({ name }: { name: keyof typeof DIALS }) {
  const { range, read, write, reading }: Dial = DIALS[name];
  const time = useHud('time');
  const [value, setValue] = useState(() => read(time));
  useEachFrame(() => setValue(read(time)));
  return (
    <label>
      <small className="facts">
        {t(`photo.${name}`)}
        <span aria-hidden>{reading(value)}</span>
      </small>
      <input
        type="range"
        min={range[0]}
        max={range[1]}
        step={range[2]}
        value={value}
        onChange={({ target }) => (write(target.valueAsNumber), setValue(read(time)))}
      />
    </label>
  );
}

/** A subtitle for whoever is being followed. */
function Followed() {
  const [person, isFollowing] = [useHud('person'), useFestival((store) => store.isFollowing)];
  if (!person || !isFollowing) return null;
  const { name, age, doing, thought, artist, night } = person;
  return (
    <section className="panel followed" aria-label={t('ui.selection')}>
      <strong>{t('person.title', { name, age })}</strong>
      <p className="thought">{t(`joy.${thought}.thought`, { artist })}</p>
      <small>{t('photo.following', { doing, night })}</small>
    </section>
  );
}

function Controls() {
  const { size, softness } = useCameraBag();
  const [isPaused, isFollowing] = [useShown(({ speed }) => speed === 0), useFestival((store) => store.isFollowing)];
  const isEmpty = useShown(({ hud }) => hud.attendees === 0);
  const hideKey = useKey('hidePanels');
  return (
    <section className="panel photo-bar" aria-label={t('photo.title')}>
      <div className="dials">
        {(Object.keys(DIALS) as (keyof typeof DIALS)[]).map((name) => (
          <Slider key={name} name={name} />
        ))}
      </div>
      <div className="row">
        <IconButton
          icon={isPaused ? Play : Pause}
          label={t(isPaused ? 'photo.play' : 'speed.pause')}
          onClick={togglePause}
        />
        <Button icon={Footprints} aria-pressed={isFollowing} disabled={isEmpty} onClick={toggleFollowing}>
          {t('photo.follow')}
        </Button>
        <Button icon={Clapperboard} title={t('timeLapse.tip')} onClick={() => exportTimeLapse({ softness })}>
          {t('timeLapse.name')}
        </Button>
        <small className="grows">
          <WithKeys text={t('photo.hint', { key: hideKey })} />
        </small>
        <select
          aria-label={t('photo.size')}
          value={size}
          onChange={({ target }) => useCameraBag.setState({ size: target.selectedIndex })}
        >
          {PHOTO_SIZES.map(({ width, height }, index) => (
            <option key={width} value={index}>
              {t('photo.pixels', { width: String(width), height: String(height) })}
            </option>
          ))}
        </select>
        <Button look="primary" icon={Camera} title={t('photo.takeTip')} onClick={exportPhoto}>
          {t('photo.take')}
        </Button>
        <IconButton icon={X} label={t('photo.close')} onClick={closePhotoMode} />
      </div>
    </section>
  );
}

export function PhotoLayout() {
  const arePanelsHidden = useFestival((store) => store.arePanelsHidden);
  const isInDanger = useShown(({ hud, speed }) => speed > 0 && hud.alerts.length > 0);
  const running = useShown(({ hud, speed }) => (speed > 0 ? formatTime(hud.time) : null));
  const isOver = useHud('shutDown') !== null;
  useEffect(() => void (isOver && closePhotoMode()), [isOver]);
  return (
    <main className="hud photo">
      <h1 className="unseen">{t('photo.title')}</h1>
      <Toasts />
      {isInDanger && <p className="panel banner">{t('photo.danger')}</p>}
      {running && !isInDanger && !arePanelsHidden && (
        <p className="panel paused">{t('photo.running', { time: running })}</p>
      )}
      <Followed />
      {!arePanelsHidden && <Controls />}
    </main>
  );
}
