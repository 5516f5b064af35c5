/** Money is whole coins, and only ever moves between accounts, so all accounts together always add up to 0. */

import { sumOf } from '#shared/maths';
import type { Household, Resident } from '#shared/town/people';
import type { BudgetLine } from '#shared/town/records';
import type { Account, TownRecords } from '#shared/town/town';
import { isAdult } from './lookups';

/** What one person's food and keep cost for a year. */
const LIVING_COST = { adult: 34, minor: 22 };

/** Rounds to whole coins, and returns how many moved. An account may go into debt. */
export function pay(from: Account, to: Account, coins: number): number {
  const whole = Math.round(coins);
  from.coins -= whole;
  to.coins += whole;
  return whole;
}

/** Pays into the treasury, and records it under a line of the budget. */
export function collect(town: TownRecords, line: BudgetLine, from: Account, coins: number): void {
  town.thisYear.budget[line] += pay(from, town.treasury, coins);
}

/** Pays out of the treasury, and records it under a line of the budget. */
export function spend(town: TownRecords, line: BudgetLine, to: Account, coins: number): void {
  town.thisYear.budget[line] -= pay(town.treasury, to, coins);
}

export const livingCostOf = (members: readonly Resident[]): number =>
  sumOf(members, (member) => (isAdult(member) ? LIVING_COST.adult : LIVING_COST.minor));

export const isGettingBy = ({ coins, isHungry }: Household): boolean => coins >= 0 && !isHungry;

/** A household is poor if its savings would not keep it for half a year. */
export const isPoor = ({ coins }: Household, members: readonly Resident[]): boolean =>
  2 * coins < livingCostOf(members);
