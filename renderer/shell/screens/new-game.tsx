import { Castle, Dices, Infinity as Endless, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { CLAIM_RANGES } from '#shared/campaign/acts';
import { type Location, LOCATIONS } from '#shared/content/locations';
import { WORLD_SIZES, type WorldSize } from '#shared/grounds/valley';
import { clamp } from '#shared/maths';
import { type OpenMode, OPEN_MODES } from '#shared/player/set-up';
import type { LabelId } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { SitePreview } from '../../features/festival';
import { lessonsFor, restartHints } from '../../features/hints';
import { changeSettings, closeMenu } from '../../link/actions';
import { startGame } from '../../link/saving';
import { type Store, useStore } from '../../link/store';
import { Button, Check, Dialog, IconButton } from '../../ui/controls';

const MAX_SEED = 2 ** 32 - 1;

/** Short enough to read out to a friend. */
const freshSeed = (): string => String(Math.ceil(Math.random() * 999_999));

function seedFrom(text: string): number | null {
  const digits = text.normalize('NFKC').replace(/[\s,]/g, '');
  return /^\d+$/.test(digits) && Number(digits) <= MAX_SEED ? Number(digits) : null;
}

const isBeingTaught = ({ settings }: Store, mode: OpenMode): boolean =>
  settings.showHints && lessonsFor(mode).some(({ id }) => !settings.hintsDone.includes(id));

function HintsChoice({ mode }: { mode: OpenMode }) {
  const isOn = useStore((store) => isBeingTaught(store, mode));
  return (
    <Check
      label={t('newGame.teach')}
      isOn={isOn}
      onChange={(wanted) => (wanted ? restartHints() : changeSettings({ showHints: false }))}
    />
  );
}

interface ChoicesProps<Option extends string> {
  legend: string;
  className: string;
  options: readonly Option[];
  textOf: (option: Option, part: 'name' | 'about') => LabelId;
  chosen: Option;
  choose: (option: Option) => void;
  /** Draws an option's picture. */
  children: (option: Option) => ReactNode;
}

function Choices<Option extends string>({
  legend,
  className,
  options,
  textOf,
  chosen,
  choose,
  children,
}: ChoicesProps<Option>) {
  return (
    <fieldset className={`choices ${className}`}>
      <legend>{legend}</legend>
      {options.map((option) => (
        <button
          key={option}
          type="button"
          className="choice"
          aria-pressed={option === chosen}
          onClick={() => choose(option)}
        >
          {children(option)}
          <strong>{t(textOf(option, 'name'))}</strong>
          <small>{t(textOf(option, 'about'))}</small>
        </button>
      ))}
    </fieldset>
  );
}

export function NewGameScreen({ mode: firstMode }: { mode: OpenMode }) {
  const [mode, setMode] = useState(firstMode);
  const [location, setLocation] = useState<Location>('meadow');
  const [size, setSize] = useState<WorldSize>('medium');
  const [wantedClaims, setClaims] = useState<number | null>(null);
  const range = CLAIM_RANGES[size];
  const claims = clamp(wantedClaims ?? range.usual, range.least, range.most);
  const [seedText, setSeedText] = useState(freshSeed);
  const seed = seedFrom(seedText);
  function start(): void {
    if (seed === null) return;
    if (isBeingTaught(useStore.getState(), 'endless')) restartHints();
    void startGame(seed, mode === 'campaign' ? { mode, size, minClaimedTerritories: claims } : { mode, location });
  }
  return (
    <Dialog title={t(`newGame.mode.${mode}.title`)} className="new-game" onClose={closeMenu}>
      <Choices
        legend={t('newGame.modes')}
        className="modes"
        options={OPEN_MODES}
        textOf={(each, part) => `newGame.mode.${each}.${part}`}
        chosen={mode}
        choose={setMode}
      >
        {(each) => (each === 'campaign' ? <Castle aria-hidden /> : <Endless aria-hidden />)}
      </Choices>
      {mode === 'campaign' ? (
        <Choices
          legend={t('newGame.sizes')}
          className="sites"
          options={WORLD_SIZES}
          textOf={(each, part) => `newGame.size.${each}.${part}`}
          chosen={size}
          choose={setSize}
        >
          {(each) => <SitePreview place={each} seed={seed ?? 0} />}
        </Choices>
      ) : (
        <Choices
          legend={t('newGame.sites')}
          className="sites"
          options={LOCATIONS}
          textOf={(each, part) => `newGame.site.${each}.${part}`}
          chosen={location}
          choose={setLocation}
        >
          {(each) => <SitePreview place={each} seed={seed ?? 0} />}
        </Choices>
      )}
      {mode === 'campaign' && (
        <label className="row seed">
          {t('newGame.claims')}
          <select value={claims} onChange={({ target }) => setClaims(Number(target.value))}>
            {Array.from({ length: range.most - range.least + 1 }, (_, step) => (
              <option key={step}>{range.least + step}</option>
            ))}
          </select>
          <small>{t('newGame.claimsNote')}</small>
        </label>
      )}
      <div className="row seed">
        <label className="row">
          {t('newGame.seed')}
          <input
            type="text"
            inputMode="numeric"
            aria-invalid={seed === null}
            aria-describedby="seed-note"
            value={seedText}
            onChange={({ target }) => setSeedText(target.value)}
            onKeyDown={({ key }) => key === 'Enter' && start()}
          />
        </label>
        <IconButton icon={Dices} label={t('newGame.anotherSeed')} onClick={() => setSeedText(freshSeed())} />
        <small id="seed-note" className={seed === null ? 'grave' : ''}>
          {seed === null ? t('newGame.badSeed', { most: MAX_SEED }) : t('newGame.seedNote')}
        </small>
      </div>
      <nav className="row">
        <HintsChoice mode={mode} />
        <Button className="last" onClick={closeMenu}>
          {t('screen.back')}
        </Button>
        <Button look="primary" icon={Play} data-focus disabled={seed === null} onClick={start}>
          {t('newGame.start')}
        </Button>
      </nav>
    </Dialog>
  );
}
