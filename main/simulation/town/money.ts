/** Money is whole coins, and only ever moves between accounts. */

import { sumOf } from '#shared/maths';
import type { Household, Resident } from '#shared/town/people';
import type { BudgetLine } from '#shared/town/records';
import type { Account, TownRecords } from '#shared/town/town';
import { isAdult } from './lookups';

/** A year's food and keep. */
const LIVING_COST = { adult: 34, minor: 22 };

/** Returns the whole coins that moved. */
export function pay(from: Account, to: Account, coins: number): number {
  const whole = Math.round(coins);
  from.coins -= whole;
  to.coins += whole;
  return whole;
}

/** Into the treasury, under a line of the budget. */
export function collect(town: TownRecords, line: BudgetLine, from: Account, coins: number): void {
  town.thisYear.budget[line] += pay(from, town.treasury, coins);
}

export function spend(town: TownRecords, line: BudgetLine, to: Account, coins: number): void {
  town.thisYear.budget[line] -= pay(town.treasury, to, coins);
}

export const livingCostOf = (members: readonly Resident[]): number =>
  sumOf(members, (member) => (isAdult(member) ? LIVING_COST.adult : LIVING_COST.minor));

export const isGettingBy = ({ coins, isHungry }: Household): boolean => coins >= 0 && !isHungry;

/** It has less than half a year's keep put by. */
export const isPoor = ({ coins }: Household, members: readonly Resident[]): boolean =>
  2 * coins < livingCostOf(members);
