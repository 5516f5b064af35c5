/** What the window is told, and the parts of it that need no page. */

import { describe, expect, it } from 'vitest';
import { stageWatchedAt } from '#main/simulation/festival/safety/blame';
import { blankDay } from '#main/simulation/festival/state';
import { hudOf } from '#main/simulation/game/views/hud';
import { nightPrint } from '#main/simulation/game/views/night-print';
import { nightReport } from '#main/simulation/game/views/night-report';
import { createWorld } from '#main/simulation/game/world';
import { adviceOnGates, adviceOnQueues } from '#shared/festival/advice';
import { areaOfPlots } from '#shared/grid';
import { STARTING_GROUNDS } from '#shared/grounds/starting-layout';
import { diagnose } from '../../renderer/features/festival/places/diagnosis';
import { adviceOnMisses } from '../../renderer/features/festival/reports/advice';
import { hotspotsOf } from '../../renderer/features/festival/reports/hotspots';
import { countrysideOf } from '../../renderer/features/festival/valley/countryside';
import { ValleyPlan } from '../../renderer/features/festival/valley/valley-plan';
import { overlapOf, spreadOut } from '../../renderer/ui/boxes';
import { numberFrom } from '../../renderer/ui/typed-numbers';
import { at, tileOf } from '../support/cells';
import { readOut } from '../support/read-out';
import { inAct, plotOf } from '../support/realms';
import { exampleWorld, terrainBy } from '../support/scenarios';
import { must, quietWorld, refusalOf, run, script, tileName } from '../support/worlds';

const settingOf = (world) => ({ ...hudOf(world), ...world.grounds });

it('a missed goal for one kind of fan is put down to what that kind minds more than others', () => {
  const losses = Object.entries({ music: 9, look: 4, dark: 2 }).map(([cause, points]) => ({ cause, points }));
  const adviceTo = (subject) => adviceOnMisses([{ measure: 'fanJoy', subject }], { verdict: { losses } });
  expect(adviceTo('family')).toMatch(/^Families mind .* Light the ways/);
  expect(adviceTo('lounger')).toMatch(/^Loungers mind .* Mix trees/);
  expect(adviceTo('dancer')).toMatch(/^Each kind of fan minds other things/);
});

it.each([
  ['12,000', 12_000],
  ['12.000', 12_000],
  [' 12 000 ', 12_000],
  ['１２', 12],
  ['1.5', null],
  ['-1', null],
  ['', null],
  ['100001', null],
])('reads the typed number "%s" as %s', (text, number) => expect(numberFrom(text, 100_000)).toBe(number));

describe('claiming and annexing as one command', () => {
  const purse = ({ campaign: { town, realm } }) => [town.treasury.coins, realm.workDays, [...realm.groundsClaims]];

  it('ends as the two commands do', () => {
    const [one, two] = ['claim_and_annex 60 13', 'claim_for_grounds 60 13\nannex_at 60 13'].map((lines) =>
      script(inAct(2), lines),
    );
    expect(tileName(one, 77, 13)).toBe('fence');
    expect(purse(one)).toEqual(purse(two));
  });

  it('takes nothing for a plot that can be claimed but not annexed', () => {
    const world = script(inAct(2), 'claim_for_grounds 60 13');
    const before = purse(world);
    expect(refusalOf(world, { type: 'claimAndAnnex', at: at(60, -13) })).toBe('plotDetached');
    expect(purse(world)).toEqual(before);
    must(world, { type: 'claim', plot: plotOf(60, -13), settlementId: null });
  });
});

describe('the print by which a rehearsal goes stale', () => {
  const evening = () => script(inAct(2), 'set_max_attendees 100\nplace_building stage 30 10');

  it.each([
    { type: 'chooseHeadliner', offer: 1 },
    { type: 'chooseHeadlinerStage', stageId: 6 },
    { type: 'setTicketCap', tickets: 123 },
    { type: 'holdGates', held: true },
    { type: 'drawPath', from: at(2, 2), to: at(2, 2) },
  ])('changes with $type', (command) => {
    const world = evening();
    const before = nightPrint(world);
    must(world, command);
    expect(nightPrint(world)).not.toBe(before);
  });

  it('changes with the answer to an incident, and not with its warning', () => {
    const world = quietWorld('force_artist Band 10 120\nspawn_agents 10 10 3 stage');
    const before = nightPrint(world);
    expect(nightPrint(script(world, 'trigger_incident powerCut 30'))).toBe(before);
    expect(nightPrint(script(world, 'answer_incident powerCut 0'))).not.toBe(before);
  });

  it('changes with who is on the crew', () => {
    const world = evening();
    const before = nightPrint(world);
    must(world, { type: 'excuseFromCrew', residentId: world.campaign.roster.flat()[0], isExcused: true });
    expect(nightPrint(world)).not.toBe(before);
  });

  it('tells apart the team and the shift that an order is for', () => {
    const prints = ['0 day', '0 night', '1 day'].map((who) => nightPrint(quietWorld(`post_crew ${who} medics 15 29`)));
    expect(new Set(prints).size).toBe(3);
  });

  it('outlasts the passing of time, a tax, and an edit that is undone', () => {
    const world = evening();
    const before = nightPrint(world);
    script(world, 'wait 300\nset_tax 25\ndraw_path_rect 2 2 2 2\nundo\nset_time 22 0\nwait 20');
    expect(nightPrint(world)).toBe(before);
  });
});

it('shows the queue at every gate, and they add up to those outside', () => {
  const gates = [2, 6, 10, 14, 18, 34].map((z) => `place_gate 0 ${z}`).join('\n');
  const { queues, waitingOutside } = hudOf(script(createWorld(1), `${gates}\nhold_gates 1\nwait 900`));
  expect(queues).toHaveLength(7);
  expect(queues.reduce((sum, { waiting }) => sum + waiting, 0)).toBe(waitingOutside);
});

describe('advice', () => {
  const built = (counts, maxAttendeesEver = 900) => ({
    maxAttendeesEver,
    buildings: Object.entries(counts).flatMap(([kind, count]) => Array.from({ length: count }, () => ({ kind }))),
  });
  const day = (change) => ({ ...blankDay(1), peak: 900, ticketHolders: 900, admitted: 900, ...change });
  const onQueues = (gaveUpFor, ...rest) =>
    readOut(adviceOnQueues(day({ wentHomeEarly: 100, gaveUpFor }), built(...rest)));

  it('names only the needs that were short, less what is built', () => {
    expect(onQueues({ thirst: 95, toilet: 5 }, { water: 1 })).toBe('Add 2 water points.');
    expect(onQueues({ toilet: 50, hunger: 50 }, { bathroom: 6, food: 2 })).toBe('Add 4 food stalls.');
    expect(onQueues({ toilet: 100 }, { bathroom: 7 })).toMatch(/^You have 7 bathrooms/);
    expect(onQueues({ toilet: 100 }, { bathroom: 2 }, 100)).toBe('Add 4 bathrooms as the slots unlock.');
    expect(onQueues({}, { bathroom: 5, food: 6 })).toBe('Add 1 bathroom and 3 water points.');
  });

  it('asks for one gate for every 300 people, and no more', () => {
    const shutOut = day({ peak: 600, admitted: 600 });
    expect(readOut(adviceOnGates(shutOut, built({ gate: 1 })))).toBe('Add 2 gates: one suits about 300 people.');
    expect(readOut(adviceOnGates(shutOut, built({ gate: 3 })))).toMatch(/gates enough/);
    expect(adviceOnGates(day({}), built({ gate: 1 }))).toBeNull();
  });

  it('knows which need sent people home', () => {
    const world = quietWorld('spawn_agents 10 10 5 thirst');
    world.crowd.people.columns.thirstInSeconds.fill(-1000);
    run(world, 20);
    expect(world.festival.today.gaveUpFor).toEqual({ thirst: 5 });
  });
});

describe('the place that is blamed', () => {
  it('is the stage that people are watching, and none if they are only passing it', () => {
    const [watching, leaving] = ['stage', 'exit'].map((goal) => {
      const world = quietWorld(`force_artist "Loud" 0 200\nwait 20\nspawn_agents 26 27 30 ${goal}\nwait 10`);
      const { occupancy } = world.crowd.people;
      return stageWatchedAt(world, occupancy.indexOf(Math.max(...occupancy.slice(tileOf(0, 20), tileOf(0, 35)))));
    });
    expect([watching, leaving]).toEqual([2, 0]);
  });

  it('is where the trouble was worst, and not an earlier alert beside it', () => {
    const [front, gate] = [tileOf(9, 26), tileOf(1, 26)];
    const alertLog = [
      { tile: front, time: 100, level: 'building', audienceOf: 2 },
      { tile: gate + 3, time: 200, level: 'building', audienceOf: 0 },
      { tile: gate, time: 210, level: 'crush', audienceOf: 0 },
    ];
    const spots = hotspotsOf({ ...nightReport(quietWorld()), alertLog, deaths: [{ tile: gate + 1, time: 220 }] });
    expect(spots).toMatchObject([
      { tile: gate, audienceOf: 0, deaths: 1 },
      { tile: front, audienceOf: 2, deaths: 0 },
    ]);
  });

  it('is not to be widened if it is a bridge', () => {
    const world = exampleWorld({ terrain: terrainBy((x, z) => x === 8 && z === 3 && 'bridge') });
    const remedyAt = (x, z) => diagnose(settingOf(world), { tile: tileOf(x, z), audienceOf: 0 }, 100).remedy;
    expect([remedyAt(10, 3), remedyAt(22, 22)]).toEqual(['stagger', 'widen']);
  });

  it('gets a remedy that is not built already', () => {
    const remedyAt = (lines, spot, people) => diagnose(settingOf(quietWorld(lines)), spot, people).remedy;
    const [back, gate] = [
      { tile: tileOf(15, 20), audienceOf: 2 },
      { tile: tileOf(1, 26), audienceOf: 0 },
    ];
    expect(remedyAt('wait 0', back, 100)).toBe('barriers');
    expect(remedyAt('set_max_attendees 100\nplace_building barrier 28 25', back, 100)).toBe('moreBarriers');
    expect(remedyAt('place_building barrier 28 25', back, 100)).toBe('moveBarriers');
    expect(remedyAt('wait 0', gate, 600)).toBe('gates');
    const walkingIn = { tile: tileOf(8, 26), audienceOf: 0 };
    expect(remedyAt('move 30 25 9 25 west', walkingIn, 600), 'at a stage near the gate').toBe('barriers');
    expect(remedyAt('place_gate 0 10', gate, 600)).toBe('spreadGates');
  });
});

it('clears the countryside from annexed land, and moves none of the rest', () => {
  const world = quietWorld('set_max_attendees 5000');
  const plan = new ValleyPlan(areaOfPlots(STARTING_GROUNDS));
  const things = () => Object.values(countrysideOf(plan, world.grounds.owners, 1, true)).flat();
  const before = things();
  script(world, 'annex_at 60 13\nannex_at -13 13');
  expect(things().length).toBeLessThan(before.length);
  expect(before).toEqual(expect.arrayContaining(things()));
});

it('lifts a label clear of others, and leaves out one that has no room', () => {
  const boxes = [0, 5, 10, 15, 300].map((x) => ({ x, y: 100, width: 80, height: 20 }));
  const places = spreadOut(boxes);
  expect(places.map((place) => place?.y)).toEqual([100, 78, 56, undefined, 100]);
  expect(overlapOf(boxes[0], boxes[1])).toBe(75 * 20);
});
