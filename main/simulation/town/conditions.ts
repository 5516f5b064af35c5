/** The state of the town in a few figures, from which its rates are resolved. */

import { type CivicKind, isCivic } from '#shared/content/town-buildings';
import { plotAt } from '#shared/grid';
import { countOf, sumOf } from '#shared/maths';
import { effortOf } from '#shared/town/people';
import { favourOf, isInDeficit, type TownRecords } from '#shared/town/town';
import { familiesOf, homeOf, isJobless, lookUp } from './lookups';
import { isPoor } from './money';

/** In a deficit, civic staff do this share of their work, for this share of their pay. */
export const DEFICIT_STRENGTH = 0.5;

export interface Conditions {
  population: number;
  /** How many people the average resident shares a plot with. */
  density: number;
  /** `poor`, `inDebt`, `hungry` and `jobless` are numbers of people, not of households. */
  poor: number;
  inDebt: number;
  hungry: number;
  jobless: number;
  /** The residents' average, from 0 to 1. */
  exhaustion: number;
  /**
   * Each institution's staff, weighted by how well they work: more in a district of their kind, and less in a deficit
   * or after a night on the crew.
   */
  staff: Record<CivicKind, number>;
}

export const civicStrength = (town: TownRecords): number => (isInDeficit(town) ? DEFICIT_STRENGTH : 1);

export function civicStaff(town: TownRecords): Conditions['staff'] {
  const staff = { school: 0, police: 0, hospital: 0, fireStation: 0 };
  for (const worker of town.residents) {
    const workplace = worker.job && lookUp(town.buildings, worker.job.buildingId);
    if (!workplace || !isCivic(workplace.kind)) continue;
    staff[workplace.kind] += favourOf(workplace) * effortOf(worker) * civicStrength(town);
  }
  return staff;
}

export function conditionsOf(town: TownRecords): Conditions {
  const people = { poor: 0, inDebt: 0, hungry: 0, jobless: 0 };
  let exhaustion = 0;
  const onPlot = new Map<number, number>();
  for (const [household, members] of familiesOf(town)) {
    if (isPoor(household, members)) people.poor += members.length;
    if (household.coins < 0) people.inDebt += members.length;
    if (household.isHungry) people.hungry += members.length;
    people.jobless += countOf(members, isJobless);
    exhaustion += sumOf(members, (member) => member.exhaustion);
    const { x, z } = homeOf(town, household);
    onPlot.set(plotAt(x, z), (onPlot.get(plotAt(x, z)) ?? 0) + members.length);
  }
  const population = town.residents.length;
  return {
    ...people,
    population,
    density: sumOf([...onPlot.values()], (count) => count * count) / Math.max(1, population),
    exhaustion: exhaustion / Math.max(1, population),
    staff: civicStaff(town),
  };
}
