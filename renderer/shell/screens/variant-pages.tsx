/** The ways in which an Endless festival can be made to differ from the usual. */

import { Square, SquareCheck } from 'lucide-react';
import { useState } from 'react';
import {
  DIFFICULTY_IDS,
  STARTER_KIT_IDS,
  STARTER_KITS,
  type StarterKit,
  TWIST_IDS,
  type TwistId,
  twistsClash,
} from '#shared/content/twists';
import { wordsOfStart } from '#shared/hud/starts';
import type { OpenMode, Variant } from '#shared/player/set-up';
import { type Start, startOfCode } from '#shared/player/starts';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { CodeButton, useStars } from '../../features/tour';
import { Choices } from './choices';

interface VariantProps {
  variant: Variant;
  change: (variant: Variant) => void;
}

export function DifficultyChoice({ mode, variant, change }: VariantProps & { mode: OpenMode }) {
  return (
    <Choices
      legend={t('start.difficulty')}
      className="difficulties"
      options={DIFFICULTY_IDS}
      nameOf={(each) => t(`difficulty.${each}.name`)}
      aboutOf={(each) => (mode === 'campaign' ? t(`difficulty.${each}.inCampaign`) : t(`difficulty.${each}.about`))}
      isChosen={(each) => each === variant.difficulty}
      choose={(difficulty) => change({ ...variant, difficulty })}
    />
  );
}

/** A new twist takes the place of any that it clashes with. They stay in the table's order, as a code gives them. */
const toggled = (twists: readonly TwistId[], twist: TwistId): TwistId[] =>
  TWIST_IDS.filter((each) =>
    each === twist ? !twists.includes(twist) : twists.includes(each) && !twistsClash(each, twist),
  );

export function TwistsPage({ variant, change }: VariantProps) {
  return (
    <Choices
      legend={t('start.twists')}
      className="twists"
      options={TWIST_IDS}
      nameOf={(each) => t(`twist.${each}.name`)}
      aboutOf={(each) => t(`twist.${each}.about`)}
      isChosen={(each) => variant.twists.includes(each)}
      choose={(twist) => change({ ...variant, twists: toggled(variant.twists, twist) })}
    >
      {(each) => (variant.twists.includes(each) ? <SquareCheck aria-hidden /> : <Square aria-hidden />)}
    </Choices>
  );
}

/** `lent` is the kit of a code that has been entered, which needs no stars. */
export function KitPage({ variant, change, lent }: VariantProps & { lent: StarterKit }) {
  const stars = useStars();
  const isEarned = (kit: StarterKit): boolean => STARTER_KITS[kit].stars <= stars;
  function aboutOf(kit: StarterKit): string {
    const cards = STARTER_KITS[kit].cards.map((id) => message(`card.${id}.name`));
    if (cards.length === 0) return t('start.kit.none');
    const state = isEarned(kit) ? 'earned' : kit === lent ? 'lent' : 'toEarn';
    return t('start.kit.about', {
      cards: cards.reduce((start, next) => message('start.kit.cards', { start, next })),
      state,
      stars: STARTER_KITS[kit].stars,
    });
  }
  return (
    <Choices
      legend={t('start.kit')}
      className="kits"
      options={STARTER_KIT_IDS}
      nameOf={(each) => t(`starterKit.${each}.name`)}
      aboutOf={aboutOf}
      isChosen={(each) => each === variant.starterKit}
      isDisabled={(each) => !isEarned(each) && each !== lent}
      choose={(starterKit) => change({ ...variant, starterKit })}
    />
  );
}

interface CodePageProps {
  /** Null while the seed is not a valid one. */
  start: Start | null;
  adopt: (start: Start) => void;
  /** Told whether the field holds something that is no code, so that the wrong festival is not begun by mistake. */
  setBad: (isBad: boolean) => void;
  begin: () => void;
}

export function CodePage({ start, adopt, setBad, begin }: CodePageProps) {
  const [typed, setTyped] = useState('');
  const readOf = (text: string) => (text.trim() === '' ? null : startOfCode(text));
  const read = readOf(typed);
  function type(text: string): void {
    const entered = readOf(text);
    setTyped(text);
    setBad(typeof entered === 'string');
    if (entered && typeof entered !== 'string') adopt(entered);
  }
  const isBad = typeof read === 'string';
  return (
    <div className="code-page">
      <p>{t('code.about')}</p>
      <h2>{t('code.yours')}</h2>
      {start && (
        <div className="row">
          <CodeButton start={start} />
          <small>{t(wordsOfStart(start))}</small>
        </div>
      )}
      <label className="seed">
        <strong>{t('code.enter')}</strong>
        <input
          type="text"
          aria-invalid={isBad}
          aria-describedby="code-note"
          value={typed}
          onChange={({ target }) => type(target.value)}
          onKeyDown={({ key }) => key === 'Enter' && begin()}
        />
      </label>
      <p id="code-note" className={isBad ? 'grave' : read ? 'live' : ''} aria-live="polite">
        {isBad ? t(`code.${read}`) : read ? t('code.accepted', { start: wordsOfStart(read) }) : t('code.hint')}
      </p>
    </div>
  );
}
