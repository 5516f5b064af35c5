/** Ways of getting something for nothing, and of losing something to an undo. */

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkCommand, runCommand } from '#main/simulation/game/commands';
import { savedWorldOf } from '#main/simulation/game/saving/saved-world';
import { createCampaign, createWorld } from '#main/simulation/game/world';
import { encodeDocument } from '#main/storage/document';
import { decodeWorld, encodeWorld } from '#main/storage/world-bytes';
import { BLUEPRINTS, TRADES } from '#shared/content/town-buildings';
import { sumOf } from '#shared/maths';
import { at } from '../support/cells';
import { anyBuildCommand, demolish, must, place, quietWorld, script } from '../support/worlds';

const PEN = 'draw_fence_line 40 40 50 40\ndraw_fence_line 40 41 40 50';
const AS_BEFORE = { type: 'runAsBefore' };
const smallCampaign = (lines) => script(createCampaign(1, { size: 'small' }), lines);

describe('people who are kept in', () => {
  const recordAfter = (lines) => quietWorld(`${lines}\nspawn_agents 10 10 15 stage`).festival.maxAttendeesEver;

  it('count towards no record behind a fence, nor once it is opened', () => {
    const penned = `${PEN}\nspawn_agents 45 45 20 exit\nwait 20`;
    expect([recordAfter(penned), recordAfter(`${penned}\nundo\nwait 40`)]).toEqual([20, 20]);
  });

  it('count towards none on the next day', () => {
    expect(recordAfter('set_time 9 59\nspawn_agents 45 45 20 stage\nwait 20')).toBe(20);
  });

  it('count towards none in a maze', () => {
    const maze = 'draw_fence_line 3 1 3 49\ndraw_fence_line 5 2 5 50\ndraw_fence_line 7 1 7 49';
    const world = quietWorld(`${maze}\nwait 30\nspawn_agents 8 26 20 exit\nwait 1200\nspawn_agents 20 10 15 stage`);
    expect([world.crowd.people.count, world.festival.maxAttendeesEver]).toEqual([35, 20]);
  });

  it('do not include those who are simply on their way out', () => {
    expect(recordAfter('spawn_agents 45 45 20 exit\nwait 600')).toBe(35);
  });
});

describe('a town building that is demolished before dawn', () => {
  const costOf = (kind, between) => {
    const lines = `set_ticket_cap 30\nset_treasury 9000\ntown_build ${kind} 3 -8\n${between}\ntown_demolish 3 -8`;
    return 9000 - smallCampaign(lines).campaign.town.treasury.coins;
  };

  it('costs nothing if it was never used', () => {
    expect([costOf('hospital', 'wait 0'), costOf('house', 'wait 700')]).toEqual([0, 0]);
  });

  it.each(['hospital', 'police'])('pays for each hour that the %s has served', (kind) => {
    const { price, upkeep, jobs } = BLUEPRINTS[kind];
    const hour = (0.75 * price + upkeep + sumOf(jobs, (trade) => TRADES[trade].wage)) / 14;
    expect(Math.abs(costOf(kind, 'wait 1000') - 2 * hour)).toBeLessThan(2);
  });

  it('still owes its wages if it is an old one', () => {
    const world = smallCampaign(
      'set_treasury 9000\ntown_build hospital 3 -8\npass_years 1 100\nwait 300\ntown_demolish 3 -8',
    );
    expect(world.campaign.town.thisYear.budget.civicWages).toBeLessThan(0);
  });

  it('is not given back in full after it has ended the first act', () => {
    const world = smallCampaign('pass_years 3 100\nset_max_attendees 1500\nset_treasury 9000\ntown_build school 3 -8');
    script(world, 'assert_act eq 2\ntown_demolish 3 -8\nassert_treasury lt 8700');
  });
});

describe('running a festival as before', () => {
  const setUp = 'set_treasury 9000\ntown_build police 3 -8\nset_max_attendees 100\nset_ticket_cap 60';
  const evening = encodeWorld(smallCampaign(`${setUp}\nwait 1500\nset_spawn_enabled 0\nset_time 23 0\nwait 1`));
  const refusalAfter = (lines) =>
    checkCommand(script(decodeWorld(evening), `${lines}\nwait 10\nclear_agents\nset_time 6 0\nwait 1`), AS_BEFORE)
      ?.code;

  it.each([
    ['wait 0', undefined],
    ['place_building food 5 5', undefined],
    ['demolish_at 20 20\nwait 10\nundo', undefined],
    ['demolish_at 20 20', 'layoutChanged'],
    ['demolish_at 20 20\nwait 10\nplace_building food 5 5', 'layoutChanged'],
    ['draw_fence_line 5 5 5 20', 'layoutChanged'],
    ['set_time 4 0\nplace_building food 5 5', 'layoutChanged'],
    ['set_ticket_cap 5000', 'capRisen'],
    ['town_demolish 3 -8', 'fewerTeams'],
    ['lay_road -20 24 -20 24', undefined],
    ['remove_road -20 25 -20 25', 'waysChanged'],
  ])('after %j, late at night, is refused with %s', (lines, code) => {
    expect(refusalAfter(lines)).toBe(code);
  });
});

it('leaves the same game after any build command and an undo', () => {
  // Ids are never used twice, and routes are solved again. People who were built on stay where they stepped to.
  const gameOf = (world) => {
    const { nextBuildingId: _id, history: _history, routes: _routes, outside, ...game } = savedWorldOf(world);
    return encodeDocument({ ...game, outside: outside.crowd, festival: { ...game.festival, nextSetId: 0 } });
  };
  const anyEdit = fc.oneof(
    anyBuildCommand,
    fc.constantFrom(demolish(30, 25), place('stage', 42, 6), demolish(1, 1, at(50, 50))),
  );
  fc.assert(
    fc.property(
      fc.constantFrom(createWorld, createCampaign),
      fc.array(anyEdit, { minLength: 6 }),
      (create, commands) => {
        const world = script(create(1), 'set_spawn_enabled 0\nset_max_attendees 1400\nset_time 20 40');
        for (const command of commands) {
          const before = gameOf(world);
          if (runCommand(world, command)) continue;
          must(world, { type: 'undo' });
          expect(Buffer.compare(gameOf(world), before), JSON.stringify(command)).toBe(0);
          must(world, { type: 'redo' });
        }
      },
    ),
    { numRuns: 10 },
  );
});

it('interrupts once for each place, and again only when it gets worse', () => {
  const world = quietWorld('draw_fence_line 4 4 6 4\ndraw_fence_line 4 6 6 6\nset_tile 4 5 fence\nset_tile 6 5 fence');
  const alertsOf = (people) => {
    script(world, `spawn_agents 5 5 ${people} exit\nwait 150\nclear_agents\nwait 500`);
    return world.events
      .splice(0)
      .flatMap(({ type, level, isNews }) => (type === 'alertRaised' ? [[level, isNews]] : []));
  };
  expect(alertsOf(29)).toEqual([['building', true]]);
  expect(alertsOf(29), 'soon after').toEqual([]);
  expect(alertsOf(29), 'hours later').toEqual([['building', false]]);
  expect(alertsOf(31)).toEqual([['dangerous', true]]);
});
