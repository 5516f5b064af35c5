import { Minus, Plus } from 'lucide-react';
import { type KeyboardEvent, useState } from 'react';
import { t } from '#shared/text/translate';
import { showToast } from '../link/feed';
import { IconButton } from './controls';
import { numberFrom } from './typed-numbers';

interface StepperProps {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange: (value: number) => void;
}

/** Enter is stopped here. Otherwise it would go on to press a button in any dialog that the new value opens. */
function leaveOnEnter(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== 'Enter') return;
  event.preventDefault();
  event.stopPropagation();
  event.currentTarget.blur();
}

/** A field for a whole number. Typing takes effect when the field is left, so that typing "12" does not first set 1. */
export function Stepper({ label, value, least, most, onChange }: StepperProps) {
  const [typed, setTyped] = useState<string | null>(null);
  function commit(): void {
    if (typed === null) return;
    setTyped(null);
    const number = numberFrom(typed, most);
    if (number !== null && number >= least) onChange(number);
    else showToast({ text: t('ui.stepper.refused', { label, least, most }), tone: 'bad' });
  }
  return (
    <div className="stepper">
      <IconButton
        icon={Minus}
        label={t('ui.stepper.less', { label })}
        onClick={() => onChange(Math.max(least, value - 1))}
      />
      <input
        type="text"
        inputMode="numeric"
        aria-label={label}
        title={t('ui.stepper.range', { least, most })}
        value={typed ?? value}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={commit}
        onKeyDown={leaveOnEnter}
      />
      <IconButton
        icon={Plus}
        label={t('ui.stepper.more', { label })}
        onClick={() => onChange(Math.min(most, value + 1))}
      />
    </div>
  );
}
