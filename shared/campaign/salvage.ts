/** What demolishing a town building gives back, and what it still owes. */

import { BLUEPRINTS, TRADES } from '../content/town-buildings';
import { lerp, sumOf } from '../maths';
import { isRuin, type TownBuilding, type TownRecords } from '../town/town';
import { priceOf } from './lots';

const SALVAGE_SHARE = 0.25;
/** A festival is open this long, so this much duty is a whole year's use. */
export const FULL_DUTY_MINUTES = 14 * 60;

/** How much of this year's use it has had, from 0 to 1. An hour that has begun counts whole. */
const usedShareOf = ({ dutyMinutes }: TownBuilding): number =>
  Math.min(1, (Math.ceil(dutyMinutes / 60) * 60) / FULL_DUTY_MINUTES);

/** A new building comes back at its whole price, so that a slip of the hand costs nothing. Use or a year wears that away. */
export function salvageOf(town: TownRecords, building: TownBuilding): number {
  const wear = building.builtInYear === town.year ? usedShareOf(building) : 1;
  return wear === 1 && isRuin(building) ? 0 : Math.round(priceOf(building) * lerp(1, SALVAGE_SHARE, wear));
}

/** Wages and upkeep fall due at dawn. A building that goes before then pays for the duty that it has done. */
export function duesOf(town: TownRecords, building: TownBuilding) {
  const { upkeep, jobs } = BLUEPRINTS[building.kind];
  const owed = (yearly: number): number => Math.round(yearly * usedShareOf(building));
  const wages = town.residents.flatMap((worker) =>
    worker.job?.buildingId === building.id ? [{ worker, coins: owed(TRADES[jobs[worker.job.seat]].wage) }] : [],
  );
  return { upkeep: owed(upkeep), wages, total: owed(upkeep) + sumOf(wages, ({ coins }) => coins) };
}
