import { useState } from 'react';
import { CLAIM_RANGES } from '#shared/campaign/acts';
import { WORLD_SIZES, type WorldSize } from '#shared/grounds/valley';
import { clamp } from '#shared/maths';
import { PLAIN_VARIANT } from '#shared/player/set-up';
import { t } from '#shared/text/translate';
import { awaitFirstScene } from '../../features/campaign';
import { SitePreview } from '../../features/festival';
import { Choices } from './choices';
import { NewGameDialog, startWithHints } from './new-game';
import { freshSeed, SeedField, seedFrom } from './seed';
import { DifficultyChoice } from './variant-pages';

export function NewCampaignScreen() {
  const [size, setSize] = useState<WorldSize>('medium');
  const [variant, setVariant] = useState(PLAIN_VARIANT);
  const [wantedClaims, setClaims] = useState<number | null>(null);
  const [seedText, setSeedText] = useState(() => String(freshSeed()));
  const [seed, range] = [seedFrom(seedText), CLAIM_RANGES[size]];
  const claims = clamp(wantedClaims ?? range.usual, range.least, range.most);

  function begin(): void {
    if (seed === null) return;
    awaitFirstScene();
    startWithHints(seed, { mode: 'campaign', size, minClaimedTerritories: claims, difficulty: variant.difficulty });
  }
  return (
    <NewGameDialog mode="campaign" canBegin={seed !== null} begin={begin}>
      <Choices
        legend={t('newGame.sizes')}
        className="sites"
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
      <SeedField text={seedText} change={setSeedText} begin={begin} />
    </NewGameDialog>
  );
}
