import { Keyboard, Languages, Maximize, RotateCcw, SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LANGUAGE_CHOICES, QUALITIES, type Settings, UI_SCALE_PERCENT } from '#shared/player/settings';
import { ownNameOf } from '#shared/text/languages';
import { formatPercent } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { restartHints } from '../../features/hints';
import { useDevice } from '../../input/prompts';
import { system } from '../../input/system';
import { changeSettings, closeMenu } from '../../link/actions';
import { showToast } from '../../link/feed';
import { ask } from '../../link/requests';
import { isMotionReduced, useStore } from '../../link/store';
import { Button, Check, Dialog } from '../../ui/controls';
import { fittedScalePercent } from '../../ui/scale';
import { Tabs } from '../../ui/tabs';
import { ControlsOf } from './controls-guide';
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
      <span aria-hidden>{percent > 0 ? formatPercent(percent / 100) : t('settings.silent')}</span>
    </label>
  );
}

function teachAgain(): void {
  restartHints();
  showToast({ text: t('settings.hintsRestarted'), tone: 'plain' });
}

const GameChoices = () => (
  <>
    <Switch name="slowOnAlert" label={t('settings.slowOnAlert')} />
    <Switch name="showDaySummary" label={t('settings.showDaySummary')} />
    <Switch name="showHints" label={t('settings.showHints')} />
    <Button icon={RotateCcw} onClick={teachAgain}>
      {t('settings.restartHints')}
    </Button>
  </>
);

const SoundChoices = () => (
  <>
    <Volume name="musicVolume" label={t('settings.musicVolume')} />
    <Volume name="effectsVolume" label={t('settings.effectsVolume')} />
    <Volume name="ambienceVolume" label={t('settings.ambienceVolume')} />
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
        {t('settings.graphics')}
        <select value={quality} onChange={({ target }) => changeSettings({ quality: QUALITIES[target.selectedIndex] })}>
          {QUALITIES.map((each) => (
            <option key={each} value={each}>
              {t(`settings.quality.${each}`)}
            </option>
          ))}
        </select>
      </label>
      <label className="field">
        {t('settings.uiScale')}
        <select value={uiScale} onChange={({ target }) => changeSettings({ uiScale: Number(target.value) })}>
          {[...new Set([...SCALES, uiScale])].map((percent) => (
            <option key={percent} value={percent}>
              {formatPercent(percent / 100)}
            </option>
          ))}
        </select>
        {fitted < uiScale && <small>{t('settings.scaleLimit', { share: fitted / 100 })}</small>}
      </label>
      <Button icon={Maximize} onClick={() => void ask('toggleFullscreen')}>
        {t('settings.fullscreen', { system: system() })}
      </Button>
    </>
  );
}

const ComfortChoices = () => (
  <>
    <Check
      label={t('settings.reducedMotion')}
      isOn={useStore(isMotionReduced)}
      onChange={(reducedMotion) => changeSettings({ reducedMotion })}
    />
    <Switch name="noFlashing" label={t('settings.noFlashing')} />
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
    <Group title={t('settings.sound')}>
      <SoundChoices />
    </Group>
    <Group title={t('settings.game')}>
      <GameChoices />
    </Group>
    <Group title={t('settings.display')}>
      <DisplayChoices />
    </Group>
    <Group title={t('settings.comfort')}>
      <ComfortChoices />
    </Group>
  </div>
);

const ControlsPage = () => (
  <>
    <Switch name="scrollPans" label={t('settings.scrollPans')} />
    {useDevice() === 'gamepad' ? <ControlsOf device="gamepad" /> : <KeyBindings />}
  </>
);

/** It stands apart, under a sign, for a player who cannot read the rest. */
function LanguageChoice() {
  const language = useStore(({ settings }) => settings.language);
  return (
    <label className="row last">
      <Languages aria-hidden />
      <select
        aria-label={t('settings.language')}
        value={language}
        onChange={({ target }) => changeSettings({ language: LANGUAGE_CHOICES[target.selectedIndex] })}
      >
        {LANGUAGE_CHOICES.map((each) => (
          <option key={each} value={each} lang={each === 'system' ? undefined : each}>
            {each === 'system' ? t('settings.systemLanguage') : ownNameOf(each)}
          </option>
        ))}
      </select>
    </label>
  );
}

const PAGES = [
  { name: 'settings.page.general', icon: SlidersHorizontal, Page: GeneralPage },
  { name: 'settings.page.controls', icon: Keyboard, Page: ControlsPage },
] as const;

export function SettingsScreen() {
  const [open, setOpen] = useState<(typeof PAGES)[number]>(PAGES[0]);
  return (
    <Dialog title={t('settings.title')} className="settings" onClose={closeMenu}>
      <div className="row">
        <Tabs pages={PAGES} open={open} turnTo={setOpen} nameOf={({ name }) => t(name)} iconOf={({ icon }) => icon} />
        <LanguageChoice />
      </div>
      <section className="page" aria-label={t(open.name)}>
        <open.Page />
      </section>
      <Button onClick={closeMenu}>{t('settings.done')}</Button>
    </Dialog>
  );
}
