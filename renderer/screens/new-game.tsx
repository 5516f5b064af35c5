import { Dices, Infinity as Endless, Play } from 'lucide-react';
import { useState } from 'react';
import { type Location, LOCATIONS } from '#shared/locations';
import { capitalised, formatCount } from '#shared/words';
import { LESSONS } from '../hints/lessons';
import { restartHints } from '../hints/progress';
import { Button, Check, Dialog, IconButton } from '../hud/controls';
import { changeSettings, closeMenu } from '../state/actions';
import { startGame } from '../state/saving';
import { type Store, useStore } from '../state/store';
import { SitePreview } from './site-preview';

const MAX_SEED = 2 ** 32 - 1;

const GUIDE: Record<Location, string> = {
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

const isBeingTaught = ({ settings }: Store): boolean =>
  settings.showHints && LESSONS.some(({ id }) => !settings.hintsDone.includes(id));

function HintsChoice() {
  const isOn = useStore(isBeingTaught);
  return (
    <Check
      label="Teach me as I play"
      isOn={isOn}
      onChange={(wanted) => (wanted ? restartHints() : changeSettings({ showHints: false }))}
    />
  );
}

export function NewGameScreen() {
  const [chosen, choose] = useState<Location>('meadow');
  const [seedText, setSeedText] = useState(freshSeed);
  const seed = seedFrom(seedText);
  function start(): void {
    if (seed === null) return;
    if (isBeingTaught(useStore.getState())) restartHints();
    void startGame(seed, chosen);
  }
  return (
    <Dialog title="New festival" className="new-game" onClose={closeMenu}>
      <fieldset className="choices modes">
        <legend>Mode</legend>
        <button type="button" className="choice" aria-pressed>
          <Endless aria-hidden />
          <strong>Endless</strong>
          <small>Grow until you lose your grip. Each fan who sees their act is a point.</small>
        </button>
      </fieldset>
      <fieldset className="choices sites">
        <legend>Site</legend>
        {LOCATIONS.map((location) => (
          <button
            key={location}
            type="button"
            className="choice"
            aria-pressed={location === chosen}
            onClick={() => choose(location)}
          >
            <SitePreview location={location} seed={seed ?? 0} />
            <strong>{capitalised(location)}</strong>
            <small>{GUIDE[location]}</small>
          </button>
        ))}
      </fieldset>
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
        <HintsChoice />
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
