import { cellsOf, grown, tileAt } from '#shared/grid';
import { countOf } from '#shared/maths';
import { lotOf } from '#shared/town/buildings';
import { isRuin, type TownBuilding } from '#shared/town/town';
import { chance } from '../../random';
import { conditionsOf } from '../conditions';
import { settleHouseholds } from '../households';
import { familiesOf, tell } from '../lookups';
import { coverOf, fireIgnition } from '../rates';
import type { Town } from '../state';
import { layOff } from './labour';

export const FIRE = {
  /** With firefighters enough for everyone. */
  putOutChance: 0.8,
  /** To each building that touches one that burns down. A tile's gap stops it. */
  spreadChance: 0.5,
} as const;

function neighbourFinder({ buildings }: Town): (building: TownBuilding) => Set<TownBuilding> {
  const standing = new Map<number, TownBuilding>();
  for (const each of buildings) for (const { x, z } of cellsOf(lotOf(each))) standing.set(tileAt(x, z), each);
  return (building) => {
    const around = [...cellsOf(grown(lotOf(building), 1))];
    return new Set(around.flatMap((cell) => standing.get(tileAt(cell.x, cell.z)) ?? []));
  };
}

/** Each of these is put out, or burns down and may take its neighbours with it. */
export function burn(town: Town, alight: TownBuilding[], putOutChance: number): void {
  const { tally } = town.thisYear;
  const neighboursOf = neighbourFinder(town);
  for (const building of alight) building.burntInYear = town.year;
  for (const building of alight) {
    tally.fires++;
    if (chance(town.random.fire, putOutChance)) continue;
    building.constructionState = 'damaged';
    tally.burntDown++;
    for (const next of neighboursOf(building)) {
      const canCatch = next.constructionState === 'functioning' && next.burntInYear !== town.year;
      if (!canCatch || !chance(town.random.fire, FIRE.spreadChance)) continue;
      next.burntInYear = town.year;
      alight.push(next);
    }
  }
  const lost = new Set(alight.filter(isRuin).map(({ id }) => id));
  for (const [{ homeId }, members] of familiesOf(town)) {
    if (lost.has(homeId)) for (const member of members) tell(town, member, 'Their home burnt down');
  }
  layOff(town);
  settleHouseholds(town);
}

export function fire(town: Town): void {
  const conditions = conditionsOf(town);
  const rate = fireIgnition(conditions).value;
  const alight = town.buildings.filter(
    (each) => chance(town.random.fire, rate) && each.constructionState === 'functioning',
  );
  burn(town, alight, FIRE.putOutChance * coverOf(conditions, 'fireStation'));
  town.thisYear.tally.ruins = countOf(town.buildings, isRuin);
}
