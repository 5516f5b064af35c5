import { describe, expect, it } from 'vitest';
import { landBoardsOf } from '#main/simulation/campaign/realm/boards/from-land';
import { campaignView } from '#main/simulation/game/views/campaign';
import { playOut } from '#main/simulation/supply/run';
import { openSettlementBoard, playOnBoard } from '#main/worker/boards';
import { Session } from '#main/worker/session';
import { Terrain } from '#shared/content/terrain';
import { cellOf, neighboursOf, plotAt, TILE_COUNT, tileAt, tilesIn } from '#shared/grid';
import { TOWN_PLOTS } from '#shared/grounds/valley';
import { levelProblem } from '#shared/supply/board';
import { inEnglish } from '#shared/text/translate';
import { gainOf } from '../../renderer/features/supply/gains';
import { carsOn } from '../../renderer/features/supply/valley/relay';
import { at } from '../support/cells';
import { boardIn, inAct, plotOf, quietYears, settle } from '../support/realms';
import { must, refusalOf, script } from '../support/worlds';

const winWith = (world, pieces) =>
  must(world, { type: 'layOutRun', settlementId: 1, pieces }, { type: 'runSupplies', settlementId: 1 });

describe('a board drawn from the land', () => {
  const terrain = new Uint8Array(TILE_COUNT).fill(Terrain.meadow);
  const lay = (kind, area) => tilesIn(area).forEach((tile) => (terrain[tile] = kind));
  lay(Terrain.water, { x: 0, z: 20, width: 26, depth: 2 });
  lay(Terrain.rock, { x: 0, z: 0, width: 2, depth: 2 });
  lay(Terrain.trees, { x: 24, z: 24, width: 2, depth: 2 });
  const draw = landBoardsOf(1, terrain, 0);
  const river = Array.from({ length: 13 }, (_, x) => [x, 10]);

  it('has its rock, river and trees for walls', () => {
    expect(draw([]).walls).toEqual([[0, 0], ...river, [12, 12]]);
  });

  it('is opened by a bridge, gains a queen for six cells of road, and keeps its sites', () => {
    const [bare, paved] = [draw([]), draw(tilesIn({ x: 6, z: 12, width: 1, depth: 12 }))];
    expect(paved.walls).toEqual(bare.walls.filter(([x, y]) => x !== 3 || y !== 10));
    expect([bare.stock.queen, paved.stock.queen]).toEqual([0, 1]);
    expect([paved.productions, paved.demands]).toEqual([bare.productions, bare.demands]);
  });

  it.each(['water', 'rock', 'trees'])('can be won on land that is all %s', (kind) => {
    const board = landBoardsOf(1, new Uint8Array(TILE_COUNT).fill(Terrain[kind]), 0)([]);
    const outcomes = [board.relay, board.solution].map((pieces) => playOut(board, pieces).outcome);
    expect([levelProblem(board), ...outcomes]).toEqual([null, 'victory', 'victory']);
  });

  it('keeps a road that a won run needs, even once the board has been cleared', () => {
    const world = script(inAct(2), 'stake_out -13 13');
    const lane = { type: 'removeRoad', from: at(-26, 22), to: at(-1, 25) };
    const { solution, relay } = boardIn(world);
    expect(solution.map(({ kind }) => kind)).toContain('queen');
    winWith(world, solution);
    must(world, { type: 'layOutRun', settlementId: 1, pieces: [] });
    expect(refusalOf(world, lane)).toBe('runNeedsRoad');
    winWith(world, relay);
    expect([refusalOf(world, lane), boardIn(world).stock.queen]).toEqual([undefined, 0]);
    expect(playOut(boardIn(world), relay).outcome).toBe('victory');
  });
});

describe('a better run', () => {
  it('is promised to finish kit sooner, says so once it is won, and does', () => {
    const session = new Session(inAct(2));
    const { world } = session;
    settle(world);
    script(world, 'order_kit crafts\norder_kit playgrounds');
    const { stakes, level } = openSettlementBoard(session, 1).entry;
    const yearsOf = ({ jobs }) => jobs.map(({ name, years }) => `${inEnglish(name)} ${years}`);
    expect([stakes.held.benchMonths, stakes.par.benchMonths]).toEqual([0, 8]);
    expect(yearsOf(stakes.held).slice(1)).toEqual([expect.stringMatching(/ 2$/), 'Lodge 5']);
    expect(yearsOf(stakes.par).slice(1)).toEqual([expect.stringMatching(/ 1$/), 'Lodge 3']);
    expect(inEnglish(gainOf(stakes.held, stakes.par, 'par'))).toBe('Lodge: ready 2 years sooner at par.');
    expect(inEnglish(gainOf(stakes.par, stakes.held, 'last'))).toBe(
      'Lodge: ready 2 years later than with your last run.',
    );
    expect(gainOf(stakes.par, stakes.par, 'par')).toBeNull();

    playOnBoard(session, { type: 'clear' });
    for (const piece of level.solution) playOnBoard(session, { type: 'place', piece });
    let reply;
    do reply = playOnBoard(session, { type: 'step' });
    while (!reply.view.outcome);
    expect(reply.stakes.held).toEqual(stakes.par);
    expect(quietYears(world, 1).campaign.realm.kitMade).toEqual(['crafts', 'playgrounds']);
  });

  it('frees no drivers for kit at a settlement that is not founded', () => {
    const world = script(inAct(2), 'stake_out -13 13');
    winWith(world, boardIn(world).solution);
    expect(campaignView(world, world.campaign).rates.bench.value).toBe(12);
  });
});

describe('the art cars', () => {
  const viewOf = (world) => campaignView(world, world.campaign).settlements[0];
  const plotsOf = (way) => way.map(cellOf).map(({ x, z }) => plotAt(x, z));

  it('are the pieces that won, on an unbroken way from town to their settlement', () => {
    const world = script(inAct(2), 'stake_out -13 13');
    expect(viewOf(world)).toMatchObject({ cars: [], way: [] });
    const { solution } = boardIn(world);
    winWith(world, solution);
    must(world, { type: 'layOutRun', settlementId: 1, pieces: [] });
    const { cars, way } = viewOf(world);
    expect(cars).toEqual(solution.map(({ kind }) => kind));
    expect([TOWN_PLOTS.includes(plotsOf(way)[0]), plotsOf(way).at(-1)]).toEqual([true, plotOf(-13, 13)]);
    expect(way.slice(1).every((tile, index) => neighboursOf(way[index]).includes(tile))).toBe(true);
  });

  it('keep to the streets of a settlement that is cut off', () => {
    const world = script(inAct(2), 'stake_out -39 65\nwin_supply_run -39 65');
    const { way } = viewOf(world);
    expect(way.length).toBeGreaterThan(9);
    expect(new Set(plotsOf(way))).toEqual(new Set([plotOf(-39, 65)]));
  });

  it('never run into each other, and carry crates only towards the settlement', () => {
    const way = Array.from({ length: 40 }, (_, x) => tileAt(x, 0));
    const carsAt = (seconds) => carsOn(way, ['rook', 'knight', 'queen'], 10, seconds);
    const carried = new Set();
    for (let seconds = 0; seconds < 30; seconds += 0.25) {
      const [cars, later] = [carsAt(seconds), carsAt(seconds + 0.001)];
      for (const [place, { x, crate }] of cars.entries()) {
        if (place > 0) expect(x - cars[place - 1].x).toBeGreaterThan(3.3);
        expect((later[place].x - x) * (crate ? 1 : -1)).toBeGreaterThanOrEqual(0);
        carried.add(crate);
      }
    }
    expect(carried).toEqual(new Set(['wood', 'stone', null]));
    expect([carsOn([], ['rook'], 10, 1), carsOn(way.slice(0, 5), ['rook', 'pawn'], 10, 1).length]).toEqual([[], 1]);
  });
});
