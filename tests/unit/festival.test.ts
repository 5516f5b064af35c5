import { describe, expect, it } from 'vitest';
import { scoreOf } from '#main/simulation/festival/day';
import { queueAt } from '#main/simulation/festival/facilities/queues';
import { keepBooked } from '#main/simulation/festival/lineup/booking';
import { headlineSet } from '#main/simulation/festival/lineup/programme';
import { Activity, Goal } from '#main/simulation/festival/people/columns';
import { whoIs } from '#main/simulation/festival/people/names';
import { hudOf } from '#main/simulation/game/views/hud';
import { personView } from '#main/simulation/game/views/person';
import { blankWorld, createWorld } from '#main/simulation/game/world';
import { formatTime, phaseAt, TICKS_PER_DAY, timeOn } from '#shared/clock';
import { slotsAt } from '#shared/content/progression';
import { meanJoyOf } from '#shared/festival/records';
import { expectedPeak } from '#shared/festival/timetable';
import { startingLayout } from '#shared/grounds/starting-layout';
import { sumOf } from '#shared/maths';
import { at } from '../support/cells';
import {
  demolish,
  eventsOf,
  everyone,
  NO_MEDICS,
  must,
  place,
  quietWorld,
  refusalOf,
  run,
  runUntil,
  script,
} from '../support/worlds';

describe('the clock', () => {
  it.each([
    [10, 0, 'day'],
    [17, 59, 'day'],
    [18, 0, 'night'],
    [23, 59, 'night'],
    [0, 0, 'exodus'],
    [2, 59, 'exodus'],
    [3, 0, 'dead'],
    [9, 59, 'dead'],
  ])('%i:%i is %s', (hour, minute, phase) => {
    expect(phaseAt(timeOn(3, hour, minute))).toBe(phase);
    expect(
      formatTime(timeOn(3, hour, minute))
        .split(':')
        .map(Number),
    ).toEqual([hour, minute]);
  });

  it('skips ahead only from empty grounds in the dead hours', () => {
    const world = quietWorld('set_time 2 0');
    expect(refusalOf(world, { type: 'skipToMorning' })).toBe('notDeadHours');
    script(world, 'set_time 3 0\nspawn_agents 3 26 1 exit');
    expect(refusalOf(world, { type: 'skipToMorning' })).toBe('groundsNotEmpty');
    script(world, 'wait 200\nskip_to_morning\nassert_day_number eq 2\nassert_time_between 10 0 10 0');
  });
});

describe('progression', () => {
  it.each([
    [0, 1],
    [99, 1],
    [100, 2],
    [199, 2],
    [200, 3],
    [100_000, 1001],
  ])('a peak of %i gives %i slots', (peak, slots) => {
    expect(slotsAt(peak)).toBe(slots);
  });

  it('announces several hundreds once, and the peak never falls', () => {
    const world = quietWorld('spawn_agents 2 26 350 exit\nclear_agents\nwait 5');
    expect(eventsOf(world, 'slotsUnlocked')).toEqual([{ type: 'slotsUnlocked', slots: 4 }]);
    expect(world.festival.maxAttendeesEver).toBe(350);
  });
});

describe('a first day, left alone', () => {
  const world = createWorld(1);
  const seen = {
    mostAtOnce: 0,
    firstUnlockTicks: 0,
    watching: 0,
    queueing: 0,
    outside: 0,
    peakWasWrong: false,
    thinnestTimeline: 99,
  };
  run(world, TICKS_PER_DAY, () => {
    seen.mostAtOnce = Math.max(seen.mostAtOnce, world.crowd.people.count);
    seen.peakWasWrong ||= world.festival.maxAttendeesEver !== seen.mostAtOnce;
    if (seen.mostAtOnce >= 100) seen.firstUnlockTicks ||= world.ticks;
    if (world.ticks % 50 !== 1) return;
    const doing = (activity) =>
      everyone(world).filter((person) => world.crowd.people.columns.activity[person] === activity).length;
    const hud = hudOf(world);
    seen.watching = Math.max(seen.watching, doing(Activity.watching));
    seen.queueing = Math.max(seen.queueing, doing(Activity.queueing));
    seen.outside = Math.max(seen.outside, hud.waitingOutside);
    seen.thinnestTimeline = Math.min(
      seen.thinnestTimeline,
      hud.headliner ? hud.timeline.filter(({ start }) => start > world.time).length : 0,
    );
  });
  const [day] = world.festival.pastDays;

  it('has people wait outside, watch, queue and all go home alive', () => {
    expect(seen.outside).toBeGreaterThan(10);
    expect(seen.watching).toBeGreaterThan(200);
    expect(seen.queueing).toBeGreaterThan(20);
    expect(day).toMatchObject({ deaths: 0, stranded: 0, admitted: world.festival.exited });
  });

  it('keeps the peak at the true maximum on every tick', () => {
    expect(seen.peakWasWrong).toBe(false);
    expect(day.peak).toBeGreaterThan(330);
  });

  it('unlocks within three real minutes', () => {
    expect(seen.firstUnlockTicks).toBeLessThan(3 * 60 * 20);
  });

  it('gets nearly every fan to their act, and is scored by their joy, which is middling', () => {
    expect(day.sawTheirAct / day.ticketHolders).toBeGreaterThan(0.95);
    expect(scoreOf(world.festival)).toBe(Math.round(day.joy - day.wentHomeEarly));
    expect(meanJoyOf(day)).toSatisfy((joy) => joy > 40 && joy < 55);
  });

  it('accounts for all the joy that was lost, and quotes people who were there', () => {
    const { losses, reviews } = day.verdict;
    expect(meanJoyOf(day) + sumOf(losses, ({ points }) => points)).toSatisfy((sum) => sum > 97 && sum < 100.01);
    expect(losses[0]).toMatchObject({ cause: 'look', tile: expect.any(Number) });
    const names = Array.from({ length: day.admitted }, (_, index) => whoIs(world.seed, index + 1).name);
    expect(reviews.length).toBeGreaterThanOrEqual(3);
    for (const { name, tile } of reviews)
      expect([names.includes(name), world.venues.reachable[tile]]).toEqual([true, 1]);
  });

  it('always shows the headliner and six more acts', () => {
    expect(seen.thinnestTimeline).toBeGreaterThanOrEqual(6);
  });
});

describe('the line-up', () => {
  it('books more for every higher record', () => {
    const peaks = [0, 50, 400, 401, 2000, 9999, 10_001, 60_000].map((record) => expectedPeak(record, 0));
    expect(peaks.every((peak, index) => index === 0 || peak > peaks[index - 1])).toBe(true);
  });

  it('offers two headliners who differ in draw and eagerness, each within 15% of half the night', () => {
    for (let seed = 1; seed <= 10; seed++) {
      const [first, second] = quietWorld('set_max_attendees 2000\nset_time 0 0', seed).festival.offers.artists;
      for (const { draw } of [first, second])
        expect(Math.abs(draw / (expectedPeak(2000, 0) / 2) - 1)).toBeLessThan(0.151);
      expect(Math.abs(first.draw - second.draw)).toBeGreaterThan(100);
      expect(Math.abs(first.eagerShare - second.eagerShare)).toBeGreaterThan(0.05);
    }
  });

  it('gives the first offer the oldest stage, until the player chooses', () => {
    const world = quietWorld('set_max_attendees 100\nplace_building stage 40 5');
    const { artists } = world.festival.offers;
    expect(headlineSet(world.festival)).toMatchObject({ artist: artists[0], stageId: 2, end: timeOn(1, 0) });
    must(world, { type: 'chooseHeadliner', offer: 1 }, { type: 'chooseHeadlinerStage', stageId: 6 });
    expect(headlineSet(world.festival)).toMatchObject({ artist: artists[1], crowd: artists[1].draw, stageId: 6 });
    expect(world.festival.sets.filter(({ start }) => start === timeOn(1, 21)).map(({ stageId }) => stageId)).toEqual([
      6, 2,
    ]);
    script(world, 'set_time 20 45');
    expect(refusalOf(world, { type: 'chooseHeadliner', offer: 0 })).toBe('headlinerSettled');
    expect(refusalOf(world, { type: 'chooseHeadlinerStage', stageId: 2 })).toBe('stageSettled');
  });

  it.each([2, 4, 20])('with %i stages, bills at most 16 and leaves the headliner about half', (stages) => {
    const world = blankWorld(1, startingLayout());
    world.festival.maxAttendeesEver = 2000;
    keepBooked(world);
    for (let extra = 0; extra < stages - 1; extra++)
      must(world, place('stage', 3 + (extra % 7) * 7, 2 + Math.floor(extra / 7) * 5));
    const tonight = world.festival.sets.filter(({ start }) => start < timeOn(2, 10));
    expect(new Set(tonight.map(({ stageId }) => stageId)).size).toBe(Math.min(stages, 16));
    const share = headlineSet(world.festival).crowd / sumOf(tonight, ({ crowd }) => crowd);
    expect(share).toBeGreaterThan(0.35);
    expect(share).toBeLessThan(0.55);
  });

  it('finds its acts a new stage when theirs is demolished', () => {
    const world = quietWorld();
    const names = hudOf(world).timeline.map(({ artist }) => artist.name);
    must(world, demolish(30, 25), place('stage', 40, 5));
    expect(hudOf(world).timeline.map(({ artist, stageId }) => [artist.name, stageId])).toEqual(
      names.map((name) => [name, 6]),
    );
  });

  it('draws passers-by to an open stage', () => {
    const world = quietWorld('set_max_attendees 2000');
    for (let extra = 0; extra < 15; extra++)
      must(world, place('stage', 3 + (extra % 8) * 6, 2 + Math.floor(extra / 8) * 6));
    must(world, place('stage', 20, 40));
    script(world, 'spawn_agents 10 42 30 bathroom');
    for (const person of everyone(world)) {
      world.crowd.people.columns.toiletInSeconds[person] = 999;
      world.crowd.people.columns.goal[person] = Goal.roam;
    }
    script(world, 'wait 400\nassert_agent_watching gt 12\nassert_agent_near 19 41 1');
  });
});

describe('needs', () => {
  it('serves a few at a time while the rest stand in line', () => {
    const world = quietWorld('spawn_agents 17 20 20 bathroom\nwait 100');
    expect([queueAt(world, 3).serving.length, queueAt(world, 3).waiting.length]).toEqual([4, 16]);
    const [handle] = queueAt(world, 3).waiting;
    expect(personView(world, { handle, generation: 1 })).toMatchObject({
      doing: { id: 'need.toilet.queueing' },
      needs: { toilet: 1 },
    });
    expect(personView(world, { handle, generation: 2 })).toBeNull();
    run(world, 750);
    expect(everyone(world).filter((person) => world.crowd.people.columns.toiletInSeconds[person] <= 0)).toEqual([]);
  });

  it('sends people past a long queue to a further facility', () => {
    const usersOfTheFarOne = (queue) => {
      const world = quietWorld(
        `set_max_attendees 100\nplace_building bathroom 20 5\nspawn_agents 18 20 ${queue} bathroom\nwait 60\nspawn_agents 12 19 8 bathroom\nwait 450`,
      );
      const far = queueAt(world, 6);
      return far ? far.waiting.length + far.serving.length : 0;
    };
    expect(usersOfTheFarOne(0)).toBe(0);
    expect(usersOfTheFarOne(38)).toBeGreaterThan(3);
  });

  it('serves from another side when the door is blocked', () => {
    const world = quietWorld('draw_fence_line 19 19 19 22\nspawn_agents 17 20 3 bathroom\nwait 400');
    expect(everyone(world).filter((person) => world.crowd.people.columns.toiletInSeconds[person] > 0)).toHaveLength(3);
  });

  it('sends someone home whose need goes unmet', () => {
    const world = quietWorld('demolish_at 20 20\nspawn_agents 5 26 10 bathroom\nwait 1400');
    expect(world.festival.today.wentHomeEarly).toBe(0);
    run(world, 1400);
    expect([world.festival.today.wentHomeEarly, world.festival.today.penalty, world.festival.exited]).toEqual([
      10, 10, 10,
    ]);
  });

  it('heals much faster with a first-aid tent than without', () => {
    const injuredAfterAMinute = (lines) => {
      const world = quietWorld(`${NO_MEDICS}\n${lines}\nspawn_agents 12 28 4 stage`);
      const { hurt, injured } = world.crowd.people.columns;
      hurt.fill(1, 0, 4);
      injured.fill(1, 0, 4);
      run(world, 600);
      return sumOf(everyone(world), (person) => injured[person]);
    };
    expect([injuredAfterAMinute('wait 0'), injuredAfterAMinute('demolish_at 15 25')]).toEqual([0, 4]);
  });
});

describe('weather', () => {
  function metresWalked(lines) {
    const world = quietWorld(`${lines}\nspawn_agents 14 27 1 exit\nwait 20`);
    const [start] = world.crowd.people.columns.x;
    run(world, 100);
    return start - world.crowd.people.columns.x[0];
  }

  it('slows people on grass in rain, but not on paths', () => {
    const path = 'draw_path_rect 1 26 14 27';
    expect(metresWalked('wait 0') / metresWalked(path)).toBeCloseTo(0.7, 1);
    expect(metresWalked('trigger_event rain 60') / metresWalked(path)).toBeCloseTo(0.5, 1);
    expect(metresWalked(`${path}\ntrigger_event rain 60`) / metresWalked(path)).toBeCloseTo(1, 1);
  });

  it('quickens needs in a heat wave', () => {
    const hungerAfter = (lines) =>
      620 - quietWorld(`${lines}\nspawn_agents 5 5 1 stage\nwait 500`).crowd.people.columns.hungerInSeconds[0];
    expect(hungerAfter('trigger_event heatwave 60') / hungerAfter('wait 0')).toBeCloseTo(1.6);
  });

  it('is forecast before it comes', () => {
    const forecasts = Array.from({ length: 12 }, (_, seed) => hudOf(quietWorld('set_time 0 0', seed)).weather).flat();
    expect(new Set(forecasts.map(({ kind }) => kind))).toEqual(new Set(['rain', 'heatwave']));
    expect(forecasts.every(({ start }) => start > timeOn(2, 10))).toBe(true);
  });
});

describe('keeping people out, or in', () => {
  it('shuts the festival after three flops running', () => {
    const world = createWorld(1);
    for (let day = 1; day <= 3; day++) {
      expect(world.festival.shutDown).toBeNull();
      must(world, { type: 'holdGates', held: true });
      runUntil(world, timeOn(day + 1, 10));
    }
    expect(eventsOf(world, 'shutDown')).toEqual([{ type: 'shutDown', cause: 'flops' }]);
    expect(world.festival.pastDays[0].admitted).toBe(0);
    expect(world.festival.pastDays[0].penalty).toBeGreaterThan(100);
    expect(refusalOf(world, place('gate', 0, 5))).toBe('shutDown');
  });

  it('counts a day with no stage as a flop', () => {
    const world = createWorld(1);
    must(world, demolish(30, 25));
    runUntil(world, timeOn(2, 10));
    expect(hudOf(world).flopsRunning).toBe(1);
  });

  it('charges for the stranded', () => {
    const world = quietWorld('spawn_agents 40 5 7 exit\nset_time 9 59');
    must(world, { type: 'drawFence', from: at(25, 1), to: at(25, 50) });
    run(world, 10);
    expect(world.festival.pastDays).toMatchObject([{ stranded: 7, penalty: 14 }]);
  });
});
