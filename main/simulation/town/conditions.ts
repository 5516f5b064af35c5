/** The state of the town in a few figures, from which its rates are resolved. */
import { plotAt } from '#shared/grid';
import { countOf, sumOf } from '#shared/maths';
import { CIVIC_KINDS, type CivicKind } from '#shared/town/buildings';
import { favourOf, isInDeficit, type TownRecords } from '#shared/town/town';
import { familiesOf, filledPosts, homeOf, isJobless } from './lookups';
import { isPoor } from './money';

/** In a deficit, civic staff do this share of their work, for this share of their pay. */
export const DEFICIT_STRENGTH = 0.5;

export interface Conditions {
  population: number;
  /** How many people the average resident shares a plot with. */
  density: number;
  /** These four count people. */
  poor: number;
  inDebt: number;
  hungry: number;
  jobless: number;
  /** The average, from 0 to 1. */
  exhaustion: number;
  /** At work in each institution, in a deficit counting for less. */
  staff: Record<CivicKind, number>;
}

export const civicStrength = (town: TownRecords): number => (isInDeficit(town) ? DEFICIT_STRENGTH : 1);

export function civicStaff(town: TownRecords): Conditions['staff'] {
  const posts = filledPosts(town);
  const staffOf = (kind: CivicKind): number =>
    sumOf(posts, ({ workplace }) => (workplace.kind === kind ? favourOf(workplace) : 0)) * civicStrength(town);
  return Object.fromEntries(CIVIC_KINDS.map((kind) => [kind, staffOf(kind)])) as Conditions['staff'];
}

export function conditionsOf(town: TownRecords): Conditions {
  const people = { poor: 0, inDebt: 0, hungry: 0 };
  const onPlot = new Map<number, number>();
  for (const [household, members] of familiesOf(town)) {
    if (isPoor(household, members)) people.poor += members.length;
    if (household.coins < 0) people.inDebt += members.length;
    if (household.isHungry) people.hungry += members.length;
    const { x, z } = homeOf(town, household);
    onPlot.set(plotAt(x, z), (onPlot.get(plotAt(x, z)) ?? 0) + members.length);
  }
  const population = town.residents.length;
  return {
    ...people,
    population,
    density: sumOf([...onPlot.values()], (count) => count * count) / Math.max(1, population),
    jobless: countOf(town.residents, isJobless),
    exhaustion: sumOf(town.residents, ({ exhaustion }) => exhaustion) / Math.max(1, population),
    staff: civicStaff(town),
  };
}
