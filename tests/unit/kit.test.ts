import { describe, expect, it } from 'vitest';
import { judgeChallenges, offerChallenges } from '#main/simulation/festival/kit/challenges';
import { rewardRecord } from '#main/simulation/festival/kit/deck';
import { blankDay } from '#main/simulation/festival/state';
import { decodeWorld, encodeWorld } from '#main/storage/world-bytes';
import { timeOn } from '#shared/clock';
import { KIT_KINDS } from '#shared/content/facilities';
import { CARD_IDS, cardOf } from '#shared/content/kit';
import { cellsAlong } from '#shared/grounds/building/barrier-line';
import { copyBlock, mirroredBlock } from '#shared/grounds/building/paste';
import { blockOf, blueprintOf, blueprintsSchema } from '#shared/player/blueprints';
import { at } from '../support/cells';
import { demolish, must, place, quietWorld, refusalOf, runUntil, script, tileName } from '../support/worlds';

const PICK = { type: 'pickCard', choice: 0 };

describe('the deck', () => {
  it('has at least 30 cards, which between them give every piece of kit', () => {
    expect(CARD_IDS.length).toBeGreaterThanOrEqual(30);
    expect(CARD_IDS.flatMap((id) => cardOf(id).gives?.kind ?? []).toSorted()).toEqual(KIT_KINDS.toSorted());
  });

  it('offers one of three after a record day, and after no other', () => {
    const world = quietWorld();
    const { kit, pastDays } = world.festival;
    pastDays.push({ ...blankDay(1), peak: 500 });
    rewardRecord(world, { peak: 500 });
    expect(refusalOf(world, PICK)).toBe('noPick');
    rewardRecord(world, { peak: 501 });
    const [first] = kit.offer;
    expect(new Set(kit.offer).size).toBe(3);
    must(world, PICK);
    expect([kit.cards, refusalOf(world, PICK)]).toEqual([[first], 'noPick']);
  });

  it('never offers a rule that is owned, and keeps every rule over a save', () => {
    const world = quietWorld();
    for (let day = 0; day < 80; day++) {
      rewardRecord(world, { peak: 1 });
      must(world, PICK);
    }
    const rules = world.festival.kit.cards.filter((id) => cardOf(id).perks);
    expect(rules.length).toSatisfy((count) => count > 2 && count === new Set(rules).size);
    expect(decodeWorld(encodeWorld(world)).perks).toEqual(world.perks);
  });
});

describe('a piece of kit', () => {
  it('stands only as many times as it is owned, and demolishing gives it back', () => {
    const world = quietWorld();
    const screen = (z) => place('videoScreen', 40, z);
    expect(refusalOf(world, screen(5))).toBeDefined();
    script(world, 'give_kit screens');
    must(world, screen(5), screen(10), screen(20), screen(25));
    expect(refusalOf(world, screen(15))).toBeDefined();
    must(world, demolish(40, 5), screen(15));
  });

  it('a shuttle stop lets fans out inside the fence', () => {
    const world = quietWorld('give_kit shuttle\nplace_building shuttleStop 40 10\nset_spawn_enabled 1\nwait 5');
    const { count, columns } = world.crowd.people;
    expect(count).toBeGreaterThan(5);
    expect(Math.min(...columns.x.subarray(0, count))).toBeGreaterThan(2 * at(38, 0).x);
  });

  it('a campsite keeps people overnight', () => {
    const world = quietWorld(
      'give_kit camping\nplace_building campsite 18 34\nset_time 23 50\nspawn_agents 25 27 30 stage',
    );
    world.crowd.people.columns.setId.fill(world.festival.sets[0].id, 0, 30);
    runUntil(world, timeOn(1, 2));
    const { campers, exited } = world.festival;
    expect([campers > 8, campers + exited]).toEqual([true, 30]);
  });
});

describe('goals', () => {
  it('come two to a morning, and pay in kit only if they are met', () => {
    const world = quietWorld();
    const { festival } = world;
    offerChallenges(world, { ...blankDay(1), admitted: 400, ticketHolders: 400, joy: 240 });
    expect(new Set(festival.challenges.map(({ kind }) => kind)).size).toBe(2);

    Object.assign(festival.challenges[0], { kind: 'fewCrashers', target: 5, prize: 'thrust' });
    Object.assign(festival.challenges[1], { kind: 'noHarm', target: 1, prize: 'sculpture' });
    Object.assign(festival.today, { gatecrashers: 5, injuries: 2, verdict: { losses: [], reviews: [], byFan: {} } });
    judgeChallenges(world);
    expect([festival.challenges.map(({ isMet }) => isMet), festival.kit.pieces]).toEqual([
      [true, false],
      { thrust: 1 },
    ]);
  });
});

describe('building without chores', () => {
  it.each([0, 1, -2])('draws a barrier line with a bend of %i from end to end, with no gap', (bend) => {
    const cells = cellsAlong(at(10, 10), at(19, 16), bend);
    expect([cells[0], cells.at(-1)]).toEqual([at(10, 10), at(19, 16)]);
    for (const [index, { x, z }] of cells.slice(1).entries())
      expect(Math.max(Math.abs(x - cells[index].x), Math.abs(z - cells[index].z))).toBe(1);
  });

  it('builds over dressing and paves under it, and undo brings it back', () => {
    const world = quietWorld('place shadeTree west 40 6 44 6\nplace_building water 40 6\ndraw_path_rect 44 5 44 7');
    expect([tileName(world, 40, 6), tileName(world, 44, 6)]).toEqual(['water', 'shadeTree']);
    expect(refusalOf(world, place('bench', 44, 6))).toBe('occupied');
    script(world, 'demolish_at 44 6\nassert_tile_type 44 6 path\nundo\nundo\nundo\nassert_tile_type 40 6 shadeTree');
  });

  it('takes one slot for three links of a line', () => {
    const world = quietWorld('draw_barrier 10 10 12 12 0');
    expect(tileName(world, 11, 11)).toBe('barrierLink');
    expect(refusalOf(world, place('barrier', 20, 10))).toBeDefined();
  });

  it('gives a row of bathrooms one queue, with all their places', () => {
    const { venues } = quietWorld('set_max_attendees 400\nplace bathroom west 40 6 40 10');
    const places = [...new Set(venues.serviceById.values())].map(({ counter }) => counter.places);
    expect(places.filter((count) => count > 4)).toEqual([12]);
  });

  it('keeps a block whole in a blueprint, and through two mirrors', () => {
    const { grounds } = quietWorld(
      'draw_path_rect 40 6 43 7\ndraw_fence_line 40 9 42 9\nplace lantern west 44 8 44 8 rose',
    );
    const block = copyBlock(grounds, { ...at(40, 6), width: 5, depth: 4 });
    const [read] = blueprintsSchema.parse(
      JSON.parse(JSON.stringify({ blueprints: [blueprintOf('Corner', block)] })),
    ).blueprints;
    expect(block.sites).toMatchObject([{ colour: 'rose' }]);
    expect(blockOf(read)).toEqual(block);
    expect(mirroredBlock(block)).not.toEqual(block);
    expect(mirroredBlock(mirroredBlock(block))).toEqual(block);
  });
});
