import { expect } from 'vitest';
import { countryOf } from '#main/simulation/campaign/country';
import { boardOf } from '#main/simulation/campaign/realm/board';
import { realmProblem } from '#main/simulation/campaign/realm/problems';
import { fraction } from '#main/simulation/core/random';
import { checkCommand } from '#main/simulation/game/commands';
import { createCampaign } from '#main/simulation/game/world';
import { townProblem } from '#main/simulation/town/problems';
import { findLot } from '#main/tools/bots/campaign/lots';
import { plotAt } from '#shared/grid';
import { at } from './cells';
import { must, script } from './worlds';

export const plotOf = (x, z) => plotAt(at(x, z).x, at(x, z).z);

/** Seed 1's small valley, with money to spare. West of the grounds, (-13, 13) has both forest and rock. */
export const inAct = (act, setUp = {}) =>
  script(createCampaign(1, { size: 'small', ...setUp }), `set_spawn_enabled 0\nset_act ${act}\nset_treasury 100000`);

export function buildIn(world, settlement, kind) {
  const isAllowed = (site) => !checkCommand(world, { type: 'buildInTown', site });
  must(world, {
    type: 'buildInTown',
    site: findLot(world.campaign.town, settlement.claimedTerritories, kind, isAllowed),
  });
  return world.campaign.town.buildings.at(-1);
}

export const boardIn = (world, settlement = world.campaign.realm.coveredSettlements[0]) =>
  boardOf(countryOf(world, world.campaign), settlement);

/** Founded and supplied, with its lodge still to be built. */
export function settle(world, x = -13, z = 13) {
  script(world, `stake_out ${x} ${z}`);
  const settlement = world.campaign.realm.coveredSettlements.at(-1);
  buildIn(world, settlement, 'lodge');
  script(world, `send_settlers ${x} ${z}\nwin_supply_run ${x} ${z}`);
  return settlement;
}

/** A state of a random stream from which the next 30 draws are all over 0.2. */
const FIREPROOF = Array.from({ length: 20_000 }, (_, state) => state).find((state) => {
  const random = { state };
  return Array.from({ length: 30 }).every(() => fraction(random) > 0.2);
});

/** Years in which nothing burns, so that a fire does not decide a test. */
export function quietYears(world, count, attendance = 450) {
  for (let year = 0; year < count; year++) {
    world.campaign.town.random.fire.state = FIREPROOF;
    script(world, `pass_years 1 ${attendance}`);
  }
  expect(world.campaign.town.buildings.filter(({ burntInYear }) => burntInYear !== null)).toEqual([]);
  return world;
}

/** Built at a stroke, for tests of what a building does. */
export function finish(world, ...buildings) {
  for (const building of buildings) {
    Object.assign(building, { constructionState: 'functioning', needs: { wood: 0, stone: 0, days: 0 } });
  }
  script(world, 'set_priority chains normal');
  return buildings[0];
}

export function expectSound({ campaign, grounds }) {
  expect(townProblem(campaign.town) ?? realmProblem(campaign, grounds.owners)).toBeNull();
}
