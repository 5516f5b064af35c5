/** What the outposts make for the festival, and who builds them. */

import { describe, expect, it } from 'vitest';
import { campaignView } from '#main/simulation/game/views/campaign';
import { createCampaign } from '#main/simulation/game/world';
import { findLot } from '#main/tools/bots/campaign/lots';
import { freePlots } from '#shared/campaign/claims';
import { checkLot, isStreet } from '#shared/campaign/lots';
import { checkLie, prospectsOf } from '#shared/campaign/prospects';
import { coreBuildingOf } from '#shared/campaign/realm';
import { RECIPE_IDS, RECIPES, SPANS_PER_ORDER } from '#shared/content/recipes';
import { Terrain } from '#shared/content/terrain';
import { lotOf } from '#shared/content/town-buildings';
import { areaOfPlot, cellsOf, tileAt } from '#shared/grid';
import { readOut } from '../support/read-out';
import { buildIn, expectSound, finish, inAct, plotOf, quietYears, settle } from '../support/realms';
import { lastYear } from '../support/towns';
import { refusalOf, script } from '../support/worlds';

const ordersOf = (world) => readOut(campaignView(world, world.campaign).orders);

/** An outpost by the wood and the crag, with its lodge and these buildings finished. */
function withOutpost(...kinds) {
  const world = inAct(3);
  const settlement = settle(world);
  const buildings = kinds.map((kind) => buildIn(world, settlement, kind));
  finish(world, coreBuildingOf(world.campaign.town, settlement), ...buildings);
  return world;
}

describe('kit', () => {
  it('is never drafted in a campaign, however large the crowd', () => {
    const { kit } = script(inAct(1), 'set_max_attendees 5000\npass_years 2 450').festival;
    expect([kit.cards, kit.offer]).toEqual([[], []]);
  });

  it('has something new in each act, which is locked until then', () => {
    for (const act of [1, 2, 3, 4]) {
      const recipe = RECIPE_IDS.find((id) => RECIPES[id].act === act);
      const orderIn = (world) => refusalOf(world, { type: 'orderKit', recipe });
      expect(orderIn(inAct(act))).toBeUndefined();
      if (act > 1) expect(orderIn(inAct(act - 1))).toBe('locked');
    }
  });

  it('is made in the order asked, in the years that were forecast', () => {
    const world = script(inAct(1), 'order_kit crafts\norder_kit masts\norder_kit signposts\nhurry_order signposts');
    expect(ordersOf(world).map(({ id, years }) => [id, years])).toEqual([
      ['signposts', 1],
      ['crafts', 2],
      ['masts', 2],
    ]);
    expect(script(world, 'pass_years 1 450').festival.kit.cards).toEqual(['signposts']);
    expect(script(world, 'pass_years 1 450').festival.kit.cards).toEqual(['signposts', 'crafts', 'masts']);
  });

  it('is paid for when it is ordered, and refunded if it is cancelled', () => {
    const world = script(
      inAct(1),
      'order_kit crafts\nassert_treasury eq 99780\norder_kit crafts\nassert_refused "already"',
    );
    script(world, 'cancel_order crafts\nassert_treasury eq 100000');
    expect(refusalOf(world, { type: 'cancelOrder', recipe: 'crafts' })).toBe('notOrdered');
  });

  it('waits for a workshop, and lets what is behind it go first', () => {
    const world = script(withOutpost('sawmill', 'quarry'), 'order_kit mainStage\norder_kit signposts');
    expect(ordersOf(world)[0]).toMatchObject({ years: null, lacks: expect.stringMatching(/workshop/i) });
    expect(quietYears(world, 1).campaign.realm.kitMade).toEqual(['signposts']);
  });

  it('turns the realm’s wood and stone into a main stage and bridge spans', () => {
    const world = script(
      withOutpost('workshop', 'sawmill', 'quarry'),
      'set_priority workshops high\norder_kit mainStage\norder_kit spans',
    );
    const { realm } = quietYears(world, 3).campaign;
    expect([world.festival.kit.cards, realm.spans]).toEqual([['mainStage'], SPANS_PER_ORDER]);
    expect(realm.ledger.used).toMatchObject({ wood: 44 + 18, stone: 20 + 12 });
    expectSound(world);
  });
});

it('hired builders finish sites sooner, and are paid only for the days that they work', () => {
  function yearWith(gangs, kinds) {
    const world = withOutpost();
    const sites = kinds.map((kind) => buildIn(world, world.campaign.realm.coveredSettlements[0], kind));
    for (const { needs } of sites) Object.assign(needs, { wood: 0, stone: 0, days: 200 });
    world.campaign.realm.workDays = 100;
    quietYears(script(world, `hire_builders ${gangs}`), 1);
    expectSound(world);
    return [sites.map(({ needs }) => needs.days), lastYear(world.campaign.town).budget.hiredBuilders];
  }
  expect(yearWith(0, ['shop', 'inn'])).toEqual([[100, 200], 0]);
  expect(yearWith(1, ['shop', 'inn'])).toEqual([[0, 100], -400]);
  expect(yearWith(3, ['shop', 'inn'])).toEqual([[0, 0], -800]);
  expect(yearWith(3, [])).toEqual([[], 0]);
});

it.each([1, 2, 3])('in valley %i, a plot that is good for something has a lot for it', (seed) => {
  const { campaign, grounds } = createCampaign(seed);
  const lands = { ...campaign, terrain: grounds.terrain };
  const KINDS = { timber: 'sawmill', stone: 'quarry', campsite: 'campground', station: 'halt', wayIn: 'coachYard' };
  const isOpen = (cell) => !isStreet(cell) && lands.terrain[tileAt(cell.x, cell.z)] === Terrain.meadow;
  const fits = (site) => [...cellsOf(lotOf(site))].every(isOpen) && !checkLie(lands, site);
  const promised = freePlots(lands).flatMap((plot) => prospectsOf(lands, plot).map((each) => [plot, KINDS[each]]));
  const broken = promised.filter(
    ([plot, kind]) => kind && ![...cellsOf(areaOfPlot(plot))].some((cell) => fits({ kind, ...cell, facing: 'west' })),
  );
  expect(promised.map(([, kind]) => kind)).toEqual(expect.arrayContaining(['sawmill', 'quarry', 'coachYard']));
  expect(broken).toEqual([]);
});

it('where an outpost stands decides what it can build', () => {
  const world = inAct(3);
  const lands = { ...world.campaign, terrain: world.grounds.terrain };
  expect(prospectsOf(lands, plotOf(-13, 13))).toEqual(expect.arrayContaining(['timber', 'stone', 'campsite']));
  expect(prospectsOf(lands, plotOf(91, 39))).toContain('wayIn');
  expect(prospectsOf(lands, plotOf(-13, 13))).not.toContain('station');

  const settlement = settle(world);
  const stopsOf = () => campaignView(world, world.campaign).stops.map(({ kind, lanes }) => [kind, lanes.length > 0]);
  const lot = findLot(
    world.campaign.town,
    settlement.claimedTerritories,
    'campground',
    (each) => !checkLot(lands, each),
  );
  expect(refusalOf(world, { type: 'buildInTown', site: { ...lot, kind: 'halt' } })).toBe('noRailway');
  const site = buildIn(world, settlement, 'campground');
  expect(stopsOf()).toHaveLength(2);
  expect(refusalOf(world, { type: 'buildInTown', site: { ...lot, z: lot.z + 1 } })).toBe('oneStop');
  finish(world, site);
  expect(stopsOf().at(-1)).toEqual(['campground', true]);
});
