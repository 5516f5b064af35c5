import fc from 'fast-check';
import { expect, it } from 'vitest';
import { countryOf } from '#main/simulation/campaign/country';
import { boardOf } from '#main/simulation/campaign/realm/board';
import { landBoardsOf } from '#main/simulation/campaign/realm/boards/from-land';
import { scatteredBoard } from '#main/simulation/campaign/realm/boards/scattered';
import { checkCommand, runCommand } from '#main/simulation/game/commands';
import { campaignView } from '#main/simulation/game/views/campaign';
import { createCampaign } from '#main/simulation/game/world';
import { playOut } from '#main/simulation/supply/run';
import { decodeWorld, encodeWorld, hashOf } from '#main/storage/world-bytes';
import { findLot } from '#main/tools/bots/campaign/lots';
import { CLAIM_RANGES } from '#shared/campaign/acts';
import { freePlots } from '#shared/campaign/claims';
import { DISTRICT_KINDS } from '#shared/campaign/districts';
import { checkLot } from '#shared/campaign/lots';
import { GOODS } from '#shared/campaign/realm';
import { Terrain } from '#shared/content/terrain';
import { ALL_KINDS } from '#shared/content/town-buildings';
import { areaOfPlot, cellsOf, overlaps, PLOT_COUNT, plotsBeside, tileAt, tilesIn } from '#shared/grid';
import { STARTING_GROUNDS } from '#shared/grounds/starting-layout';
import { COMMON, TOWN_AREA, TOWN_PLOTS, valleyArea, valleyTerrain, WORLD_SIZES } from '#shared/grounds/valley';
import { sumOf } from '#shared/maths';
import { levelProblem } from '#shared/supply/board';
import { readOut } from '../support/read-out';
import { buildIn, expectSound, inAct } from '../support/realms';
import { must, script } from '../support/worlds';

it('40 boards drawn from the land are sound, and won by a plain relay and faster by their par, with roads or none', () => {
  const terrains = [1, 2, 3, 4].map((seed) => valleyTerrain('large', seed));
  for (let index = 0; index < 40; index++) {
    const [terrain, plot] = [terrains[index % 4], (index * 7) % PLOT_COUNT];
    const roads = tilesIn(areaOfPlot(plot)).filter((tile) => tile % 7 === 0 && terrain[tile] !== Terrain.rock);
    const [bare, paved] = [[], roads].map(landBoardsOf(index, terrain, plot));
    for (const board of [bare, paved]) {
      const turns = [board.relay, board.solution].map((pieces) => playOut(board, pieces).turn);
      expect([levelProblem(board), ...turns], `board ${index}`).toEqual([null, 15, board.par.turns]);
    }
    expect(bare.par.turns, `board ${index}`).toBeLessThan(13);
    expect(paved.par.turns, `board ${index}`).toBeLessThanOrEqual(bare.par.turns);
  }
});

it('1,000 scattered boards are all sound, all different, and all won by their own solutions with stock to spare', () => {
  const terrains = [1, 2, 3, 4].map((seed) => valleyTerrain('large', seed));
  const seen = new Set();
  for (let index = 0; index < 1000; index++) {
    const board = scatteredBoard(index, terrains[index % 4], (index * 7) % PLOT_COUNT);
    const { outcome, turn } = playOut(board, board.solution);
    expect([levelProblem(board), outcome, turn], `board ${index}`).toEqual([null, 'victory', board.par.turns]);
    expect(sumOf(Object.values(board.stock), Number)).toBeGreaterThan(board.solution.length);
    seen.add(JSON.stringify(board));
  }
  expect(seen.size).toBe(1000);
});

it('a scattered board has more walls where its plot is rougher', () => {
  const wallsOn = (kind) =>
    sumOf([1, 2, 3], (seed) => scatteredBoard(seed, new Uint8Array(260 * 260).fill(kind), 0).walls.length);
  expect(wallsOn(Terrain.rock)).toBeGreaterThan(3 * wallsOn(Terrain.meadow));
});

const oneOf = (items, index) => items[index % items.length];

/** Each is a function of the world, so that most of them name things that are there. */
const anyMove = fc.tuple(fc.nat(13), fc.nat(), fc.nat()).map(([type, a, b]) => (world) => {
  const { realm, town } = world.campaign;
  const settlement = oneOf(realm.coveredSettlements, a);
  const [settlementId, plots] = [settlement?.id ?? 1, settlement?.claimedTerritories ?? [0]];
  const kind = type === 4 ? 'lodge' : oneOf(ALL_KINDS, b);
  const build = () => {
    const lands = countryOf(world, world.campaign);
    const site = findLot(
      town,
      plots.slice(0, 1),
      kind,
      (each) => (each.x + each.z) % 3 === 0 && !checkLot(lands, each),
    );
    return { type: 'buildInTown', site: site ?? { kind, x: 0, z: 0, facing: 'west' } };
  };
  const moves = [
    () => ({ type: 'stakeOut', plot: b % PLOT_COUNT }),
    () => ({ type: 'claim', plot: oneOf(plots.flatMap(plotsBeside), b), settlementId }),
    () => ({
      type: 'claim',
      plot: oneOf([...STARTING_GROUNDS, ...realm.groundsClaims].flatMap(plotsBeside), b),
      settlementId: null,
    }),
    () => ({ type: 'claim', plot: b % PLOT_COUNT, settlementId }),
    build,
    build,
    build,
    () => ({ type: 'sendSettlers', settlementId }),
    () => ({ type: 'hireHaulers', settlementId, crews: b % 4 }),
    () => ({
      type: 'layOutRun',
      settlementId,
      pieces: settlement ? boardOf(countryOf(world, world.campaign), settlement).solution : [],
    }),
    () => ({ type: b % 2 ? 'runSupplies' : 'raiseBanner', settlementId }),
    () => ({ type: 'paintDistrict', at: areaOfPlot(oneOf(plots, b)), kind: oneOf([...DISTRICT_KINDS, null], b) }),
    () => ({ type: b % 3 ? 'repair' : 'demolishInTown', buildingId: town.buildings.at(-1 - (a % 4))?.id ?? 1 }),
    () => (b % 4 ? { type: 'sendSettlers', settlementId } : { type: 'abandon', settlementId }),
  ];
  return moves[type]();
});

/** Judged here without the game's own check. */
function isConnected(plots) {
  const reached = [plots[0]];
  const touches = (a, b) => Math.abs((a % 10) - (b % 10)) + Math.abs(Math.floor(a / 10) - Math.floor(b / 10)) === 1;
  for (const plot of reached) reached.push(...plots.filter((next) => touches(plot, next) && !reached.includes(next)));
  return reached.length === plots.length;
}

it(
  'under random commands, footprints stay connected and disjoint, materials are conserved, and a save changes nothing',
  { timeout: 120_000 },
  () => {
    const anyYears = fc.array(fc.array(anyMove, { minLength: 10, maxLength: 10 }), { minLength: 25, maxLength: 25 });
    const totals = { used: 0, claims: 0 };
    fc.assert(
      fc.property(fc.constantFrom(2, 3, 4, 4), anyYears, (act, years) => {
        const world = inAct(act);
        const { realm } = world.campaign;
        for (const moves of years) {
          for (const move of moves) runCommand(world, move(world));
          script(world, 'pass_years 1 450\nset_treasury 20000');
          const footprints = [
            TOWN_PLOTS,
            [...STARTING_GROUNDS, ...realm.groundsClaims],
            ...realm.coveredSettlements.map((each) => each.claimedTerritories),
          ];
          expect(footprints.every(isConnected)).toBe(true);
          expect(new Set(footprints.flat()).size).toBe(footprints.flat().length);
          for (const good of GOODS) {
            const { bought, made, used, sold } = realm.ledger;
            const stocks = realm.coveredSettlements.map(({ stock }) => stock[good]);
            expect(stocks.every((count) => Number.isInteger(count) && count >= 0)).toBe(true);
            expect(bought[good] + made[good] - used[good] - sold[good]).toBe(sumOf(stocks, Number));
          }
          expectSound(world);
        }
        expect(JSON.stringify(readOut(campaignView(world, world.campaign).report))).not.toMatch(/undefined|NaN/);
        const copy = decodeWorld(encodeWorld(world));
        expect(hashOf(script(copy, 'pass_years 2 450'))).toBe(hashOf(script(world, 'pass_years 2 450')));
        totals.used += realm.ledger.used.wood;
        totals.claims += sumOf(realm.coveredSettlements, ({ claimedTerritories }) => claimedTerritories.length - 1);
      }),
      { numRuns: 8 },
    );
    expect(Math.min(totals.used, totals.claims), 'the commands got somewhere').toBeGreaterThan(0);
  },
);

it.each(WORLD_SIZES)('every %s valley can be won as far as its terrain goes', { timeout: 120_000 }, (size) => {
  fc.assert(
    fc.property(fc.nat(2 ** 32 - 1), (seed) => {
      const { most } = CLAIM_RANGES[size];
      const world = script(
        createCampaign(seed, { size, minClaimedTerritories: most }),
        'set_act 3\nset_treasury 1000000',
      );
      const { realm } = world.campaign;
      const kindsIn = (area) => new Set([...cellsOf(area)].map(({ x, z }) => world.grounds.terrain[tileAt(x, z)]));
      expect([kindsIn(valleyArea(size)).size, [...kindsIn(COMMON)], [...kindsIn(TOWN_AREA)]]).toEqual([
        4,
        [Terrain.meadow],
        [Terrain.meadow],
      ]);

      realm.workDays = 1e6;
      const doSomewhere = (commandFor) => {
        const plots = freePlots(countryOf(world, world.campaign)).filter((plot) => !overlaps(areaOfPlot(plot), COMMON));
        must(
          world,
          plots
            .toReversed()
            .map(commandFor)
            .find((command) => !checkCommand(world, command)),
        );
      };
      // The wood and the crag are on either side of the plots west of the grounds.
      script(world, 'stake_out -13 13\nclaim_for -13 13 -13 39');
      const [first] = realm.coveredSettlements;
      script(world, 'town_build lodge -11 15\nsend_settlers -13 13');
      for (const kind of ['sawmill', 'quarry']) buildIn(world, first, kind);
      while (first.claimedTerritories.length < most) doSomewhere((plot) => ({ type: 'claim', plot, settlementId: 1 }));
      for (const kind of ['farm', 'kitchen', 'shop']) buildIn(world, first, kind);
      for (const index of [1, 2]) {
        doSomewhere((plot) => ({ type: 'stakeOut', plot }));
        buildIn(world, realm.coveredSettlements[index], 'lodge');
      }
      expect(realm.coveredSettlements.map(({ coreBuildingId }) => coreBuildingId > 0)).toEqual([true, true, true]);
    }),
    { numRuns: 6 },
  );
});
