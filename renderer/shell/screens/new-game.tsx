import { Castle, Dices, Infinity as Endless, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { CLAIM_RANGES } from '#shared/campaign/acts';
import type { Location } from '#shared/content/locations';
import type { WorldSize } from '#shared/grounds/valley';
import { clamp } from '#shared/maths';
import type { Mode } from '#shared/player/set-up';
import { capitalised, formatCount } from '#shared/text/words';
import { SitePreview } from '../../features/festival/places/site-preview';
import { lessonsFor, restartHints } from '../../features/hints/progress';
import { changeSettings, closeMenu } from '../../link/actions';
import { startGame } from '../../link/saving';
import { type Store, useStore } from '../../link/store';
import { Button, Check, Dialog, IconButton } from '../../ui/controls';

const MAX_SEED = 2 ** 32 - 1;

const MODE_GUIDE: Record<Mode, string> = {
  endless: 'Grow until you lose your grip. Each fan who sees their act is a point.',
  campaign: 'The festival feeds a town, and the town grows into a realm.',
};

const SIZE_GUIDE: Record<WorldSize, string> = {
  small: '6 × 6 plots. Everything is close, and land is scarce.',
  medium: '8 × 8 plots. Room for all that the campaign asks.',
  large: '10 × 10 plots. Room for a festival of 100,000.',
};

const SITE_GUIDE: Record<Location, string> = {
  meadow: 'Open grass, with room for gates all round. Start here.',
  lakeside: 'Harder. A lake takes two sides, so everyone leaves by the others.',
  woodland: 'Hardest. Copses narrow every way, and hide much of the perimeter.',
};

/** Short enough to read out to a friend. */
const freshSeed = (): string => String(Math.ceil(Math.random() * 999_999));

function seedFrom(text: string): number | null {
  const digits = text.normalize('NFKC').replace(/[\s,]/g, '');
  return /^\d+$/.test(digits) && Number(digits) <= MAX_SEED ? Number(digits) : null;
}

const isBeingTaught = ({ settings }: Store, mode: Mode): boolean =>
  settings.showHints && lessonsFor(mode).some(({ id }) => !settings.hintsDone.includes(id));

function HintsChoice({ mode }: { mode: Mode }) {
  const isOn = useStore((store) => isBeingTaught(store, mode));
  return (
    <Check
      label="Teach me as I play"
      isOn={isOn}
      onChange={(wanted) => (wanted ? restartHints() : changeSettings({ showHints: false }))}
    />
  );
}

interface ChoicesProps<Option extends string> {
  legend: string;
  className: string;
  /** Each with what to say about it. */
  options: Record<Option, string>;
  chosen: Option;
  choose: (option: Option) => void;
  /** Draws an option's picture. */
  children: (option: Option) => ReactNode;
}

function Choices<Option extends string>({
  legend,
  className,
  options,
  chosen,
  choose,
  children,
}: ChoicesProps<Option>) {
  return (
    <fieldset className={`choices ${className}`}>
      <legend>{legend}</legend>
      {(Object.keys(options) as Option[]).map((option) => (
        <button
          key={option}
          type="button"
          className="choice"
          aria-pressed={option === chosen}
          onClick={() => choose(option)}
        >
          {children(option)}
          <strong>{capitalised(option)}</strong>
          <small>{options[option]}</small>
        </button>
      ))}
    </fieldset>
  );
}

export function NewGameScreen({ mode: firstMode }: { mode: Mode }) {
  const [mode, setMode] = useState(firstMode);
  const [chosen, choose] = useState<Location>('meadow');
  const [size, setSize] = useState<WorldSize>('medium');
  const [wantedClaims, setClaims] = useState<number | null>(null);
  const range = CLAIM_RANGES[size];
  const claims = clamp(wantedClaims ?? range.usual, range.least, range.most);
  const [seedText, setSeedText] = useState(freshSeed);
  const seed = seedFrom(seedText);
  function start(): void {
    if (seed === null) return;
    if (isBeingTaught(useStore.getState(), 'endless')) restartHints();
    void startGame(seed, mode === 'campaign' ? { size, minClaimedTerritories: claims } : chosen);
  }
  return (
    <Dialog title={mode === 'campaign' ? 'New campaign' : 'New festival'} className="new-game" onClose={closeMenu}>
      <Choices legend="Mode" className="modes" options={MODE_GUIDE} chosen={mode} choose={setMode}>
        {(each) => (each === 'campaign' ? <Castle aria-hidden /> : <Endless aria-hidden />)}
      </Choices>
      {mode === 'campaign' ? (
        <Choices legend="World size" className="sites" options={SIZE_GUIDE} chosen={size} choose={setSize}>
          {(each) => <SitePreview place={each} seed={seed ?? 0} />}
        </Choices>
      ) : (
        <Choices legend="Site" className="sites" options={SITE_GUIDE} chosen={chosen} choose={choose}>
          {(each) => <SitePreview place={each} seed={seed ?? 0} />}
        </Choices>
      )}
      {mode === 'campaign' && (
        <label className="row seed">
          Minimum of claimed territories
          <select value={claims} onChange={({ target }) => setClaims(Number(target.value))}>
            {Array.from({ length: range.most - range.least + 1 }, (_, step) => (
              <option key={step}>{range.least + step}</option>
            ))}
          </select>
          <small>The plots that your first outpost must hold to end Act 2.</small>
        </label>
      )}
      <div className="row seed">
        <label className="row">
          Seed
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
        <IconButton icon={Dices} label="Another seed" onClick={() => setSeedText(freshSeed())} />
        <small id="seed-note" className={seed === null ? 'grave' : ''}>
          {seed === null
            ? `A seed is a whole number from 0 to ${formatCount(MAX_SEED)}.`
            : 'The same seed gives the same land, artists and weather.'}
        </small>
      </div>
      <nav className="row">
        <HintsChoice mode={mode} />
        <Button className="last" onClick={closeMenu}>
          Back
        </Button>
        <Button look="primary" icon={Play} data-focus disabled={seed === null} onClick={start}>
          Open the gates
        </Button>
      </nav>
    </Dialog>
  );
}
