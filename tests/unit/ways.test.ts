/** The roads by which a campaign's crowd comes, and the tickets that they allow. */

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { licenceOf } from '#main/simulation/campaign/terms';
import { surveyOf } from '#main/simulation/campaign/ways/survey';
import { campaignView } from '#main/simulation/game/views/campaign';
import { createCampaign } from '#main/simulation/game/world';
import { staffOf } from '#main/simulation/town/lookups';
import { decodeWorld, encodeWorld } from '#main/storage/world-bytes';
import { Lanes } from '#shared/campaign/lanes';
import { WAYS } from '#shared/campaign/ways';
import { cellOf, neighboursOf, tileAt } from '#shared/grid';
import { at } from '../support/cells';
import { readOut } from '../support/read-out';
import { buildIn, finish, inAct, settle } from '../support/realms';
import { refusalOf, script } from '../support/worlds';

const stopsOf = (world) => surveyOf(world.campaign, world.grounds).stops;
const lanesOf = (world) => stopsOf(world).map(({ lanes }) => lanes.length);

describe('lanes', () => {
  const [WIDTH, DEPTH] = [5, 3];
  const tiles = Array.from({ length: WIDTH * DEPTH }, (_, index) =>
    tileAt(1 + (index % WIDTH), 1 + Math.floor(index / WIDTH)),
  );
  const [isStart, isGoal] = [1, WIDTH].map((x) => (tile) => cellOf(tile).x === x);

  /** The fewest tiles that would have to be closed to part the starts from the goals, found by trying every set. */
  function narrowestCut(open, most = DEPTH) {
    if (![...reachedFrom(open)].some(isGoal)) return 0;
    if (most === 1) return 1;
    const withoutOne = open.map((tile) => open.filter((each) => each !== tile));
    return 1 + Math.min(...withoutOne.map((left) => narrowestCut(left, most - 1)));
  }

  function reachedFrom(open) {
    const reached = new Set(open.filter(isStart));
    for (const tile of reached) for (const next of neighboursOf(tile)) if (open.includes(next)) reached.add(next);
    return reached;
  }

  it('are as many as the narrowest place is wide, and share no tile', () => {
    fc.assert(
      fc.property(fc.subarray(tiles, { maxLength: 4 }), (closed) => {
        const open = tiles.filter((tile) => !closed.includes(tile));
        const lanes = new Lanes((tile) => open.includes(tile), isGoal);
        while (lanes.add(open.filter(isStart)));
        const found = lanes.from(open.filter(isStart));
        expect(found).toHaveLength(narrowestCut(open));
        expect(new Set(found.flat()).size).toBe(found.flat().length);
        for (const lane of found) expect(lane.at(-1)).toSatisfy(isGoal);
      }),
    );
  });
});

describe('a road', () => {
  it('adds a lane only once it is wider all the way, and the tickets follow', () => {
    const world = script(inAct(1), 'town_build police 3 -8\nset_ticket_cap 20000');
    expect([lanesOf(world), world.terms.ticketCap]).toEqual([[3, 2], 5 * WAYS.ticketsPerLane]);
    expect(lanesOf(script(world, 'lay_road -52 28 -20 28'))).toEqual([3, 2]);
    expect(cellOf(stopsOf(world)[0].pinch).x, 'the pinch is where the widening ends').toBeGreaterThanOrEqual(
      at(-20, 0).x,
    );
    expect(lanesOf(script(world, 'lay_road -19 28 -1 28'))).toEqual([4, 2]);
    expect(decodeWorld(encodeWorld(world)).terms.ticketCap).toBe(6 * WAYS.ticketsPerLane);
  });

  it('gives back its price when it is taken up', () => {
    const world = inAct(1);
    const coinsAfter = (line) => script(world, line).campaign.town.treasury.coins - 100_000;
    expect([coinsAfter('lay_road 60 30 69 31'), coinsAfter('remove_road 60 30 69 31')]).toEqual([-60, 0]);
  });

  it('is refused on the grounds, without the coins, and over the river without spans', () => {
    const world = inAct(1);
    const lay = (from, to) => refusalOf(world, { type: 'layRoad', from: at(...from), to: at(...to) });
    expect([lay([5, 5], [9, 9]), lay([14, -52], [14, -5])]).toEqual(['noRoomForRoad', 'noSpans']);
    world.campaign.realm.spans = 16;
    expect([lay([14, -52], [14, -5]), lanesOf(world)]).toEqual([undefined, [3, 3]]);
    expect(world.campaign.realm.spans).toBeLessThan(16);
    script(world, 'set_treasury 2');
    expect(lay([60, 30], [61, 30])).toBe('noMoney');
  });

  it('that is cut leaves only the other stop', () => {
    expect(lanesOf(script(inAct(1), 'remove_road -30 20 -30 30'))).toEqual([0, 2]);
  });
});

it('the licence grows with each doctor and officer, and shrinks for a year after a death', () => {
  const world = script(createCampaign(1), 'set_treasury 9000');
  const licenceAfter = (lines) => licenceOf(script(world, lines).campaign).value;
  expect([licenceAfter('wait 0'), licenceAfter('town_build police 3 -8')]).toEqual([1000, 4000]);
  world.festival.today.deaths = 1;
  const shrunk = licenceOf(script(world, 'set_time 4 0\nskip_to_morning').campaign);
  expect(shrunk.working.at(-1)).toMatchObject({ phase: 'multiplier', amount: 0.75 });
});

it.each([
  ['set_ticket_cap 200', /cap/],
  ['set_ticket_cap 20000', /inspector/],
  ['set_ticket_cap 20000\ntown_build police 3 -8', /ways/],
])('after %j, the report names what turns fans away', (lines, why) => {
  const world = script(inAct(1), `set_max_attendees 6000\npass_years 2 100\n${lines}`);
  const limit = readOut(campaignView(world, world.campaign).report).find(({ topic }) => topic === 'limit');
  expect(limit.why).toMatch(why);
});

it('only its own settlers work in an outpost that has no road, and anyone once it has one', () => {
  const world = inAct(3);
  const settlement = settle(world, 91, 39);
  const sites = ['shop', 'inn', 'shop'].map((kind) => buildIn(world, settlement, kind));
  finish(world, ...sites);
  const workers = () => sites.flatMap((site) => staffOf(world.campaign.town).get(site) ?? []);
  expect(settlement.isCutOff).toBe(true);
  const [before, homes] = [workers().length, new Set(workers().map(({ worker }) => worker.householdId))];
  expect(homes.size).toBe(1);
  script(world, 'lay_road 52 38 80 39');
  expect(settlement.isCutOff).toBe(false);
  expect(workers().length).toBeGreaterThan(before);
});
