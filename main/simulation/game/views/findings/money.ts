/** The morning report on money: what the festival brought in, and the treasury's balance. */

import type { Town } from '#main/simulation/town/state';
import { leastBy, sumOf } from '#shared/maths';
import { message } from '#shared/text/message';
import { BUDGET_KEYS, type BudgetLine } from '#shared/town/records';
import { isInDeficit } from '#shared/town/town';
import { advise, type Help, NO_HELP } from './advice';
import { type Evidence, paragraphOf, type Reading, thoseThatApply } from './reading';

/** With fewer of the crowd than this in its streets, the town is missing most of their trade. */
const LITTLE_TRADE_SHARE = 0.15;

export function festival({ festival: night, tally, budget, now, festivalAdvice }: Evidence): Reading {
  const bills = Math.abs(budget.artistsFees + budget.cleanUp + budget.refunds);
  const hasHeavyRefunds = night.refunds > night.attendance / 4;
  let help = NO_HELP;
  if (hasHeavyRefunds)
    help = { ...NO_HELP, help: paragraphOf([message('report.festival.avoidRefunds'), ...festivalAdvice]) };
  else if (night.passersBy < LITTLE_TRADE_SHARE * night.attendance)
    help = advise(message('report.festival.bringThrough'));
  return {
    tone: hasHeavyRefunds ? 'bad' : 'plain',
    what: message('report.festival.what', {
      visitors: night.attendance,
      passersBy: night.passersBy,
      coins: tally.visitorTrade,
    }),
    why: message(night.refunds > 0 ? 'report.festival.billsAndRefunds' : 'report.festival.bills', {
      coins: bills,
      percent: Math.round(now.exhaustion * 100),
    }),
    ...help,
  };
}

function helpForTreasury({ taxPercent, basicIncome }: Town, bestTaxPercent: number): Help {
  const paysIncome = basicIncome > 0;
  if (taxPercent === bestTaxPercent) return advise(message('report.money.keepTax', { paysIncome }));
  const id = taxPercent < bestTaxPercent ? 'report.money.raiseTax' : 'report.money.lowerTax';
  return advise(message(id, { percent: bestTaxPercent, paysIncome }));
}

/** The balance leaves out building and kit, because the player has already seen that money leave the treasury. */
export function money({ town, budget, bestTaxPercent }: Evidence): Reading {
  const lines = BUDGET_KEYS.filter((line) => line !== 'building' && line !== 'kit');
  const balance = sumOf(lines, (line) => budget[line]);
  const mostIn = leastBy(lines, (line) => -budget[line]) ?? 'upkeep';
  const mostOut = leastBy(lines, (line) => budget[line]) ?? 'upkeep';
  const figuresOf = (line: BudgetLine) => ({
    line: message(`town.budget.${line}.name`),
    coins: Math.abs(budget[line]),
  });
  const isBad = isInDeficit(town) || balance < 0;
  return {
    tone: isBad ? 'bad' : 'good',
    what: message('report.money.what', {
      balance: message(balance < 0 ? 'number.negative' : 'number.positive', { size: Math.abs(balance) }),
      hasBuilt: budget.building + budget.kit < 0,
    }),
    why: paragraphOf(
      thoseThatApply(
        message('report.money.mostIn', figuresOf(mostIn)),
        message('report.money.mostOut', figuresOf(mostOut)),
        isInDeficit(town) && message('report.money.relief'),
      ),
    ),
    ...(isBad ? helpForTreasury(town, bestTaxPercent) : NO_HELP),
  };
}
