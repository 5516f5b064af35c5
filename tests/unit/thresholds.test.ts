import { describe, expect, it } from 'vitest';
import { configFor } from '#main/simulation/campaign/acts/acts';
import { namedStateOf } from '#main/simulation/campaign/acts/named-state';
import { conditionsFor, IllegalTransitionError, isThresholdMet } from '#main/simulation/campaign/acts/thresholds';
import { tick } from '#main/simulation/game/tick';
import { hudOf } from '#main/simulation/game/views/hud';
import { createCampaign } from '#main/simulation/game/world';
import { decodeWorld, encodeWorld } from '#main/storage/world-bytes';
import { createGameApi } from '#main/worker/api';
import { Publisher } from '#main/worker/publisher';
import { Session } from '#main/worker/session';
import { dayAt, timeOn } from '#shared/clock';
import { STARTING_CORNER } from '#shared/grid';
import { bannersFor } from '#shared/hud/banners';
import { setUpSchema } from '#shared/player/set-up';
import { buildIn, finish, inAct, plotOf, quietYears, settle } from '../support/realms';
import { tampered } from '../support/saves';
import { must, refusalOf, run, script } from '../support/worlds';

const outpost = (name, isFirstOutpost) => ({
  name,
  isFirstOutpost,
  foundingState: 'founded',
  claimedTerritories: [1, 2, 3],
  coreBuilding: { constructionState: 'functioning' },
  workingDistricts: 3,
  hasWorkingChain: true,
  hasBanner: true,
});

/** A state in which an act's threshold is just open, after one change. */
function stateIn(currentAct, change = () => {}) {
  const count = { 1: 0, 2: 1, 3: 2, 4: 3 }[currentAct];
  const state = {
    actState: { currentAct },
    config: configFor({ size: 'medium' }),
    realm: {
      polityRank: 'outpost',
      coveredSettlements: ['A', 'B', 'C'].slice(0, count).map((name) => outpost(name, name === 'A')),
    },
    town: { population: 101, births: 1, deaths: 0, hasStaffedCivic: true, treasury: 0 },
    festival: { maxAttendeesEver: currentAct < 3 ? 1500 : 5000, hasJustPlayed: true, concertPeak: 10_000 },
  };
  change(state, state.realm.coveredSettlements[0]);
  return state;
}

const actEvents = (world) => world.events.filter(({ type }) => /^(act|campaignWon)/.test(type));

describe('the threshold from Act 2 to Act 3', () => {
  const SPOILERS = {
    'the act is 2': (state) => (state.actState.currentAct = 3),
    'there is a settlement': (state) => (state.realm.coveredSettlements = []),
    'one is the first outpost': (_, first) => (first.isFirstOutpost = false),
    'it is founded': (_, first) => (first.foundingState = 'provisional'),
    'it has claims enough': (_, first) => first.claimedTerritories.pop(),
    'its core building is functioning': (_, first) => (first.coreBuilding.constructionState = 'underConstruction'),
  };

  it('is open in one of the 64 rows of its truth table: that in which all six conditions hold', () => {
    const spoilers = Object.values(SPOILERS);
    const open = Array.from({ length: 64 }, (_, row) => row).filter((row) =>
      isThresholdMet(
        2,
        stateIn(2, (...parts) => spoilers.forEach((spoil, bit) => row & (1 << bit) && spoil(...parts))),
      ),
    );
    expect(open).toEqual([0]);
  });

  it.each(Object.entries(SPOILERS))('is held shut by this alone failing: %s', (_, spoil) => {
    expect(isThresholdMet(2, stateIn(2, spoil))).toBe(false);
  });

  it.each(['planned', 'damaged'])('is held shut by a core building that is %s', (constructionState) => {
    expect(
      isThresholdMet(
        2,
        stateIn(2, (_, first) => (first.coreBuilding = { constructionState })),
      ),
    ).toBe(false);
  });

  it('asks of the first outpost, and not of any other', () => {
    const withBetterSecond = (state, first) => {
      state.realm.coveredSettlements.push(outpost('B', false));
      first.claimedTerritories.pop();
    };
    expect(isThresholdMet(2, stateIn(2, withBetterSecond))).toBe(false);
  });

  it('does not read the rank', () => {
    const state = stateIn(2);
    Object.defineProperty(state.realm, 'polityRank', { get: () => expect.unreachable() });
    expect(isThresholdMet(2, state)).toBe(true);
  });

  /** All is ready but for one claim. */
  function nearlyThere(minClaimedTerritories = 2) {
    const world = inAct(2, { minClaimedTerritories });
    settle(world);
    quietYears(world, 6);
    world.events = [];
    return world;
  }

  it('is opened by no value of the day counter', () => {
    const world = nearlyThere();
    const before = namedStateOf(world.campaign, 0);
    for (const day of [1, 2, 7, 30, 45, 100, 365, 10_000, 99_999]) {
      Object.assign(world, { time: timeOn(day, 12), ticks: day * 1000 });
      world.campaign.town.year = day - 1;
      expect(namedStateOf(world.campaign, 0)).toEqual(before);
      must(world, { type: 'setTax', percent: 30 });
    }
    expect([world.campaign.actState.currentAct, actEvents(world)]).toEqual([2, []]);
  });

  it.each([1, 2, 3])('moves with the config value: at %i, it opens on that many claims', (least) => {
    const world = nearlyThere(least);
    const actsByClaims = [world.campaign.actState.currentAct];
    for (const z of [39, 65])
      actsByClaims.push(script(world, `wait 1\nclaim_for -13 13 -13 ${z}`).campaign.actState.currentAct);
    expect(actsByClaims.indexOf(3) + 1).toBe(least);
  });

  it('fires actCompleted and then actStarted, once each and not again after a load, and leaves the rank alone', () => {
    const world = nearlyThere();
    expect(world.campaign.realm.polityRank).toBe('outpost');
    must(world, { type: 'claim', plot: plotOf(-13, 39), settlementId: 1 });
    run(world, 20);
    const payload = { previousAct: 2, newAct: 3, transitionDay: dayAt(world.time), trigger: 'on_action' };
    expect(actEvents(world)).toEqual([
      { type: 'actCompleted', ...payload },
      { type: 'actStarted', ...payload },
    ]);
    const loaded = decodeWorld(encodeWorld(world));
    run(loaded, 20);
    expect([actEvents(loaded), loaded.campaign.actState.currentAct, loaded.campaign.realm.polityRank]).toEqual([
      [],
      3,
      'outpost',
    ]);
  });

  it.each(['set_time 5 59\nwait 20', 'set_time 4 0\nskip_to_morning', 'pass_years 1 450'])(
    'is dated by the new year that finished the lodge, however that was reached (%#)',
    (lines) => {
      const world = inAct(2, { minClaimedTerritories: 1 });
      settle(world);
      script(quietYears(world, 4), `assert_act eq 2\n${lines}`);
      expect(world.campaign.actState.days).toEqual([1, 1, 5]);
    },
  );

  it('never closes again', () => {
    const world = nearlyThere(1);
    const lodge = world.campaign.town.buildings.at(-1);
    script(world, `start_fire ${lodge.x - STARTING_CORNER} ${lodge.z - STARTING_CORNER}\nwait 5\nassert_act eq 3`);
    expect(lodge.constructionState).toBe('damaged');
  });

  const UNRESOLVABLE = {
    'A and B are both the first outpost': (state) => state.realm.coveredSettlements.push(outpost('B', true)),
    'A is founded, but its core building does not exist': (_, first) => delete first.coreBuilding,
    'config.act2.minClaimedTerritories has no base': (state) => delete state.config.act2.minClaimedTerritories,
    'realm.coveredSettlements is missing': (state) => delete state.realm.coveredSettlements,
  };

  it.each(Object.entries(UNRESOLVABLE))('throws, even where it would have been shut, if %s', (message, spoil) => {
    const shut = stateIn(2, (state, first) => (first.claimedTerritories.pop(), spoil(state, first)));
    for (const state of [stateIn(2, spoil), shut]) {
      expect(() => isThresholdMet(2, state)).toThrow(
        new IllegalTransitionError(`The end of Act 2 cannot be judged: ${message}`),
      );
    }
  });

  it.each([
    ['both the first outpost', 'one first outpost', ({ realm }) => (realm.coveredSettlements[1].isFirstOutpost = true)],
    ['does not exist', 'has no lodge', ({ realm }) => (realm.coveredSettlements[0].coreBuildingId = 9999)],
    ['has no base', 'config.act2', ({ config }) => delete config.act2],
  ])('pauses a session, which says “%s” and will not save; and no such file loads', (message, refusal, spoil) => {
    const world = script(nearlyThere(), 'stake_out -39 39');
    expect(() => decodeWorld(tampered(world, ({ campaign }) => spoil(campaign)))).toThrow(refusal);
    const session = new Session(world);
    const publisher = new Publisher(session);
    spoil(world.campaign);
    session.tick();
    const { ticks } = world;
    session.tick();
    expect(publisher.takeUpdate(0).snapshot).toMatchObject({ speed: 0, fault: expect.stringContaining(message) });
    expect([world.ticks, world.campaign.actState.currentAct, createGameApi(session, publisher).capture()]).toEqual([
      ticks,
      2,
      null,
    ]);
    expect(session.command({ type: 'setTax', percent: 1 }).code).toBe('stuck');
  });
});

it.each([
  [1, (state) => state.festival.maxAttendeesEver--],
  [1, (state) => state.town.births--],
  [1, (state) => (state.town.hasStaffedCivic = false)],
  [1, (state) => state.town.treasury--],
  [3, (_, first) => first.workingDistricts--],
  [3, (_, first) => (first.hasWorkingChain = false)],
  [3, (state) => (state.realm.coveredSettlements[1].foundingState = 'provisional')],
  [3, (state) => state.festival.maxAttendeesEver--],
  [4, (state) => state.town.population--],
  [4, (_, first) => (first.hasBanner = false)],
  [4, (state) => state.festival.concertPeak--],
  [1, (state) => (state.festival.hasJustPlayed = false)],
  [3, (state) => (state.festival.hasJustPlayed = false)],
])('the threshold of Act %i is held shut by one condition at a time (%#)', (act, spoil) => {
  expect([isThresholdMet(act, stateIn(act)), isThresholdMet(act, stateIn(act, spoil))]).toEqual([true, false]);
  // A closing night counts only once all else is done, so it falls with any other condition.
  const unmet = conditionsFor(act, stateIn(act, spoil)).filter(({ isMet }) => !isMet);
  expect(unmet.filter(({ text }, index) => index === 0 || text.id !== 'goal.closingNight')).toHaveLength(1);
  expect(unmet.at(-1).text.id === 'goal.closingNight').toBe(act === 1 || act === 3);
});

it('opens one threshold a tick, promotes the rank only from Act 3 to Act 4, and plays on after the finale', () => {
  const world = inAct(3);
  const { campaign } = world;
  const first = settle(world);
  finish(world, buildIn(world, first, 'sawmill'));
  quietYears(world, 1);
  Object.assign(campaign.config, {
    act3: { minDistricts: 0, minSettlements: 1, minAttendees: 0 },
    finale: { minPopulation: 0, minBanners: 0, minAttendees: 0 },
  });
  world.events = [];
  const ranks = [campaign.realm.polityRank];
  const fired = [1, 2, 3].map(() => {
    tick(world);
    ranks.push(campaign.realm.polityRank);
    return actEvents({ events: world.events.splice(0) }).map(({ type }) => type);
  });
  expect(fired).toEqual([['actCompleted', 'actStarted'], ['campaignWon'], []]);
  expect(ranks).toEqual(['outpost', 'bannerNetwork', 'bannerNetwork', 'bannerNetwork']);
  expect(hudOf(decodeWorld(encodeWorld(world))).campaign).toMatchObject({ act: 4, saga: [] });
});

it('counts a festival towards the finale only if nobody died at it', () => {
  const world = inAct(4);
  for (const [peak, deaths] of [
    [9000, 0],
    [12_000, 1],
  ]) {
    Object.assign(world.festival.today, { peak, deaths });
    script(world, 'set_time 4 0\nskip_to_morning');
  }
  expect(world.campaign.bestSafePeak).toBe(9000);
});

it('announces the finale once only the festival is wanting, and the tickets are enough', () => {
  const world = inAct(4);
  const { tickets } = hudOf(world).campaign;
  const isAnnounced = (finale) => {
    world.campaign.config.finale = { minPopulation: 0, minBanners: 0, minAttendees: tickets, ...finale };
    return bannersFor(hudOf(world)).some((text) => text.startsWith('The finale'));
  };
  expect([{}, { minAttendees: tickets + 1 }, { minBanners: 1 }, { minPopulation: 49 }].map(isAnnounced)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

it('refuses what an act has not opened, in the simulation itself', () => {
  const site = (kind) => ({ type: 'buildInTown', site: { kind, x: 84, z: 110, facing: 'west' } });
  const OPENS = [
    [2, { type: 'stakeOut', plot: plotOf(-13, 13) }],
    [2, { type: 'claim', plot: plotOf(60, 13), settlementId: null }],
    [2, { type: 'hireHaulers', settlementId: 1, crews: 1 }],
    [2, site('lodge')],
    ...['sawmill', 'quarry', 'farm', 'kitchen', 'trainingHall', 'recoveryHouse', 'workshop', 'school'].map((kind) => [
      3,
      site(kind),
    ]),
    [3, { type: 'paintDistrict', at: { x: 84, z: 110 }, kind: 'homes' }],
    [3, { type: 'setPriority', pursuit: 'chains', priority: 'high' }],
    [4, { type: 'raiseBanner', settlementId: 1 }],
  ];
  for (const act of [1, 2, 3, 4]) {
    const world = inAct(act);
    if (act > 1) settle(world);
    const asked = OPENS.filter(([, command]) => act > 1 || command.site?.kind !== 'school');
    expect(asked.map(([, command]) => refusalOf(world, command) === 'locked')).toEqual(
      asked.map(([opens]) => opens > act),
    );
  }
  expect(
    refusalOf(script(createCampaign(1), 'set_max_attendees 1000'), { type: 'annex', at: { x: 160, z: 110 } }),
  ).toBe('plotUnclaimed');
});

it('takes a minimum of claims only in the range that the valley can satisfy', () => {
  const accepts = (size, minClaimedTerritories) =>
    setUpSchema.safeParse({ mode: 'campaign', size, minClaimedTerritories }).success;
  expect([accepts('small', 0), accepts('small', 6), accepts('small', 7), accepts('large', 7)]).toEqual([
    false,
    true,
    false,
    true,
  ]);
  expect(['small', 'medium', 'large'].map((size) => configFor({ size }).act2.minClaimedTerritories)).toEqual([2, 3, 4]);
});
