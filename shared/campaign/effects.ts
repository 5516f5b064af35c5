/** What a petition's answer does, in words. They are made from the same figures as the rules use, so they cannot lie. */

import type { CardId } from '../content/kit';
import { type Effect, LASTING_YEARS } from '../content/petitions';
import { type Message, message } from '../text/message';

export interface EffectLine {
  text: Message;
  isGood: boolean;
  /** What a newcomer would need to be told about it. */
  note?: Message;
}

/** The figures that are good when they rise, and those that are good when they fall. */
const GAINS = ['coins', 'days', 'spans', 'wood', 'fame', 'schoolYears'] as const;
const LASTING_GAINS = ['teams', 'licence', 'demandPercent', 'birthPercent', 'soundPercent'] as const;
const BURDENS = ['weariness', 'crime'] as const;
const BOONS = ['mends', 'clearsDebt', 'cures', 'shields'] as const;
const BLOWS = ['sickens', 'burns', 'floods', 'spreads'] as const;

type Figure = (typeof GAINS | typeof LASTING_GAINS | typeof BURDENS)[number] | 'pushingPercent';

const cardLine = (card: CardId): EffectLine => ({
  text: message('effect.card', { card: message(`card.${card}.name`) }),
  isGood: true,
  note: message('effect.cardNote', { gain: message(`card.${card}.gain`), catch: message(`card.${card}.catch`) }),
});

export function linesOf(effect: Effect): EffectLine[] {
  const figures = (names: readonly Figure[], sign: number): EffectLine[] =>
    names.flatMap((name) => {
      const amount = effect[name];
      if (!amount) return [];
      const text = message(`effect.${name}`, { isUp: amount > 0, size: Math.abs(amount) });
      return [{ text, isGood: amount * sign > 0 }];
    });
  const lasting = ({ text, isGood }: EffectLine): EffectLine => ({
    text: message('effect.lasting', { effect: text, years: LASTING_YEARS }),
    isGood,
  });
  const flags = (names: typeof BOONS | typeof BLOWS, isGood: boolean): EffectLine[] =>
    names.filter((name) => effect[name]).map((name) => ({ text: message(`effect.${name}`), isGood }));
  const { card, grudgeYears } = effect;

  return [
    ...(card ? [cardLine(card)] : []),
    ...flags(BOONS, true),
    ...figures(GAINS, 1),
    ...[...figures(LASTING_GAINS, 1), ...figures(['pushingPercent'], -1)].map(lasting),
    ...figures(BURDENS, -1),
    ...flags(BLOWS, false),
    ...(grudgeYears ? [{ text: message('effect.grudge', { years: grudgeYears }), isGood: false }] : []),
  ];
}
