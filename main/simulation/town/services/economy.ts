import { BLUEPRINTS, isBusiness } from '#shared/content/town-buildings';
import { sumOf } from '#shared/maths';
import type { FestivalSummary } from '#shared/town/records';
import { isInDeficit, isWorking } from '#shared/town/town';
import { civicStrength } from '../conditions';
import { familiesOf, filledPosts, householdOf } from '../lookups';
import { collect, spend } from '../money';
import type { Town } from '../state';

const ECONOMY = {
  /** For each visitor: a flat fee, and one that grows with the artists, reaching `starFee` at `starCrowd`. */
  fee: 0.4,
  starFee: 0.75,
  starCrowd: 10_000,
  cleanUp: 0.2,
  cleanUpPerInjury: 4,
  /** Each year of a deficit, creditors forgive this share of it, or this sum if that is more. So it can always be repaid. */
  reliefShare: 0.1,
  leastRelief: 50,
} as const;

const artistsFees = (attendance: number): number =>
  attendance * (ECONOMY.fee + ECONOMY.starFee * Math.sqrt(attendance / ECONOMY.starCrowd));

function payAndTaxWorkers(town: Town, strength: number): void {
  for (const { worker, workplace, wage } of filledPosts(town)) {
    const household = householdOf(town, worker);
    const paid = isBusiness(workplace.kind) ? wage : wage * strength;
    if (!isBusiness(workplace.kind)) spend(town, 'civicWages', household, paid);
    collect(town, 'incomeTax', household, (paid * town.taxPercent) / 100);
  }
}

/** Tax in; basic income, civic wages, upkeep and the festival's bills out. */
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
  spend(town, 'artistsFees', outside, artistsFees(attendance));
  spend(town, 'cleanUp', outside, attendance * ECONOMY.cleanUp + injuries * ECONOMY.cleanUpPerInjury);
  spend(town, 'refunds', outside, refunds);
}
