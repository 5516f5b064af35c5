import fc from 'fast-check';
import { expect } from 'vitest';
import { COMMAND_RULES } from '#main/simulation/game/commands';
import { createCampaign } from '#main/simulation/game/world';
import { passYear } from '#main/simulation/town/year';
import { findLot } from '#main/tools/bots/campaign/lots';
import { checkLot } from '#shared/campaign/lots';
import { blankRealm } from '#shared/campaign/realm';
import { TOWN_KINDS } from '#shared/content/town-buildings';
import { FACINGS, TILE_COUNT } from '#shared/grid';
import { TOWN_AREA, TOWN_PLOTS } from '#shared/grounds/valley';
import { festivalOf, grant } from './large-town';

const MEADOW = new Uint8Array(TILE_COUNT);
const landsOf = (town) => ({ town, terrain: MEADOW, realm: blankRealm(), actState: { currentAct: 1 } });

/** One world that every test's town is put into in turn, since a world is slow to make. */
let surroundings;

/** A player's command on a town that has no world of its own. Returns the refusal's code, if there is one. */
export function command(town, asked) {
  const world = (surroundings ??= createCampaign(1));
  Object.assign(world.campaign, { town, realm: blankRealm() });
  world.events.length = 0;
  const refusal = COMMAND_RULES[asked.type].check(world, asked);
  if (!refusal) COMMAND_RULES[asked.type].apply(world, asked);
  return refusal?.code;
}

export const lotFor = (town, kind) => findLot(town, TOWN_PLOTS, kind, (site) => !checkLot(landsOf(town), site));

/** With whatever money that takes. */
export function build(town, ...kinds) {
  for (const kind of kinds) {
    const before = town.treasury.coins;
    grant(town, 1e6);
    expect(command(town, { type: 'buildInTown', site: lotFor(town, kind) }), kind).toBeUndefined();
    grant(town, before - town.treasury.coins);
  }
  return town;
}

export function years(town, count, festival = festivalOf(450)) {
  for (let year = 0; year < count; year++) passYear(town, festival);
  return town;
}

export const totalOf = (town, tally) => town.pastYears.reduce((sum, year) => sum + year.tally[tally], 0);
export const lastYear = (town) => town.pastYears.at(-1);

/** Each is a function of the town, so that it can name a building that is there. */
export const anyTownCommand = fc.oneof(
  {
    weight: 4,
    arbitrary: fc
      .record({
        kind: fc.constantFrom(...TOWN_KINDS),
        x: fc.integer({ min: TOWN_AREA.x - 2, max: TOWN_AREA.x + TOWN_AREA.width }),
        z: fc.integer({ min: TOWN_AREA.z - 2, max: TOWN_AREA.z + TOWN_AREA.depth }),
        facing: fc.constantFrom(...FACINGS),
      })
      .map((site) => () => ({ type: 'buildInTown', site })),
  },
  fc.constantFrom(...TOWN_KINDS).map((kind) => (town) => ({
    type: 'buildInTown',
    site: lotFor(town, kind) ?? { kind, x: 0, z: 0, facing: 'west' },
  })),
  fc.tuple(fc.constantFrom('repair', 'repair', 'repair', 'demolishInTown'), fc.nat()).map(([type, index]) => (town) => {
    const ruins = town.buildings.filter(({ constructionState }) => constructionState === 'damaged');
    const among = type === 'repair' && ruins.length > 0 ? ruins : town.buildings;
    return { type, buildingId: among[index % (among.length + 1)]?.id ?? 1e6 };
  }),
  fc.nat(60).map((percent) => () => ({ type: 'setTax', percent })),
  fc.nat(40).map((coins) => () => ({ type: 'setBasicIncome', coins })),
);
