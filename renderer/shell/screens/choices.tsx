/** The parts that the screens for setting up a game have in common. */

import { type ReactNode, useDeferredValue } from 'react';
import { type Location, LOCATIONS } from '#shared/content/locations';
import { t } from '#shared/text/translate';
import { SitePreview } from '../../features/festival';

interface ChoicesProps<Option extends string> {
  legend: string;
  className: string;
  options: readonly Option[];
  nameOf: (option: Option) => string;
  aboutOf?: (option: Option) => string;
  isChosen: (option: Option) => boolean;
  isDisabled?: (option: Option) => boolean;
  choose: (option: Option) => void;
  /** Draws an option's picture. */
  children?: (option: Option) => ReactNode;
}

export function Choices<Option extends string>(props: ChoicesProps<Option>) {
  const { legend, className, options, nameOf, aboutOf, isChosen, isDisabled, choose, children } = props;
  return (
    <fieldset className={`choices ${className}`}>
      <legend>{legend}</legend>
      {options.map((option) => (
        <button
          key={option}
          type="button"
          className="choice"
          aria-pressed={isChosen(option)}
          disabled={isDisabled?.(option)}
          onClick={() => choose(option)}
        >
          {children?.(option)}
          <strong>{nameOf(option)}</strong>
          {aboutOf && <small>{aboutOf(option)}</small>}
        </button>
      ))}
    </fieldset>
  );
}

interface SiteChoiceProps {
  seed: number;
  chosen: Location;
  choose: (location: Location) => void;
}

export function SiteChoice({ seed, chosen, choose }: SiteChoiceProps) {
  // Laying out every site takes a moment, which must not hold up the typing of a seed.
  const drawnSeed = useDeferredValue(seed);
  return (
    <div className="site-choice">
      <Choices
        legend={t('newGame.sites')}
        className="sites"
        options={LOCATIONS}
        nameOf={(each) => t(`newGame.site.${each}.name`)}
        isChosen={(each) => each === chosen}
        choose={choose}
      >
        {(each) => <SitePreview place={each} seed={drawnSeed} />}
      </Choices>
      <p aria-live="polite">{t(`newGame.site.${chosen}.about`)}</p>
    </div>
  );
}

/** Short enough to read out to a friend. */
export const freshSeed = (): number => Math.ceil(Math.random() * 999_999);

/** A whole number up to `most`, which may have been typed with spaces or commas, or with dots between its thousands. */
export function numberFrom(text: string, most: number): number | null {
  const digits = text.normalize('NFKC').replace(/[\s,]|\.(?=\d{3}\b)/g, '');
  return /^\d+$/.test(digits) && Number(digits) <= most ? Number(digits) : null;
}
