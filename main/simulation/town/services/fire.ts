import { chance } from '#main/simulation/core/random';
import { lotOf } from '#shared/content/town-buildings';
import { grown, overlaps, tileAt } from '#shared/grid';
import { countOf, groupBy } from '#shared/maths';
import { message } from '#shared/text/message';
import { isRuin, type TownBuilding } from '#shared/town/town';
import { conditionsOf } from '../conditions';
import { settleHouseholds } from '../households';
import { familiesOf, tell } from '../lookups';
import { coverOf, fireIgnition } from '../rates';
import type { Town } from '../state';
import { layOff } from './labour';

const FIRE = {
  /** The chance that a fire is put out, when there are enough firefighters for the whole town. */
  putOutChance: 0.8,
  /** The chance that a building which burns down sets light to each one that touches it. A gap of one tile is safe. */
  spreadChance: 0.5,
} as const;

/** The side of a square of the grid that `neighbourFinder` uses. It must be wider than any lot. */
const SQUARE_TILES = 8;

/** Sorts the buildings into a coarse grid, so that finding those that touch one means searching only nine squares. */
function neighbourFinder({ buildings }: Town): (building: TownBuilding) => TownBuilding[] {
  const squareOf = (x: number, z: number): number => tileAt(Math.floor(x / SQUARE_TILES), Math.floor(z / SQUARE_TILES));
  const squares = groupBy(buildings, ({ x, z }) => squareOf(x, z));
  const steps = [-SQUARE_TILES, 0, SQUARE_TILES];
  return (building) =>
    steps
      .flatMap((dz) => steps.flatMap((dx) => squares.get(squareOf(building.x + dx, building.z + dz)) ?? []))
      .filter((other) => overlaps(lotOf(other), grown(lotOf(building), 1)));
}

/**
 * Each building in `alight` is put out, or burns down. Neighbours that catch fire join the list, and take their turn.
 */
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
  const families = familiesOf(town);
  for (const [{ homeId }, members] of families) {
    if (lost.has(homeId)) for (const member of members) tell(town, member, message('story.homeBurnt'));
  }
  layOff(town);
  settleHouseholds(town, families);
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
