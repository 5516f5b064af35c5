/** The parts that the screens for setting up a game have in common. */

import { type ReactNode, useDeferredValue, useId } from 'react';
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

interface NumberFieldProps {
  label: string;
  text: string;
  change: (text: string) => void;
  /** What Enter does. */
  begin: () => void;
  note: string;
  /** Why the text is refused, if it is. It takes the note's place. */
  complaint: string | false;
  /** A button to stand beside the field. */
  children?: ReactNode;
}

export function NumberField({ label, text, change, begin, note, complaint, children }: NumberFieldProps) {
  const noteId = useId();
  return (
    <div className="row seed">
      <label className="row">
        {label}
        <input
          type="text"
          inputMode="numeric"
          aria-invalid={Boolean(complaint)}
          aria-describedby={noteId}
          value={text}
          onChange={({ target }) => change(target.value)}
          onKeyDown={({ key }) => key === 'Enter' && begin()}
        />
      </label>
      {children}
      <small id={noteId} className={complaint ? 'grave' : ''}>
        {complaint || note}
      </small>
    </div>
  );
}
