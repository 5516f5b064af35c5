import { BLUEPRINTS, isBusiness } from '#shared/content/town-buildings';
import { sumOf } from '#shared/maths';
import type { FestivalSummary } from '#shared/town/records';
import { isInDeficit, isWorking } from '#shared/town/town';
import { civicStrength } from '../conditions';
import { familiesOf, filledPosts, householdOf } from '../lookups';
import { collect, spend } from '../money';
import type { Town } from '../state';

const ECONOMY = {
  /** For each visitor. Both are flat, and come to less than the tax on a ticket, so a larger crowd always pays more. */
  fee: 0.4,
  cleanUp: 0.2,
  cleanUpPerInjury: 4,
  /**
   * In each year of a deficit, creditors forgive `reliefShare` of it, or `leastRelief` if that is more. This is what
   * lets a town recover from any debt.
   */
  reliefShare: 0.1,
  leastRelief: 50,
} as const;

/** Businesses have already paid their own staff. The treasury pays everyone else, and all wages are taxed. */
function payAndTaxWorkers(town: Town, strength: number): void {
  for (const { worker, workplace, wage } of filledPosts(town)) {
    const household = householdOf(town, worker);
    const paid = isBusiness(workplace.kind) ? wage : wage * strength;
    if (!isBusiness(workplace.kind)) spend(town, 'civicWages', household, paid);
    collect(town, 'incomeTax', household, (paid * town.taxPercent) / 100);
  }
}

/** The treasury's year: it collects tax, and pays the basic income, public wages, upkeep and the festival's bills. */
export function economy(town: Town, { attendance, injuries, refunds }: FestivalSummary): void {
  const { outside, treasury } = town;
  const strength = civicStrength(town);
  if (isInDeficit(town)) {
    const relief = Math.max(ECONOMY.leastRelief, -treasury.coins * ECONOMY.reliefShare);
    collect(town, 'relief', outside, Math.min(relief, -treasury.coins));
  }
  payAndTaxWorkers(town, strength);
  for (const building of town.buildings) {
    collect(town, 'profitTax', building, (Math.max(0, building.profit) * town.taxPercent) / 100);
  }
  for (const [household, members] of familiesOf(town)) {
    spend(town, 'basicIncome', household, members.length * town.basicIncome);
  }
  const upkeep = sumOf(town.buildings.filter(isWorking), ({ kind }) => BLUEPRINTS[kind].upkeep);
  spend(town, 'upkeep', outside, upkeep * strength);
  spend(town, 'artistsFees', outside, attendance * ECONOMY.fee);
  spend(town, 'cleanUp', outside, attendance * ECONOMY.cleanUp + injuries * ECONOMY.cleanUpPerInjury);
  spend(town, 'refunds', outside, refunds);
}
