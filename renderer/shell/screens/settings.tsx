import { Keyboard, Maximize, RotateCcw, SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { QUALITIES, type Settings, UI_SCALE_PERCENT } from '#shared/player/settings';
import { capitalised } from '#shared/text/words';
import { restartHints } from '../../features/hints/progress';
import { changeSettings, closeMenu } from '../../link/actions';
import { showToast } from '../../link/feed';
import { ask } from '../../link/requests';
import { isMotionReduced, useStore } from '../../link/store';
import { Button, Check, Dialog } from '../../ui/controls';
import { fittedScalePercent } from '../../ui/scale';
import { KeyBindings } from './key-bindings';

type NamesOf<Value> = { [Name in keyof Settings]: Settings[Name] extends Value ? Name : never }[keyof Settings];

function Switch({ name, label }: { name: NamesOf<boolean>; label: string }) {
  const isOn = useStore(({ settings }) => settings[name]);
  return <Check label={label} isOn={isOn} onChange={(value) => changeSettings({ [name]: value })} />;
}

function Volume({ name, label }: { name: NamesOf<number>; label: string }) {
  const percent = useStore(({ settings }) => settings[name]);
  return (
    <label className="field">
      {label}
      <input
        type="range"
        step={5}
        value={percent}
        onChange={({ target }) => changeSettings({ [name]: target.valueAsNumber })}
      />
      <span aria-hidden>{percent > 0 ? `${percent}%` : 'Off'}</span>
    </label>
  );
}

function teachAgain(): void {
  restartHints();
  showToast({ text: 'The hints will start from the first', tone: 'plain' });
}

const GameChoices = () => (
  <>
    <Switch name="slowOnAlert" label="Drop to 1× at an alert, and pause at a death" />
    <Switch name="showDaySummary" label="Show a summary each morning" />
    <Switch name="showHints" label="Show hints" />
    <Button icon={RotateCcw} onClick={teachAgain}>
      Start the hints again
    </Button>
  </>
);

const SoundChoices = () => (
  <>
    <Volume name="musicVolume" label="Music" />
    <Volume name="effectsVolume" label="Effects" />
    <Volume name="ambienceVolume" label="Ambience" />
  </>
);

const { least, most } = UI_SCALE_PERCENT;
const SCALES = Array.from({ length: (most - least) / 25 + 1 }, (_, step) => least + 25 * step);

function DisplayChoices() {
  const { quality, uiScale } = useStore((store) => store.settings);
  const fitted = fittedScalePercent(uiScale);
  return (
    <>
      <label className="field">
        Graphics quality
        <select value={quality} onChange={({ target }) => changeSettings({ quality: QUALITIES[target.selectedIndex] })}>
          {QUALITIES.map((each) => (
            <option key={each} value={each}>
              {capitalised(each)}
            </option>
          ))}
        </select>
      </label>
      <label className="field">
        Interface size
        <select value={uiScale} onChange={({ target }) => changeSettings({ uiScale: Number(target.value) })}>
          {[...new Set([...SCALES, uiScale])].map((percent) => (
            <option key={percent} value={percent}>
              {percent}%
            </option>
          ))}
        </select>
        {fitted < uiScale && <small>{fitted}% is all that fits this window</small>}
      </label>
      <Button icon={Maximize} onClick={() => void ask('toggleFullscreen')}>
        Fullscreen (F11)
      </Button>
    </>
  );
}

const ComfortChoices = () => (
  <>
    <Check
      label="Reduce motion"
      isOn={useStore(isMotionReduced)}
      onChange={(reducedMotion) => changeSettings({ reducedMotion })}
    />
    <Switch name="noFlashing" label="No flashing lights or fireworks" />
  </>
);

const Group = ({ title, children }: { title: string; children: ReactNode }) => (
  <fieldset className="group">
    <legend>{title}</legend>
    {children}
  </fieldset>
);

const GeneralPage = () => (
  <div className="groups">
    <Group title="Sound">
      <SoundChoices />
    </Group>
    <Group title="Game">
      <GameChoices />
    </Group>
    <Group title="Display">
      <DisplayChoices />
    </Group>
    <Group title="Comfort">
      <ComfortChoices />
    </Group>
  </div>
);

const ControlsPage = () => (
  <>
    <Switch name="scrollPans" label="Trackpad: two fingers pan, and a pinch zooms" />
    <KeyBindings />
  </>
);

const PAGES = [
  { name: 'General', icon: SlidersHorizontal, Page: GeneralPage },
  { name: 'Controls', icon: Keyboard, Page: ControlsPage },
];

export function SettingsScreen() {
  const [open, setOpen] = useState(PAGES[0]);
  return (
    <Dialog title="Settings" className="settings" onClose={closeMenu}>
      <nav className="row tabs" aria-label="Pages">
        {PAGES.map((page) => (
          <Button
            key={page.name}
            look="quiet"
            icon={page.icon}
            aria-pressed={page === open}
            onClick={() => setOpen(page)}
          >
            {page.name}
          </Button>
        ))}
      </nav>
      <section className="page" aria-label={open.name}>
        <open.Page />
      </section>
      <Button onClick={closeMenu}>Done</Button>
    </Dialog>
  );
}
