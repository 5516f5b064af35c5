/** Whole days on which a campaign's crowd walks through the valley. */

import { expect, it } from 'vitest';
import { createCampaign } from '#main/simulation/game/world';
import { decodeWorld, encodeWorld, hashOf } from '#main/storage/world-bytes';
import { HIGH_STREET } from '#shared/campaign/ways';
import { timeOn } from '#shared/clock';
import { tilesIn } from '#shared/grid';
import { sumOf } from '#shared/maths';
import { lastYear } from '../support/towns';
import { run, runUntil, script } from '../support/worlds';

const TOWN_TILES = tilesIn(HIGH_STREET);

/** Plays the first day, and watches the town's streets. */
function firstDay(lines) {
  const world = script(createCampaign(1), lines);
  const [day, inTown] = [world.festival.today, { coming: 0, going: 0 }];
  const watch = (when) => () => {
    if (world.time % 100 > 0) return;
    inTown[when] = Math.max(
      inTown[when],
      sumOf(TOWN_TILES, (tile) => world.outside.people.occupancy[tile]),
    );
  };
  runUntil(world, timeOn(1, 23), watch('coming'));
  runUntil(world, timeOn(1, 6, 1), watch('going'));
  return { day, inTown, year: lastYear(world.campaign.town), leftOutside: world.outside.people.count };
}

it('fans walk through town and spend there, or go round it and spend nothing', () => {
  const [through, round] = ['remove_road -30 20 -30 30', 'remove_road 0 -30 30 -30'].map(firstDay);
  for (const { day, leftOutside } of [through, round]) {
    expect(day.admitted).toBeGreaterThan(0.9 * day.ticketHolders);
    expect([day.deaths, leftOutside]).toEqual([0, 0]);
  }
  expect(through.inTown.coming).toBeGreaterThan(10);
  expect(through.inTown.going).toBeGreaterThan(50);
  expect(through.day.passersBy).toBeGreaterThan(0.9 * through.day.admitted);
  expect([round.inTown, round.year.festival.spending]).toEqual([{ coming: 0, going: 0 }, 0]);
  expect(through.year.tally.visitorTrade).toBeGreaterThan(1.3 * round.year.tally.visitorTrade);
});

it('a save keeps those who are on the road, and taking the road from under them loses nobody’s ticket', () => {
  const world = script(createCampaign(1), 'wait 300');
  const copy = decodeWorld(encodeWorld(world));
  const ticketHolders = ({ crowd, outside, festival }) =>
    crowd.people.count + outside.people.count + sumOf(festival.sets, ({ waiting }) => waiting);
  const before = ticketHolders(world);
  expect(world.outside.people.count).toBeGreaterThan(10);
  for (const each of [world, copy]) {
    expect(ticketHolders(script(each, 'remove_road -60 20 -10 30'))).toBe(before);
    run(each, 600);
  }
  expect(hashOf(copy)).toBe(hashOf(world));
});
