import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { SupplyRuns } from '#main/app/supply-runs';
import { obstacleOf } from '#main/simulation/supply/prospect';
import { playOut } from '#main/simulation/supply/run';
import { BUILT_IN_LEVELS } from '#main/storage/built-in-levels';
import { diskFiles } from '#main/storage/files';
import { decodeLevel, encodeLevel } from '#main/storage/level-file';
import { LevelStore } from '#main/storage/level-store';
import { plainRelays, solve } from '#main/tools/bots/haulage/solver';
import { createGameApi } from '#main/worker/api';
import { sumOf } from '#shared/maths';
import { scoreOf } from '#shared/supply/board';
import { KINDS } from '#shared/supply/level';
import { inEnglish } from '#shared/text/translate';
import catalogue from '../../assets/locales/en/supply.json' with { type: 'json' };
import { cli } from '../support/cli';
import { example, examplePath } from '../support/levels';
import { scratchFolder } from '../support/scratch';

const stockOf = (level) => sumOf(KINDS, (kind) => level.stock[kind] ?? 0);

const FIRST_SET = [...BUILT_IN_LEVELS].slice(0, 8);

describe('the game’s levels', () => {
  it('have the sizes and stocks that they are known by', () => {
    expect(FIRST_SET.map(([, level]) => level)).toMatchObject([
      { name: 'First Load' },
      { name: 'The Detour', stock: { rook: 6, bishop: 1 } },
      { name: 'Wood and Stone', stock: { rook: 10, knight: 2 } },
      { name: 'The Crossroads', width: 8, height: 8 },
      { name: 'The Labyrinth', width: 8, height: 6 },
      { name: 'Three Kingdoms', width: 10, height: 8, demands: [{}, {}, {}] },
      { name: 'The White Queen', width: 10, height: 10 },
      { name: 'The Grand Network', width: 12, height: 10 },
    ]);
  });

  it('have the same names and briefs in the catalogue as in their files', () => {
    const texts = Object.entries(catalogue).flatMap(([id, text]) => (id.startsWith('supply.level.') ? [text] : []));
    expect(texts).toEqual([...BUILT_IN_LEVELS.values()].flatMap(({ name, brief }) => [name, brief]));
  });

  it.each([...BUILT_IN_LEVELS])(
    'level %s is won by its solution, with stock to spare, and no better than par',
    (_, level) => {
      const { outcome, turn } = playOut(level, level.solution);
      expect(outcome).toBe('victory');
      expect(level.solution.length).toBeLessThan(stockOf(level));
      for (const [measure, figure] of Object.entries(scoreOf(level.solution, turn)))
        expect(figure).toBeGreaterThanOrEqual(level.par[measure]);
    },
  );

  it.each([
    ['2', 'bishop'],
    ['4', 'pawn'],
    ['5', 'knight'],
    ['7', 'queen'],
    ['8', 'knight'],
  ])('level %s cannot be won without a %s', (id, featured) => {
    const level = BUILT_IN_LEVELS.get(id);
    const without = { ...level, stock: { ...level.stock, [featured]: 0 } };
    expect([obstacleOf(level), obstacleOf(without)?.id]).toEqual([null, expect.stringMatching(/noRoute|tooFewPieces/)]);
  });

  it.each(FIRST_SET)('level %s: plain relays get there, and from level 4 on too late', (id, level) => {
    const patient = { ...level, demands: level.demands.map((demand) => ({ ...demand, deadline: 99 })) };
    const layouts = Array.from({ length: 40 }, (_, seed) => plainRelays(level, seed));
    const wins = (rules) => layouts.some((pieces) => playOut(rules, pieces).outcome === 'victory');
    expect([wins(patient), wins(level)]).toEqual([true, Number(id) < 4]);
  });

  it('the solver finds the first level’s par again, and gives up on what cannot be won', () => {
    const level = BUILT_IN_LEVELS.get('1');
    expect(solve(level, 3000).par).toEqual(level.par);
    expect(solve({ ...BUILT_IN_LEVELS.get('2'), stock: { rook: 9 } }, 200)).toBeNull();
  });
});

describe('level files', () => {
  const text = readFileSync(examplePath('crossing'), 'utf8');
  const level = example('crossing');
  const changed = (change) => JSON.stringify({ ...JSON.parse(text), ...change });

  it('give the listed results through `puzzle`, and a defeat still exits 0', () => {
    const files = ['relay-point', 'side-by-side', 'crossing', 'collision'].map(examplePath);
    const { status, lines } = cli('puzzle', '--json', ...files);
    expect([status, lines()]).toEqual([
      0,
      [
        { file: files[0], outcome: 'victory', turn: 9, delivered: [3], destroyed: 0 },
        { file: files[1], outcome: 'victory', turn: 8, delivered: [3], destroyed: 0 },
        { file: files[2], outcome: 'victory', turn: 7, delivered: [2, 2], destroyed: 0 },
        { file: files[3], outcome: 'defeat', turn: 6, delivered: [0], destroyed: 1 },
      ],
    ]);
  });

  it('exit 2 with one line when they are wrong', () => {
    const file = join(scratchFolder(), 'bad.json');
    writeFileSync(file, changed({ width: 99 }));
    expect(cli('puzzle', file)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/^.*width should be a whole number from 3 to 32, not 99\n$/),
    });
  });

  it.each([
    ['a byte-order mark and CRLF', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['keys in another order', JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).toReversed()))],
    ['unknown keys', text.replaceAll('{"', '{"note":"x","')],
    ['capitals', text.replace(/wood|stone|rook|pawn/g, (word) => word.toUpperCase())],
    ['numbers in quotes', text.replace(/\d+/g, '"$&"')],
    ['numbers with a point', text.replace(/\d+/g, '$&.0')],
    ['no empty list', changed({ walls: undefined })],
    ['null for an empty list', changed({ walls: null })],
    ['comments and trailing commas', `// Mine\n${text.replace(/\}\n {2}\]/g, '},\n]')}`],
    ['its own export', encodeLevel(level)],
  ])('read the same with %s', (_, bytes) => expect(decodeLevel(Buffer.from(bytes))).toEqual(level));

  it.each([
    ['', 'it is empty'],
    ['[]', 'it should be an object'],
    [text.replace('"height": 7,', '"height": 7'), 'line 7 is not valid JSON: comma expected'],
    [text.replace('"height": 7,', '"height": 7, "height": 8,'), 'line 6 gives "height" a second time'],
    ['['.repeat(200_000), 'nested too deeply'],
    [text + ' '.repeat(2 ** 20), 'over the limit of 1 MB'],
    [changed({ format: 'other' }), 'format should be "encore-level"'],
    [changed({ version: 2 }), 'version is 2, so it needs a newer'],
    [changed({ height: undefined }), 'height is missing'],
    [changed({ width: 7.5 }), 'width should be a whole number from 3 to 32, not 7.5'],
    [changed({ width: '' }), 'width should be a whole number'],
    [changed({ name: 'x'.repeat(81) }), 'name should have at most 80 letters'],
    [changed({ walls: 3 }), 'walls should be a list, not 3'],
    [changed({ walls: [[1, 2, 3]] }), 'walls[0] should be a cell'],
    [changed({ stock: [] }), 'stock should be an object, such as {"rook": 3}'],
    [changed({ walls: [1] }), 'walls[0] should be a cell'],
    [changed({ walls: [[7, 0]] }), 'walls[0] is [7, 0], off the 7 × 7 board'],
    [changed({ walls: [[0, 3]] }), 'productions[0].at is [0, 3], the same cell as walls[0]'],
    [changed({ productions: [] }), 'productions is empty'],
    [changed({ demands: undefined }), 'demands is empty'],
    [text.replace('"stone"', '"iron"'), 'productions[1].cargo should be one of wood, stone, not "iron"'],
    [text.replace('"deadline":12', '"deadline":1000'), 'demands[0].deadline should be a whole number from 1 to 999'],
    [changed({ stock: { rooks: 4 } }), 'stock.rooks is not one of pawn'],
    [changed({ stock: { rook: 4, Rook: 2 } }), 'stock.Rook is given twice'],
    [changed({ stock: { Rook: -1 } }), 'stock.rook should be a whole number from 0 to 999'],
    [changed({ stock: { rook: 3 } }), 'solution[3] cannot be placed. There is no rook left'],
    [changed({ walls: [[2, 2]] }), 'solution[2] cannot be placed. Only a knight'],
    [changed({ par: { turns: 'few', pieces: 4, cells: 6 } }), 'par.turns should be'],
  ])('name what is wrong: %#', (written, message) => expect(() => decodeLevel(Buffer.from(written))).toThrow(message));
});

describe('progress', () => {
  const runsIn = (folder) => new SupplyRuns({ simulation: createGameApi({}) }, new LevelStore(diskFiles, folder));
  async function win(runs, id, pieces) {
    await runs.play(id);
    await runs.command({ type: 'clear' });
    for (const piece of pieces) await runs.command({ type: 'place', piece });
    let reply;
    do reply = await runs.command({ type: 'step' });
    while (!reply.view.outcome);
    return reply;
  }

  it('keeps the layout, and the best of each measure from different wins', async () => {
    const folder = scratchFolder();
    const level = { ...example('relay-point'), stock: { rook: 4 } };
    const runs = runsIn(folder);
    const id = await runs.save(null, level);
    expect((await win(runs, id, level.solution)).best).toEqual({ turns: 9, pieces: 2, cells: 3 });
    const faster = [level.solution[0], { kind: 'rook', start: [5, 1], end: [4, 1] }];
    expect((await win(runs, id, faster)).best).toEqual({ turns: 8, pieces: 2, cells: 3 });

    const { entry, view } = await runsIn(folder).play(id);
    expect(view.pieces).toMatchObject(faster);
    expect(entry).toMatchObject({
      best: { turns: 8, cells: 3 },
      par: { turns: 9 },
      level: { solution: level.solution },
    });
  });

  it('survives a new name, but not a new puzzle, whose walls also lift the pieces under them', async () => {
    const runs = runsIn(scratchFolder());
    const level = example('relay-point');
    const id = await runs.save(null, level);
    await win(runs, id, level.solution);
    await runs.save(id, { ...level, name: 'Renamed', solution: [] });
    expect((await runs.play(id)).entry).toMatchObject({ best: { turns: 9 }, level: { solution: level.solution } });
    await runs.save(id, { ...level, walls: [[4, 1]] });
    expect((await runs.play(id)).entry).toMatchObject({
      best: null,
      par: null,
      piecesPlaced: 1,
      level: { solution: [] },
    });
  });

  it('lists a broken file with its cause, and lets play go on when nothing can be written', async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'mine.json'), '{"width": 2}');
    writeFileSync(join(folder, 'progress'), 'a file where the folder should be');
    const runs = runsIn(folder);
    expect((await runs.list()).problems.map(inEnglish)).toEqual([
      expect.stringContaining('mine.json could not be loaded: width should be'),
    ]);
    const { view, saveProblem } = await win(runs, '1', BUILT_IN_LEVELS.get('1').solution);
    expect([view.outcome, inEnglish(saveProblem)]).toEqual(['victory', expect.stringContaining('folder')]);
    await expect(runs.save('1', example('collision'))).rejects.toThrow('not one of your own');
  });
});
