import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sellTickets } from '#main/simulation/festival/lineup/tickets';
import { runCommand } from '#main/simulation/game/commands';
import { hudOf } from '#main/simulation/game/views/hud';
import { createCampaign, createWorld } from '#main/simulation/game/world';
import { dayOfBill } from '#shared/festival/timetable';
import { sumOf } from '#shared/maths';
import { demolish, must, place, quietWorld, run, script } from '../support/worlds';

const STAGE = place('stage', 42, 6);
const lineupOf = (world) => structuredClone(world.festival.sets);
const headlinerOf = (world) => world.festival.sets.find(({ role }) => role === 'headliner');

describe('the two headliners on offer', () => {
  it.each([
    ['Endless', createWorld, []],
    ['a campaign', createCampaign, []],
    ['a campaign under a cap', createCampaign, [{ type: 'setTicketCap', tickets: 150 }]],
  ])('show the crowd that each would bring, whichever is picked, in %s', (_, create, commands) => {
    const world = create(3);
    must(world, ...commands);
    const draws = () => hudOf(world).headliner.offers.map(({ draw }) => draw);
    const shown = draws();
    for (const offer of [1, 0]) {
      must(world, { type: 'chooseHeadliner', offer });
      expect([draws(), headlinerOf(world).crowd]).toEqual([shown, shown[offer]]);
    }
  });
});

/** A world part-way through a day, with room for more stages and some fans already in. */
function underWay(world, hour) {
  script(world, `set_max_attendees 400\nset_time ${hour} 5\nwait 40`);
  return world;
}

const anyWorld = fc.tuple(fc.nat(), fc.boolean(), fc.constantFrom(10, 15, 20)).map(
  ([seed, isCampaign, hour]) =>
    () =>
      underWay((isCampaign ? createCampaign : createWorld)(seed), hour),
);
const anyStageCommand = fc.constantFrom(STAGE, place('stage', 42, 42), demolish(42, 6), demolish(30, 25));

describe('the line-up', () => {
  it('is not touched by building anything but a stage', () => {
    const world = underWay(createCampaign(1), 15);
    const before = lineupOf(world);
    must(world, place('food', 3, 5), demolish(3, 5), { type: 'undo' });
    expect(lineupOf(world)).toEqual(before);
  });

  it('comes back whole when building or demolishing a stage is undone', () => {
    fc.assert(
      fc.property(anyWorld, fc.array(anyStageCommand, { maxLength: 3 }), anyStageCommand, (create, earlier, last) => {
        const world = create();
        for (const command of earlier) runCommand(world, command);
        run(world, 25);
        // Fans who have come in the meantime keep their tickets, which can move one between sets with no edit at all.
        sellTickets(world);
        const before = lineupOf(world);
        fc.pre(!runCommand(world, last));
        must(world, { type: 'undo' });
        expect(lineupOf(world)).toEqual(before);
      }),
      { numRuns: 25 },
    );
  });

  it('books the same artists however often a stage is built again', () => {
    const world = quietWorld('set_max_attendees 100');
    const artists = () => world.festival.sets.map(({ artist }) => artist);
    must(world, STAGE);
    const first = artists();
    must(world, { type: 'undo' }, STAGE);
    expect(artists()).toEqual(first);
  });

  it('gives the headliner their stage back, and not the spare one', () => {
    const world = quietWorld('set_max_attendees 100');
    const { stageId } = headlinerOf(world);
    must(world, STAGE, demolish(30, 25));
    expect(headlinerOf(world).stageId).not.toBe(stageId);
    must(world, { type: 'undo' });
    expect(headlinerOf(world).stageId).toBe(stageId);
  });

  it('resumes a set whose stage comes back after it should have begun', () => {
    const world = quietWorld('set_time 20 40\ndemolish_at 30 25\nwait 250\nundo\nwait 300');
    expect(hudOf(world).stages).toMatchObject([{ state: 'performing' }]);
  });
});

describe('tickets', () => {
  it('are split between stages, not added to', () => {
    const world = quietWorld('set_max_attendees 200');
    const today = () => world.festival.sets.filter(({ bill }) => bill < 5);
    const alone = today().map(({ crowd }) => crowd);
    must(world, STAGE, place('stage', 42, 42));
    expect(today().filter(({ bill }) => bill === 0)).toHaveLength(3);
    expect(Math.abs(sumOf(today(), ({ crowd }) => crowd) - sumOf(alone, (crowd) => crowd))).toBeLessThan(5);
  });

  it('fit under any cap, except that fans who have come keep theirs', () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(600), (seed, tickets) => {
        const world = script(createCampaign(seed), 'wait 400');
        must(world, { type: 'setTicketCap', tickets });
        const today = world.festival.sets.filter(({ bill }) => dayOfBill(bill) === 1);
        expect(today.every(({ crowd, arrived }) => crowd >= arrived)).toBe(true);
        expect(sumOf(today, ({ crowd }) => crowd)).toBeLessThanOrEqual(
          Math.max(tickets, world.festival.today.ticketHolders),
        );
      }),
      { numRuns: 10 },
    );
  });
});
