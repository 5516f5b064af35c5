import type { ReactNode } from 'react';
import type { Resolved, Step } from '#shared/protocol/channels';
import { formatCount } from '#shared/text/words';

const short = (value: number): string =>
  Math.abs(value) >= 100 ? formatCount(value) : String(Number(value.toPrecision(Math.abs(value) < 1 ? 2 : 3)));

function formatValue(value: number, unit: Resolved['unit']): string {
  if (unit === 'share') return `${short(value * 100)}%`;
  return unit === 'factor' ? `×${short(value)}` : short(value);
}

function formatStep({ phase, amount }: Step, unit: Resolved['unit']): string {
  const sign = amount < 0 ? '−' : '+';
  if (phase === 'flat') return sign + formatValue(Math.abs(amount), unit === 'factor' ? 'number' : unit);
  if (phase === 'percent') return `${sign}${short(Math.abs(amount))}% of that`;
  return formatValue(amount, phase === 'multiplier' ? 'factor' : unit);
}

/** A number that shows its working under the pointer, or when it has the focus. */
export function Explained({ number, children }: { number: Resolved; children?: ReactNode }) {
  const { name, unit, value, working } = number;
  return (
    <button type="button" className="explained">
      {children}
      <strong>{formatValue(value, unit)}</strong>
      <span className="working" role="tooltip">
        <b>{name}</b>
        {working.map((step) => (
          <span key={`${step.phase} ${step.cause}`}>
            {step.cause}
            <span>{formatStep(step, unit)}</span>
          </span>
        ))}
        <b>
          Comes to<span>{formatValue(value, unit)}</span>
        </b>
      </span>
    </button>
  );
}
