import { describe, expect, it } from 'vitest';
import { workDaysOf } from '#main/simulation/campaign/realm/construction';
import { outputOf } from '#main/simulation/campaign/realm/production';
import { drawOf } from '#main/simulation/campaign/terms';
import { campaignView } from '#main/simulation/game/views/campaign';
import { conditionsOf } from '#main/simulation/town/conditions';
import { staffOf } from '#main/simulation/town/lookups';
import { decodeWorld, encodeWorld } from '#main/storage/world-bytes';
import { solve } from '#main/tools/bots/haulage/solver';
import { openSettlementBoard, playOnBoard } from '#main/worker/boards';
import { Session } from '#main/worker/session';
import { coreBuildingOf, residentsOf } from '#shared/campaign/realm';
import { STARTING_CORNER } from '#shared/grid';
import { sumOf } from '#shared/maths';
import { isWorking } from '#shared/town/town';
import { at } from '../support/cells';
import { readOut } from '../support/read-out';
import { boardIn, buildIn, expectSound, finish, inAct, plotOf, quietYears, settle } from '../support/realms';
import { lastYear } from '../support/towns';
import { eventsOf, must, refusalOf, script, tileName } from '../support/worlds';

/** A place as a script line gives it. */
const inScript = ({ x, z }) => `${x - STARTING_CORNER} ${z - STARTING_CORNER}`;
const claim = (x, z, settlementId = 1) => ({ type: 'claim', plot: plotOf(x, z), settlementId });

describe('land', () => {
  it('costs coins and workers’ days, and must be free, in the valley and beside its owner', () => {
    const world = script(inAct(2), 'stake_out -13 13');
    const { town, realm } = world.campaign;
    const refusals = [
      claim(13, 13),
      claim(13, -13),
      claim(-39, 39),
      claim(-65, 13),
      claim(-13, 39, 7),
      claim(-39, 13, null),
    ];
    expect(refusals.map((each) => refusalOf(world, each))).toEqual([
      'plotTaken',
      'plotTaken',
      'claimDetached',
      'plotOutsideValley',
      'noSuchSettlement',
      'plotDetached',
    ]);
    const [coins, days] = [town.treasury.coins, realm.workDays];
    must(world, claim(-13, 39));
    expect([coins - town.treasury.coins, days - realm.workDays]).toEqual([140, 70]);
    realm.workDays = 69;
    expect(refusalOf(world, claim(-39, 39))).toBe('noWorkDays');
  });

  it('is annexed once claimed for the grounds, and stays claimed if that is undone', () => {
    const world = script(inAct(2), 'annex_at 60 13\nassert_refused "claimed"\nclaim_for_grounds 60 13\nannex_at 60 13');
    expect(tileName(world, 77, 13)).toBe('fence');
    script(world, 'undo\nstake_out 60 13\nassert_refused "already claimed"\nannex_at 60 13');
    expect(tileName(world, 77, 13)).toBe('fence');
  });

  it('cannot be taken if that would hem in the first outpost', () => {
    const world = inAct(2);
    settle(world, -39, 91);
    world.campaign.realm.workDays = 1000;
    script(world, 'stake_out -13 91\nstake_out -39 65\nassert_refused "too little land"\nassert_settlements eq 2');
    expectSound(world);
  });
});

describe('an outpost', () => {
  it('is founded once its lodge is sited and a household lives there, and its people stay the town’s', () => {
    const world = script(inAct(2), 'stake_out -13 13\nsend_settlers -13 13\nassert_refused "lodge"');
    const { town, realm } = world.campaign;
    const [settlement] = realm.coveredSettlements;
    buildIn(world, settlement, 'lodge');
    script(world, 'pass_years 2 450\nassert_founding_state -13 13 provisional');
    const population = town.residents.length;
    script(world, 'send_settlers -13 13\nassert_founding_state -13 13 founded');
    const ages = residentsOf(town, settlement).map(({ id, age }) => ({ id, age: age + 1 }));
    expect([town.residents.length, eventsOf(world, 'settlementFounded').length]).toEqual([population, 1]);
    expect(
      residentsOf(script(world, 'pass_years 1 450').campaign.town, settlement).slice(0, ages.length),
    ).toMatchObject(ages);
    expect(refusalOf(world, { type: 'demolishInTown', buildingId: settlement.coreBuildingId })).toBe('keepLodge');
    expect(refusalOf(world, { type: 'abandon', settlementId: 1 })).toBe('alreadyFounded');
  });

  it('is first if it was staked out earliest, until one is founded; and then for good', () => {
    const world = script(inAct(2), 'stake_out -39 39\nstake_out -39 65');
    const firsts = () => world.campaign.realm.coveredSettlements.map(({ isFirstOutpost }) => isFirstOutpost);
    expect(firsts()).toEqual([true, false]);
    script(world, 'abandon_outpost -39 39');
    expect(firsts()).toEqual([true]);
    settle(world);
    expect(firsts()).toEqual([false, true]);
    buildIn(world, world.campaign.realm.coveredSettlements[0], 'lodge');
    script(world, 'send_settlers -39 65\nassert_founding_state -39 65 founded');
    expect(firsts()).toEqual([false, true]);
  });

  it('raises its lodge from delivered wood, stone and labour, loses it to fire, and raises it again', () => {
    const world = inAct(2);
    const settlement = settle(world);
    const lodge = coreBuildingOf(world.campaign.town, settlement);
    const states = [lodge.constructionState];
    while (states.length < 9 && states.at(-1) !== 'functioning')
      states.push(quietYears(world, 1) && lodge.constructionState);
    expect(states).toEqual(['planned', ...Array(4).fill('underConstruction'), 'functioning']);
    expect(world.campaign.realm.ledger.used).toMatchObject({ wood: 75, stone: 55 });
    script(
      world,
      `start_fire ${inScript(lodge)}\nassert_town_building ${inScript(lodge)} damaged\ntown_repair ${inScript(lodge)}`,
    );
    expect([lodge.constructionState, lodge.needs]).toEqual(['underConstruction', { wood: 30, stone: 22, days: 240 }]);
    expect(quietYears(world, 2) && lodge.constructionState).toBe('functioning');
  });

  it('builds nothing without supply, nor without workers’ days; and engineers add to those', () => {
    const world = script(inAct(2), 'stake_out -13 13');
    const { town, realm } = world.campaign;
    const lodge = buildIn(world, realm.coveredSettlements[0], 'lodge');
    expect(quietYears(world, 2) && lodge).toMatchObject({
      constructionState: 'planned',
      needs: { wood: 75, days: 600 },
    });
    expect(readOut(campaignView(world, world.campaign).report)).toContainEqual(
      expect.objectContaining({ topic: 'realm', help: 'Send settlers, to found it.' }),
    );
    expect(campaignView(world, world.campaign).yearsToBuild).toEqual({});
    script(world, 'win_supply_run -13 13');
    realm.workDays = 0;
    expect(quietYears(world, 1) && lodge).toMatchObject({
      constructionState: 'underConstruction',
      needs: { days: 600 },
    });
    script(world, 'town_build works 3 -8');
    expect(readOut(workDaysOf(town).working.at(-1))).toEqual({ phase: 'percent', cause: 'Engineers', amount: 10 });
  });
});

describe('supply', () => {
  function firstYearWith(supply) {
    const world = inAct(2);
    const settlement = settle(world);
    supply(world, boardIn(world, settlement));
    quietYears(world, 1);
    const crates = settlement.delivered.wood + settlement.delivered.stone;
    return { crates, coins: -lastYear(world.campaign.town).budget.supplies - 4 * crates };
  }

  it('brings crates by a run’s crates per turn and costs by its pieces, so a better solution pays', () => {
    const par = firstYearWith(() => {});
    expect(par).toEqual({ crates: Math.round((8 / 15) * 60), coins: 8 * 4 });
    const better = firstYearWith((world, board) => {
      must(
        world,
        { type: 'layOutRun', settlementId: 1, pieces: solve(board, 30).solution },
        { type: 'runSupplies', settlementId: 1 },
      );
    });
    expect(better.crates).toBeGreaterThan(par.crates);
  });

  it('by a crew of haulers is a third of a plain relay’s rate at twice its cost; more crews cost ever more, and add to a run', () => {
    const withCrews = (crews, keepsRun) =>
      firstYearWith((world) => {
        if (!keepsRun) world.campaign.realm.coveredSettlements[0].run = null;
        script(world, `hire_haulers -13 13 ${crews}`);
      });
    expect([withCrews(1), withCrews(2), withCrews(3), withCrews(3, true)]).toEqual([
      { crates: 11, coins: 64 },
      { crates: 21, coins: 192 },
      { crates: 32, coins: 384 },
      { crates: 64, coins: 416 },
    ]);
  });

  it.each([0, 3])('with %i crews finishes each site in the year that was forecast', (crews) => {
    const world = inAct(2);
    const settlement = settle(world);
    const sites = [coreBuildingOf(world.campaign.town, settlement), buildIn(world, settlement, 'cottage')];
    const { yearsToBuild } = campaignView(script(world, `hire_haulers -13 13 ${crews}`), world.campaign);
    const finished = {};
    for (let year = 1; year <= 8; year++) {
      quietYears(world, 1);
      for (const { id } of sites.filter(isWorking)) finished[id] ??= year;
    }
    expect(Object.keys(finished)).toHaveLength(2);
    expect(yearsToBuild).toEqual(finished);
  });

  it('limits the builders, so that a site which waits for crates leaves their days to others', () => {
    const world = inAct(2);
    const lodge = coreBuildingOf(world.campaign.town, settle(world));
    quietYears(world, 1);
    expect([lodge.needs.wood + lodge.needs.stone, lodge.needs.days]).toEqual([98, Math.ceil((600 * 98) / 130)]);
  });

  it('however plentiful, cannot put more than 300 days into a site in a year', () => {
    const world = inAct(2);
    const lodge = coreBuildingOf(world.campaign.town, settle(world));
    Object.assign(lodge.needs, { wood: 0, stone: 0 });
    lodge.constructionState = 'underConstruction';
    world.campaign.realm.workDays = 5000;
    expect(quietYears(world, 1) && lodge.needs.days).toBe(300);
  });

  it('takes only pieces that fit and win', () => {
    const world = script(inAct(2), 'stake_out -13 13');
    const board = boardIn(world);
    const layOut = (pieces) => refusalOf(world, { type: 'layOutRun', settlementId: 1, pieces });
    expect([layOut([{ kind: 'pawn', start: [1, 1], end: [5, 5] }]), layOut(board.solution.slice(1))]).toEqual([
      'badLayout',
      undefined,
    ]);
    expect(refusalOf(world, { type: 'runSupplies', settlementId: 1 })).toBe('runLost');
  });

  it('keeps a board’s pieces in the save, and records the win as a command', () => {
    const session = new Session(script(inAct(2), 'stake_out -13 13'));
    const { relay: solution } = boardIn(session.world);
    openSettlementBoard(session, 1);
    for (const piece of solution) playOnBoard(session, { type: 'place', piece });
    session.begin(decodeWorld(encodeWorld(session.world)), 0);
    expect(openSettlementBoard(session, 1).view.pieces).toMatchObject(solution);
    while (!playOnBoard(session, { type: 'step' }).view.outcome);
    expect(session.record.map(({ command }) => command.type)).toEqual(['runSupplies']);
    expect(session.world.campaign.realm.coveredSettlements[0].run).toEqual({ turns: 15, pieces: 8 });
  });
});

describe('in Act 3', () => {
  /** The same town, with these finished in its outpost, a year on. */
  function yearWith(kinds, lines = 'wait 0', attendance = 450) {
    const world = inAct(3);
    const settlement = settle(world);
    script(world, `claim_for -13 13 -39 13\nset_ticket_cap 9000`);
    const [building] = kinds.map((kind) => finish(world, buildIn(world, settlement, kind)));
    quietYears(script(world, typeof lines === 'string' ? lines : lines(building)), 1, attendance);
    expectSound(world);
    return { world, settlement, building, ...world.campaign };
  }

  it('a sawmill needs forest and a quarry rock, and what they make need not be bought', () => {
    const world = inAct(3);
    const bare = settle(world, 65, 39);
    const build = (kind) => refusalOf(world, { type: 'buildInTown', site: { kind, ...at(67, 41), facing: 'west' } });
    expect([bare.foundingState, build('sawmill'), build('quarry')]).toEqual(['founded', 'noForest', 'noRock']);

    const [buying, making] = [[], ['sawmill', 'quarry']].map((kinds) => {
      const made = yearWith(kinds);
      return quietYears(made.world, 4).campaign.realm.ledger;
    });
    expect(making.made, 'a sawyer’s nights on the crew cost 9').toMatchObject({ wood: 191, stone: 180 });
    expect(making.bought.wood + making.bought.stone).toBeLessThan((buying.bought.wood + buying.bought.stone) / 2);
  });

  it('a farm and a kitchen feed residents and the festival’s stalls, and neither does alone', () => {
    const [farm, kitchen, both] = [['farm'], ['kitchen'], ['farm', 'kitchen']].map((kinds) =>
      yearWith(kinds, 'wait 0', 2000),
    );
    expect([farm, kitchen, both].map(({ town }) => lastYear(town).tally.fed)).toEqual([0, 0, 30]);
    expect([both.realm.stallFood, both.world.terms.factors.serving, lastYear(both.town).budget.produce]).toEqual([
      20, 1.2, 320,
    ]);
  });

  it('a training hall educates adults, and a recovery house rests them', () => {
    const plain = yearWith([], 'wait 0', 5000);
    const schoolYears = ({ town }) => sumOf(town.residents, (resident) => resident.schoolYears);
    expect(schoolYears(yearWith(['trainingHall'], 'wait 0', 5000))).toBe(schoolYears(plain) + 6 * 4);
    expect(conditionsOf(yearWith(['recoveryHouse'], 'wait 0', 5000).town).exhaustion).toBeLessThan(
      0.7 * conditionsOf(plain.town).exhaustion,
    );
  });

  it('a district favours the buildings of its own kind alone, and is named', () => {
    const outputIn = (kind) => yearWith(['sawmill'], (sawmill) => `paint_district ${inScript(sawmill)} ${kind}`);
    const [craft, care] = ['craft', 'care'].map(outputIn);
    expect([craft, care].map(({ settlement }) => settlement.made.wood)).toEqual([50, 40]);
    expect(readOut(craft.settlement.districts)).toMatchObject([
      { kind: 'craft', name: `${craft.settlement.name} Yards` },
    ]);
    script(
      craft.world,
      `paint_district ${inScript(craft.building)} none\npaint_district 13 13 homes\nassert_refused "settlement"`,
    );
    expect([craft.settlement.districts, outputOf(craft.town, craft.building).value]).toEqual([[], 40]);
  });

  it('priorities decide who gets the workers when there are too few', () => {
    const { world, town } = yearWith(['sawmill', 'workshop', 'shop', 'shop', 'inn', 'inn', 'shop', 'shop']);
    const staffAfter = (lines) => {
      const staff = staffOf(script(world, lines).campaign.town);
      return ['sawmill', 'workshop'].map(
        (kind) => staff.get(town.buildings.find((each) => each.kind === kind))?.length ?? 0,
      );
    };
    expect(staffAfter('set_priority chains high\nset_priority workshops low')).toEqual([2, 0]);
    expect(staffAfter('set_priority workshops high\nset_priority chains low')).toEqual([0, 2]);
  });
});

it('in Act 4, settlements under banners share their stock with all that are supplied, and each adds to the draw', () => {
  function woodAtSecond(banners) {
    const world = inAct(4);
    const [first, second] = [settle(world), settle(world, -39, 65)];
    script(world, 'raise_banner -13 13\nassert_refused "working lodge"');
    finish(
      world,
      buildIn(world, first, 'sawmill'),
      ...[first, second].map((each) => coreBuildingOf(world.campaign.town, each)),
    );
    quietYears(script(world, banners), 2);
    const site = buildIn(world, second, 'school');
    const wanted = site.needs.wood;
    quietYears(world, 1);
    const banner = readOut(drawOf(world.campaign)).working.find(({ cause }) => /banner/i.test(cause));
    return [(wanted - site.needs.wood) / wanted, banner.amount];
  }
  expect(woodAtSecond('raise_banner -39 65')).toEqual([expect.toSatisfy((share) => share < 1), 10]);
  expect(woodAtSecond('raise_banner -13 13')).toEqual([1, 10]);
  expect(woodAtSecond('raise_banner -13 13\nraise_banner -39 65')).toEqual([1, 20]);
});
