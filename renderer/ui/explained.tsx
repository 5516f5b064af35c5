import type { ReactNode } from 'react';
import type { Resolved, Step } from '#shared/protocol/channels';
import { formatCount } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { Term } from './look-up';

/** Whole from 100 up. Below that it keeps three significant figures, or two for a fraction. */
function short(value: number): string {
  const size = Math.abs(value);
  return size >= 100
    ? formatCount(value)
    : t('number.fractional', { value: Number(value.toPrecision(size < 1 ? 2 : 3)) });
}

function formatValue(value: number, unit: Resolved['unit']): string {
  if (unit === 'share') return t('ui.working.share', { percent: short(value * 100) });
  return unit === 'factor' ? t('ui.working.factor', { factor: short(value) }) : short(value);
}

function formatStep({ phase, amount }: Step, unit: Resolved['unit']): string {
  const [isLoss, size] = [amount < 0, Math.abs(amount)];
  if (phase === 'flat')
    return t('ui.working.flat', { isLoss, amount: formatValue(size, unit === 'factor' ? 'number' : unit) });
  if (phase === 'percent') return t('ui.working.percent', { isLoss, percent: short(size) });
  return formatValue(amount, phase === 'multiplier' ? 'factor' : unit);
}

interface ExplainedProps {
  number: Resolved;
  /** In the handbook, where it has none under the id of its name. */
  entry?: string;
  children?: ReactNode;
}

/** A number that shows its working under the pointer, or when it has the focus. */
export function Explained({ number, entry = number.name.id, children }: ExplainedProps) {
  const { name, unit, value, working } = number;
  return (
    <Term entry={entry} className="explained">
      {children}
      <strong>{formatValue(value, unit)}</strong>
      <span className="working" role="tooltip">
        <b>{t(name)}</b>
        {working.map((step, index) => (
          <span key={index}>
            {t(step.cause)}
            <span>{formatStep(step, unit)}</span>
          </span>
        ))}
        <b>
          {t('ui.working.total')}
          <span>{formatValue(value, unit)}</span>
        </b>
      </span>
    </Term>
  );
}
