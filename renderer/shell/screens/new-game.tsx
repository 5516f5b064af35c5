import { Castle, Dices, Infinity as Endless, Play } from 'lucide-react';
import { useState } from 'react';
import { CLAIM_RANGES } from '#shared/campaign/acts';
import type { Location } from '#shared/content/locations';
import type { StarterKit } from '#shared/content/twists';
import { WORLD_SIZES, type WorldSize } from '#shared/grounds/valley';
import { clamp } from '#shared/maths';
import { OPEN_MODES, type OpenMode, PLAIN_VARIANT } from '#shared/player/set-up';
import type { Start } from '#shared/player/starts';
import { t } from '#shared/text/translate';
import { awaitFirstScene } from '../../features/campaign';
import { SitePreview } from '../../features/festival';
import { lessonsFor, restartHints, TeachMe } from '../../features/hints';
import { useStars } from '../../features/tour';
import { closeMenu } from '../../link/actions';
import { startGame } from '../../link/saving';
import { useStore } from '../../link/store';
import { Button, Dialog, IconButton } from '../../ui/controls';
import { Choices, freshSeed, numberFrom, SiteChoice } from './choices';
import { CodePage, DifficultyChoice, KitPage, TwistsPage } from './variant-pages';

const MAX_SEED = 2 ** 32 - 1;

/** The first has all that a newcomer needs. A campaign has only that one. */
const PAGES = ['site', 'twists', 'kit', 'code'] as const;

function isPartWayThroughHints(): boolean {
  const { showHints, hintsDone } = useStore.getState().settings;
  return showHints && lessonsFor('endless').some(({ id }) => !hintsDone.includes(id));
}

function SeedField({ text, change, begin }: { text: string; change: (text: string) => void; begin: () => void }) {
  const isBad = numberFrom(text, MAX_SEED) === null;
  return (
    <div className="row seed">
      <label className="row">
        {t('newGame.seed')}
        <input
          type="text"
          inputMode="numeric"
          aria-invalid={isBad}
          aria-describedby="seed-note"
          value={text}
          onChange={({ target }) => change(target.value)}
          onKeyDown={({ key }) => key === 'Enter' && begin()}
        />
      </label>
      <IconButton icon={Dices} label={t('newGame.anotherSeed')} onClick={() => change(String(freshSeed()))} />
      <small id="seed-note" className={isBad ? 'grave' : ''}>
        {isBad ? t('newGame.badSeed', { most: MAX_SEED }) : t('newGame.seedNote')}
      </small>
    </div>
  );
}

export function NewGameScreen({ mode: firstMode }: { mode: OpenMode }) {
  const [mode, setMode] = useState(firstMode);
  const [page, setPage] = useState<(typeof PAGES)[number]>('site');
  const [location, setLocation] = useState<Location>('meadow');
  const [variant, setVariant] = useState(PLAIN_VARIANT);
  const [lentKit, setLentKit] = useState<StarterKit>('none');
  const [isCodeBad, setCodeBad] = useState(false);
  const [size, setSize] = useState<WorldSize>('medium');
  const [wantedClaims, setClaims] = useState<number | null>(null);
  const range = CLAIM_RANGES[size];
  const claims = clamp(wantedClaims ?? range.usual, range.least, range.most);
  const [seedText, setSeedText] = useState(() => String(freshSeed()));
  const seed = numberFrom(seedText, MAX_SEED);
  const hasToured = useStars() > 0;

  function begin(): void {
    if (seed === null || isCodeBad) return;
    // A first game that was given up starts its hints afresh, but what the Tour has taught is not taught again.
    if (isPartWayThroughHints() && !hasToured) restartHints();
    if (mode === 'campaign') awaitFirstScene();
    const { difficulty } = variant;
    const setUp =
      mode === 'campaign' ? { mode, size, minClaimedTerritories: claims, difficulty } : { mode, location, variant };
    void startGame(seed, setUp);
  }
  function adopt(start: Start): void {
    setSeedText(String(start.seed));
    setLocation(start.location);
    setVariant(start.variant);
    setLentKit(start.variant.starterKit);
  }
  function turnTo(wanted: typeof page): void {
    if (wanted !== page) setCodeBad(false);
    setPage(wanted);
  }

  const modes = (
    <Choices
      legend={t('newGame.modes')}
      className="modes"
      options={OPEN_MODES}
      nameOf={(each) => t(`newGame.mode.${each}.name`)}
      aboutOf={(each) => t(`newGame.mode.${each}.about`)}
      isChosen={(each) => each === mode}
      choose={setMode}
    >
      {(each) => (each === 'campaign' ? <Castle aria-hidden /> : <Endless aria-hidden />)}
    </Choices>
  );
  const endless = (
    <>
      <SiteChoice seed={seed ?? 0} chosen={location} choose={setLocation} />
      <DifficultyChoice mode="endless" variant={variant} change={setVariant} />
    </>
  );
  const campaign = (
    <>
      <Choices
        legend={t('newGame.sizes')}
        className="sites sizes"
        options={WORLD_SIZES}
        nameOf={(each) => t(`newGame.size.${each}.name`)}
        aboutOf={(each) => t(`newGame.size.${each}.about`)}
        isChosen={(each) => each === size}
        choose={setSize}
      >
        {(each) => <SitePreview place={each} seed={seed ?? 0} />}
      </Choices>
      <DifficultyChoice mode="campaign" variant={variant} change={setVariant} />
      <label className="row seed">
        {t('newGame.claims')}
        <select value={claims} onChange={({ target }) => setClaims(Number(target.value))}>
          {Array.from({ length: range.most - range.least + 1 }, (_, step) => (
            <option key={step}>{range.least + step}</option>
          ))}
        </select>
        <small>{t('newGame.claimsNote')}</small>
      </label>
    </>
  );
  return (
    <Dialog title={t(`newGame.mode.${mode}.title`)} className="new-game" onClose={closeMenu}>
      {mode === 'endless' && (
        <nav className="row tabs" aria-label={t('start.pages')}>
          {PAGES.map((each) => (
            <Button key={each} look="quiet" aria-pressed={each === page} onClick={() => turnTo(each)}>
              {t(`start.page.${each}`, { count: variant.twists.length, hasKit: variant.starterKit !== 'none' })}
            </Button>
          ))}
        </nav>
      )}
      {page === 'site' && (
        <>
          {modes}
          {mode === 'campaign' ? campaign : endless}
          <SeedField text={seedText} change={setSeedText} begin={begin} />
        </>
      )}
      {page === 'twists' && <TwistsPage variant={variant} change={setVariant} />}
      {page === 'kit' && <KitPage variant={variant} change={setVariant} lent={lentKit} />}
      {page === 'code' && (
        <CodePage
          start={seed === null ? null : { seed, location, variant }}
          adopt={adopt}
          setBad={setCodeBad}
          begin={begin}
        />
      )}
      <nav className="row">
        <TeachMe lessonIds={lessonsFor(mode).map(({ id }) => id)} />
        <Button className="last" onClick={closeMenu}>
          {t('screen.back')}
        </Button>
        <Button look="primary" icon={Play} data-focus disabled={seed === null || isCodeBad} onClick={begin}>
          {t('newGame.start')}
        </Button>
      </nav>
    </Dialog>
  );
}
