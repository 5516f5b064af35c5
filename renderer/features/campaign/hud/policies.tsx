/** The sliders for tax, basic income, the family grant and the ticket cap, and what they would do to next year's balance. */

import { type ReactNode, useState } from 'react';
import { leastBy } from '#shared/maths';
import type { CampaignView } from '#shared/protocol/campaign';
import { formatCount, formatPercent, formatSigned } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { POLICY_LIMITS } from '#shared/town/town';
import { play } from '../../../link/actions';
import type { Command } from '../../../link/command-types';
import { useHud } from '../../../link/store';
import { Explained } from '../../../ui/explained';
import { openTownHall } from '../actions';
import { limitsOf, tightestOf } from '../limits';

const stepsOf = (from: number, to: number, step: number): number[] =>
  Array.from({ length: (to - from) / step + 1 }, (_, index) => from + index * step);

const TAXES = stepsOf(0, POLICY_LIMITS.taxPercent, 5);
const INCOMES = stepsOf(0, POLICY_LIMITS.basicIncome, 2);
const GRANTS = stepsOf(0, POLICY_LIMITS.familyGrant, 50);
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
  policy: 'tax' | 'basicIncome' | 'familyGrant' | 'ticketCap';
  /** A few words beside the name. */
  aside?: string;
  steps: readonly number[];
  value: number;
  format?: (value: number) => string;
  /** What lessons know it by. */
  control?: string;
  commandFor: (value: number) => Command;
  children?: ReactNode;
}

function Policy({ policy, aside, steps, value, format = formatCount, control, commandFor, children }: PolicyProps) {
  const name = t(`policy.${policy}`);
  // The slider shows the player's choice at once, without waiting for the simulation's answer.
  const [held, hold] = useState<number | null>(null);
  const shown = held ?? value;
  // The values that a drag passes over are not choices. The browser's own `change`, unlike React's, waits for its end.
  function sendWhenLetGo(slider: HTMLInputElement) {
    const send = (): void => void play(commandFor(steps[slider.valueAsNumber]));
    slider.addEventListener('change', send);
    return () => slider.removeEventListener('change', send);
  }
  return (
    <div className="policy" data-control={control} data-entry={`policy.${policy}`}>
      <label>
        <span>
          {name} {aside && <small>{aside}</small>}
        </span>
        <strong>{format(shown)}</strong>
        <input
          ref={sendWhenLetGo}
          type="range"
          max={steps.length - 1}
          aria-label={name}
          aria-valuetext={format(shown)}
          value={leastBy(steps.keys(), (step) => Math.abs(steps[step] - shown))}
          onChange={({ target }) => hold(steps[target.valueAsNumber])}
          onBlur={() => hold(null)}
        />
      </label>
      <small>{children}</small>
    </div>
  );
}

export function TicketCap({ children }: { children?: ReactNode }) {
  return (
    <Policy
      policy="ticketCap"
      control="cap"
      steps={CAPS}
      value={useHud('campaign')?.ticketCap ?? 0}
      commandFor={(tickets) => ({ type: 'setTicketCap', tickets })}
    >
      {children}
    </Policy>
  );
}

/** How many want tickets, and a link to whatever turns some of them away. */
function Demand({ campaign }: { campaign: CampaignView }) {
  const hud = useHud('campaign');
  if (!hud) return null;
  const limits = limitsOf(campaign, hud);
  const [limit] = tightestOf(limits);
  return (
    <button type="button" className="link" onClick={() => openTownHall('tickets')}>
      {t(`policy.limit.${limit}`, { demand: limits.demand, tickets: limits[limit] })}
    </button>
  );
}

export const FamilyGrant = ({ campaign: { town, rates } }: { campaign: CampaignView }) => (
  <Policy
    policy="familyGrant"
    steps={GRANTS}
    value={town.familyGrant}
    commandFor={(coins) => ({ type: 'setFamilyGrant', coins })}
  >
    <Explained number={rates.births}>{t('policy.births')}</Explained>
  </Policy>
);

/** `children` are more policies, where there is room for them. */
export function Policies({ campaign, children }: { campaign: CampaignView; children?: ReactNode }) {
  const { town, rates, outlook, bestTaxPercent } = campaign;
  return (
    <div className="policies">
      <Policy
        policy="tax"
        control="tax"
        aside={t('policy.bestTax', { percent: bestTaxPercent })}
        steps={TAXES}
        value={town.taxPercent}
        format={(percent) => formatPercent(percent / 100)}
        commandFor={(percent) => ({ type: 'setTax', percent })}
      >
        <Explained number={rates.willingness}>{t('policy.willingness')}</Explained>
      </Policy>
      <Policy
        policy="basicIncome"
        steps={INCOMES}
        value={town.basicIncome}
        commandFor={(coins) => ({ type: 'setBasicIncome', coins })}
      >
        {t('policy.incomeBill', { coins: town.basicIncome * town.residents.length })}
      </Policy>
      {children}
      <TicketCap>
        <Demand campaign={campaign} />
      </TicketCap>
      <p className="outlook" data-entry="number.treasury" title={t('policy.outlookTip')}>
        {t('policy.outlook')}
        <strong className={outlook < 0 ? 'grave' : 'live'}>{formatSigned(outlook, true)}</strong>
      </p>
    </div>
  );
}
