/** What a scenario gives and asks, before it is played. */

import { CalendarDays, HardHat, Package, Users } from 'lucide-react';
import { KIT_KINDS } from '#shared/content/facilities';
import type { Plan } from '#shared/scenario/plan';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';

export function PlanFacts({ plan: { days, crew, kit, cards } }: { plan: Plan }) {
  const hand = [
    ...KIT_KINDS.flatMap((kind) => (kit[kind] ? [message(`facility.${kind}.count`, { count: kit[kind] })] : [])),
    ...cards.map((id) => message(`card.${id}.name`)),
  ];
  const facts = [
    [CalendarDays, t('tour.days', { days: days.length })],
    [Users, t('tour.crowd', { tickets: Math.max(...days.map(({ tickets }) => tickets)), days: days.length })],
    [HardHat, t('tour.crew', { teams: crew })],
    [Package, hand.length > 0 ? t(hand) : t('tour.noKit')],
  ] as const;
  return (
    <ul className="plan-facts">
      {facts.map(([Icon, text]) => (
        <li key={text}>
          <Icon aria-hidden />
          {text}
        </li>
      ))}
    </ul>
  );
}
