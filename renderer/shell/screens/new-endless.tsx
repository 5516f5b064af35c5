import { useState } from 'react';
import type { Location } from '#shared/content/locations';
import type { StarterKit } from '#shared/content/twists';
import { PLAIN_VARIANT } from '#shared/player/set-up';
import type { Start } from '#shared/player/starts';
import { t } from '#shared/text/translate';
import { Tabs } from '../../ui/tabs';
import { SiteChoice } from './choices';
import { NewGameDialog, startWithHints } from './new-game';
import { freshSeed, SeedField, seedFrom } from './seed';
import { CodePage, DifficultyChoice, KitPage, TwistsPage } from './variant-pages';

/** The first has all that a newcomer needs. */
const PAGES = ['site', 'twists', 'kit', 'code'] as const;
type Page = (typeof PAGES)[number];

export function NewEndlessScreen() {
  const [page, setPage] = useState<Page>('site');
  const [location, setLocation] = useState<Location>('meadow');
  const [variant, setVariant] = useState(PLAIN_VARIANT);
  const [lentKit, setLentKit] = useState<StarterKit>('none');
  const [isCodeBad, setCodeBad] = useState(false);
  const [seedText, setSeedText] = useState(() => String(freshSeed()));
  const seed = seedFrom(seedText);
  const canBegin = seed !== null && !isCodeBad;

  function begin(): void {
    if (canBegin) startWithHints(seed, { mode: 'endless', location, variant });
  }
  function adopt(start: Start): void {
    setSeedText(String(start.seed));
    setLocation(start.location);
    setVariant(start.variant);
    setLentKit(start.variant.starterKit);
  }
  function turnTo(wanted: Page): void {
    if (wanted !== page) setCodeBad(false);
    setPage(wanted);
  }
  const nameOf = (each: Page): string =>
    t(`start.page.${each}`, { count: variant.twists.length, hasKit: variant.starterKit !== 'none' });

  return (
    <NewGameDialog mode="endless" canBegin={canBegin} begin={begin}>
      <Tabs pages={PAGES} open={page} turnTo={turnTo} nameOf={nameOf} />
      {page === 'site' && (
        <>
          <SiteChoice seed={seed ?? 0} chosen={location} choose={setLocation} />
          <DifficultyChoice mode="endless" variant={variant} change={setVariant} />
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
    </NewGameDialog>
  );
}
