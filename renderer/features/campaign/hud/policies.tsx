import { type ReactNode, useState } from 'react';
import { leastBy } from '#shared/maths';
import type { CampaignView } from '#shared/protocol/campaign';
import { formatCount, formatSigned } from '#shared/text/words';
import { POLICY_LIMITS } from '#shared/town/town';
import { play } from '../../../link/actions';
import type { Command } from '../../../link/command-types';
import { useHud } from '../../../link/store';
import { Explained } from '../../../ui/explained';

const stepsOf = (from: number, to: number, step: number): number[] =>
  Array.from({ length: (to - from) / step + 1 }, (_, index) => from + index * step);

const TAXES = stepsOf(0, POLICY_LIMITS.taxPercent, 5);
const INCOMES = stepsOf(0, POLICY_LIMITS.basicIncome, 2);
const CAPS = [
  ...stepsOf(0, 900, 100),
  ...stepsOf(1000, 2750, 250),
  ...stepsOf(3000, 9000, 1000),
  ...stepsOf(10_000, 16_000, 2000),
  20_000,
  30_000,
  50_000,
  POLICY_LIMITS.ticketCap,
];

interface PolicyProps {
  name: string;
  steps: readonly number[];
  value: number;
  unit?: string;
  commandFor: (value: number) => Command;
  children: ReactNode;
}

function Policy({ name, steps, value, unit = '', commandFor, children }: PolicyProps) {
  // The slider follows the hand at once, without waiting for the simulation's answer.
  const [held, hold] = useState<number | null>(null);
  const shown = held ?? value;
  function set(step: number): void {
    hold(steps[step]);
    void play(commandFor(steps[step]));
  }
  return (
    <div className="policy" data-control={name === 'Ticket cap' ? 'cap' : undefined}>
      <label>
        {name}
        <strong>{formatCount(shown) + unit}</strong>
        <input
          type="range"
          max={steps.length - 1}
          aria-label={name}
          aria-valuetext={formatCount(shown) + unit}
          value={leastBy(steps.keys(), (step) => Math.abs(steps[step] - shown))}
          onChange={({ target }) => set(target.valueAsNumber)}
          onBlur={() => hold(null)}
        />
      </label>
      <small>{children}</small>
    </div>
  );
}

export function Policies({ campaign: { town, rates, outlook } }: { campaign: CampaignView }) {
  const { ticketCap = 0, tickets = 0, demand = 0 } = useHud('campaign') ?? {};
  return (
    <div className="policies">
      <Policy
        name="Tax"
        steps={TAXES}
        value={town.taxPercent}
        unit="%"
        commandFor={(percent) => ({ type: 'setTax', percent })}
      >
        <Explained number={rates.willingness}>Trade from outside</Explained>
      </Policy>
      <Policy
        name="Basic income"
        steps={INCOMES}
        value={town.basicIncome}
        commandFor={(coins) => ({ type: 'setBasicIncome', coins })}
      >
        To each resident: {formatCount(town.basicIncome * town.residents.length)} a year
      </Policy>
      <Policy
        name="Ticket cap"
        steps={CAPS}
        value={ticketCap}
        commandFor={(cap) => ({ type: 'setTicketCap', tickets: cap })}
      >
        {demand > tickets ? `${formatCount(demand)} want to come` : `Only ${formatCount(tickets)} want to come so far`}
      </Policy>
      <p className="outlook" title="If the festival goes like the last, and before anything is built">
        Next year’s balance
        <strong className={outlook < 0 ? 'grave' : 'live'}>{formatSigned(outlook, '+')}</strong>
      </p>
    </div>
  );
}
