/** The player's commands that touch the town alone. */

import { findById } from '#main/simulation/core/find-by-id';
import { checkAct, type Lands } from '#shared/campaign/lands';
import {
  checkBuilding,
  checkDemolition,
  checkRepair,
  isInOutpost,
  needsOf,
  priceOf,
  repairPrice,
  salvageOf,
  vacantHomes,
} from '#shared/campaign/lots';
import { BLUEPRINTS } from '#shared/content/town-buildings';
import { leastBy } from '#shared/maths';
import type { CommandOf, TownCommand } from '#shared/protocol/commands';
import type { GameEvent } from '#shared/protocol/events';
import { type Refusal, refuse } from '#shared/text/refusals';
import type { TownBuilding } from '#shared/town/town';
import { addBuilding } from './founding';
import { rehouse } from './households';
import { familiesOf } from './lookups';
import { collect, pay, spend } from './money';
import { labour } from './services/labour';
import type { Town } from './state';

export interface TownAction<Asked> {
  check(lands: Lands, command: Asked): Refusal | null;
  apply(town: Town, command: Asked): GameEvent[];
}

function onBuilding(
  check: (lands: Lands, building: TownBuilding) => Refusal | null,
  apply: (town: Town, building: TownBuilding) => GameEvent,
): TownAction<{ buildingId: number }> {
  return {
    check(lands, { buildingId }) {
      const building = findById(lands.town.buildings, buildingId);
      return building ? check(lands, building) : refuse('noSuchBuilding');
    },
    apply(town, { buildingId }) {
      const events = town.buildings.filter(({ id }) => id === buildingId).map((building) => apply(town, building));
      labour(town);
      return events;
    },
  };
}

function repair(town: Town, building: TownBuilding): GameEvent {
  spend(town, 'building', town.outside, repairPrice(building));
  const constructionState = isInOutpost(building) ? 'underConstruction' : 'functioning';
  Object.assign(building, { constructionState, needs: needsOf(building, true), burntInYear: null });
  return { type: 'townBuilt', building };
}

/** Whoever lives there gets the largest vacant home. */
export function demolish(town: Town, building: TownBuilding): GameEvent {
  const home = leastBy(vacantHomes(town), ({ kind }) => -BLUEPRINTS[kind].beds);
  for (const [household, members] of familiesOf(town)) {
    if (home && household.homeId === building.id) rehouse(town, household, members, home);
  }
  for (const resident of town.residents) if (resident.schoolId === building.id) resident.schoolId = 0;
  collect(town, 'building', town.outside, salvageOf(town, building));
  pay(building, town.outside, building.coins);
  town.buildings = town.buildings.filter((each) => each !== building);
  return { type: 'townDemolished', building };
}

const policy = <Asked>(set: (town: Town, command: Asked) => unknown): TownAction<Asked> => ({
  check: () => null,
  apply(town, command) {
    set(town, command);
    return [];
  },
});

export const TOWN_ACTIONS: { [Type in TownCommand['type']]: TownAction<CommandOf<Type>> } = {
  buildInTown: {
    check: (lands, { site }) => checkBuilding(lands, site),
    apply(town, { site }) {
      spend(town, 'building', town.outside, priceOf(site));
      const building = addBuilding(town, site);
      if (isInOutpost(site)) Object.assign(building, { constructionState: 'planned', needs: needsOf(site) });
      labour(town);
      return [{ type: 'townBuilt', building }];
    },
  },
  repair: onBuilding((_, building) => checkRepair(building), repair),
  demolishInTown: onBuilding(checkDemolition, demolish),
  setTax: policy((town, { percent }) => (town.taxPercent = percent)),
  setBasicIncome: policy((town, { coins }) => (town.basicIncome = coins)),
  setPriority: {
    check: (lands) => checkAct(lands, 3),
    apply(town, { pursuit, priority }) {
      town.priorities[pursuit] = priority;
      labour(town);
      return [];
    },
  },
};
