import { describe, expect, it } from 'vitest';
import { checkCommand } from '#main/simulation/game/commands';
import { ticketsFor } from '#main/simulation/game/views/tickets';
import { createCampaign, createWorld } from '#main/simulation/game/world';
import { decodeWorld, encodeWorld, hashOf } from '#main/storage/world-bytes';
import { playDay } from '#main/tools/bots/play';
import { dayAt, timeOn } from '#shared/clock';
import { lastYear } from '../support/towns';
import { eventsOf, must, place, refusalOf, runUntil, script } from '../support/worlds';

const AS_BEFORE = { type: 'runAsBefore' };
const cap = (tickets) => ({ type: 'setTicketCap', tickets });

const played = createCampaign(1);
must(played, cap(200));
playDay(played, () => {});
const secondMorning = () => decodeWorld(encodeWorld(played));

it('a year passes once, at 06:00, whether the dead hours are watched or skipped', () => {
  const world = script(createCampaign(1), 'set_spawn_enabled 0\nset_time 5 0');
  const skipper = decodeWorld(encodeWorld(world));
  runUntil(world, timeOn(1, 6) - 1);
  expect(world.campaign.town.year).toBe(0);
  runUntil(world, timeOn(1, 6));
  expect(world.campaign.town.year).toBe(1);
  runUntil(world, timeOn(2, 11));
  must(skipper, { type: 'skipToMorning' });
  expect([world, skipper].map((each) => eventsOf(each, 'yearPassed').length)).toEqual([1, 1]);
  expect(skipper.campaign.town).toEqual(world.campaign.town);
});

it('the ticket cap limits a day’s tickets, and raising it sells the rest', () => {
  const world = createCampaign(1);
  const { demand } = ticketsFor(world);
  must(world, cap(100), { type: 'chooseHeadliner', offer: 1 }, { type: 'chooseHeadliner', offer: 0 });
  expect(ticketsFor(world)).toEqual({ tickets: expect.toSatisfy((sold) => sold > 94 && sold <= 100), demand });
  must(world, cap(5000));
  expect(ticketsFor(world).tickets).toBe(demand);
  runUntil(world, timeOn(1, 12));
  const { ticketHolders } = world.festival.today;
  must(world, cap(0));
  expect(playDay(world, () => {}).ticketHolders, 'those who have come keep their tickets').toBe(ticketHolders);
});

it('ten deaths shut down one festival but do not carry over, and flops shut down nothing', () => {
  const world = script(createCampaign(1), 'set_death_count 9\npass_years 1 0\nassert_death_count eq 0');
  for (let day = 0; day < 3; day++) {
    world.festival.today.ticketHolders = 300;
    script(world, 'set_time 4 0\nskip_to_morning\nassert_game_status running');
  }
  expect(lastYear(world.campaign.town).budget.refunds).toBe(-1200);
  script(world, 'set_death_count 10\nassert_game_status gameover');
});

it('Endless has no town', () => {
  const commands = [AS_BEFORE, cap(1), { type: 'setTax', percent: 1 }];
  expect(commands.map((command) => refusalOf(createWorld(1), command))).toEqual(Array(3).fill('noTown'));
});

describe('run it as before', () => {
  it('resolves a day at once from the last festival, sets no record, and leaves a game that plays and saves', () => {
    const world = secondMorning();
    const { town } = world.campaign;
    const [summary, record] = [lastYear(town).festival, world.festival.maxAttendeesEver];
    script(world, 'wait 600\nassert_agent_count gt 0\nrun_as_before\nrun_as_before\nassert_agent_count eq 0');
    expect([world.time, town.year, world.festival.maxAttendeesEver]).toEqual([timeOn(4, 10), 3, record]);
    const [first, second] = town.pastYears.slice(-2).map(({ festival }) => festival);
    expect(first).toEqual({ ...summary, isRerun: true });
    expect(second.attendance, 'a tenth stay away the second time running').toBe(0.9 * summary.attendance);
    const copy = decodeWorld(encodeWorld(world));
    for (const each of [world, copy]) expect(playDay(each, () => {}).sawTheirAct).toBeGreaterThan(180);
    expect(hashOf(copy)).toBe(hashOf(world));
  });

  it('shrinks with a lowered cap, and runs the next day from the dead hours', () => {
    const world = script(secondMorning(), 'set_time 7 0\nwait 1');
    world.campaign.lastPlayed = played.campaign.lastPlayed;
    must(world, cap(100), AS_BEFORE);
    expect([dayAt(world.time), lastYear(world.campaign.town).festival.attendance]).toEqual([
      4,
      expect.closeTo(100, -0.5),
    ]);
  });

  it('is refused until one has been played, and after a death, a change of layout, a higher cap or 14:00', () => {
    const refusalAfter = (change) => {
      const world = secondMorning();
      change(world);
      return checkCommand(world, AS_BEFORE)?.code;
    };
    expect(refusalOf(createCampaign(1), AS_BEFORE)).toBe('neverPlayed');
    expect(refusalAfter(({ campaign }) => campaign.lastPlayed.record.deaths++)).toBe('costLives');
    expect(refusalAfter((world) => must(world, place('gate', 0, 9)))).toBe('layoutChanged');
    expect(refusalAfter((world) => must(world, place('gate', 0, 9), { type: 'undo' }))).toBeUndefined();
    expect(refusalAfter((world) => must(world, cap(201)))).toBe('capRisen');
    expect(refusalAfter((world) => script(world, 'set_time 13 59'))).toBeUndefined();
    expect(refusalAfter((world) => script(world, 'set_time 14 0'))).toBe('underWay');
  });
});
