import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SupplyRuns } from '#main/app/supply-runs';
import { obstacleOf, prospectOf } from '#main/simulation/supply/prospect';
import { playTurn, startRun } from '#main/simulation/supply/run';
import { BUILT_IN_LEVELS } from '#main/storage/built-in-levels';
import { diskFiles } from '#main/storage/files';
import { encodeLevel } from '#main/storage/level-file';
import { LevelStore } from '#main/storage/level-store';
import { createGameApi } from '#main/worker/api';
import { Board, isOnBoard, PIECES } from '#shared/supply/board';
import { KINDS } from '#shared/supply/level';
import { inEnglish } from '#shared/text/translate';
import { painted, resized } from '../../renderer/features/editor/contents';
import { travelled, withEdit } from '../../renderer/ui/history';
import { FakeFiles } from '../support/fake-files';
import { example, levelFrom, piecesFrom } from '../support/levels';
import { scratchFolder } from '../support/scratch';

const runsOn = (store) => new SupplyRuns({ simulation: createGameApi({}) }, store);
const between = (min, max) => fc.integer({ min, max });

describe('undo', () => {
  const brushes = fc.constantFrom('wall', 'wood', 'stone', 'woodDemand', 'stoneDemand', 'erase');
  const edits = fc.oneof(
    fc.tuple(brushes, fc.tuple(between(0, 6), between(0, 3))).map(
      ([brush, at]) =>
        (level) =>
          isOnBoard(level, at) ? painted(level, brush, at) : {},
    ),
    fc.record({ width: between(3, 8), height: between(3, 5) }).map((size) => (level) => resized(level, { ...size })),
    fc.tuple(fc.constantFrom(...KINDS), between(0, 3)).map(([kind, count]) => ({ stock }) => ({
      stock: { ...stock, [kind]: count },
    })),
    between(1, 20).map((deadline) => ({ demands }) => ({
      demands: demands.map((demand) => ({ ...demand, deadline })),
    })),
    fc.constantFrom('A', 'B').map((name) => () => ({ name })),
  );

  it('takes back any edits, and redo makes them again: in the draft, the file, the par and the best', async () => {
    let solutionsLost = 0;
    await fc.assert(
      fc.asyncProperty(fc.array(edits, { minLength: 1, maxLength: 6 }), async (changes) => {
        const store = new LevelStore(new FakeFiles(), join('/', 'levels'));
        const runs = runsOn(store);
        const level = { ...example('relay-point'), par: { turns: 8, pieces: 2, cells: 3 } };
        const id = await store.write(level);
        await (await store.progressOf(id)).set({ pieces: level.solution, best: { turns: 9, pieces: 2, cells: 3 } });

        let history = { present: level, past: [], future: [] };
        const stateNow = async () => ({
          draft: history.present,
          file: await store.read(id),
          progress: (await store.progressOf(id)).value,
        });
        const moveTo = async (next) => {
          history = next;
          await runs.save(id, next.present);
          return stateNow();
        };
        const states = [await stateNow()];
        for (const change of changes) {
          const next = withEdit(history, change(history.present), false);
          if (next) states.push(await moveTo(next));
        }
        if (states.at(-1).file.solution.length === 0) solutionsLost++;
        for (const state of states.toReversed().slice(1))
          expect(await moveTo(travelled(history, 'undo'))).toEqual(state);
        for (const state of states.slice(1)) expect(await moveTo(travelled(history, 'redo'))).toEqual(state);
      }),
      { numRuns: 50 },
    );
    expect(solutionsLost, 'these edits break the solution often enough to prove something').toBeGreaterThan(5);
  });

  it('in the middle of a stroke leaves the rest of the stroke a step of its own', () => {
    const named = (history, name, isContinued) => withEdit(history, { name }, isContinued);
    const start = { present: example('relay-point'), past: [], future: [] };
    const undone = travelled(named(named(start, 'A', false), 'B', false), 'undo');
    expect(travelled(named(undone, 'C', true), 'undo').present.name).toBe('A');
  });
});

describe('what is known of a level', () => {
  const open = levelFrom(['w.....W', '.......', '.......']);
  const solution = piecesFrom('R1030 R3050');

  it.each([
    [{ ...open, solution }, 'winnable', 'its stored solution wins on turn 9'],
    [open, 'untested', 'It is untested. Win it once'],
    [{ ...open, solution: solution.slice(1) }, 'untested', 'its stored solution loses'],
    [levelFrom(['s.....W', '.......', '.......']), 'unwinnable', 'camp 1 wants wood, and there is no sawmill'],
    [levelFrom(['w.##..W', '..##...', '..##...']), 'unwinnable', 'have no way to camp 1'],
    [{ ...open, stock: { pawn: 2 } }, 'unwinnable', 'at least 3 pieces, and the stock has 2'],
    [
      levelFrom(['w.....W', '.......', '.......'], { deadline: 4 }),
      'unwinnable',
      'before turn 5, and its deadline is turn 4',
    ],
  ])('%#', (level, verdict, said) => {
    const prospect = prospectOf(level);
    expect([prospect.verdict, inEnglish(prospect.said)]).toEqual([verdict, expect.stringContaining(said)]);
  });

  it('is that each of the game’s own can be won', () => {
    for (const level of BUILT_IN_LEVELS.values())
      expect([prospectOf(level).verdict, obstacleOf(level)]).toEqual(['winnable', null]);
  });

  it('never rules out what a layout has done, with no piece and no turn to spare', () => {
    const spot = fc.tuple(between(0, 4), between(0, 2));
    const piece = fc.tuple(fc.constantFrom(...KINDS), spot, fc.nat()).map(([kind, start, pick]) => {
      const [x, y] = PIECES[kind].moves[pick % PIECES[kind].moves.length];
      return { kind, start, end: [start[0] + x, start[1] + y] };
    });
    const boards = fc.constantFrom(
      ['w....', '..#..', '....W'],
      ['w.#..', '..#.W', '..#..'],
      ['.w.W.', '.....', '.....'],
    );
    let wins = 0;
    fc.assert(
      fc.property(boards, fc.array(piece, { minLength: 4, maxLength: 16 }), between(1, 3), (rows, given, amount) => {
        const level = levelFrom(rows, { amount });
        const pieces = new Board(level).keptOf(given);
        const run = startRun(level, pieces);
        while (!run.outcome) playTurn(run);
        if (run.outcome !== 'victory') return;
        wins++;
        const stock = Object.fromEntries(
          KINDS.map((kind) => [kind, pieces.filter((each) => each.kind === kind).length]),
        );
        expect(obstacleOf({ ...levelFrom(rows, { amount, deadline: run.turn }), stock })).toBeNull();
      }),
      { numRuns: 1000 },
    );
    expect(wins, 'enough of these layouts win to prove something').toBeGreaterThan(30);
  });
});

describe('a level’s file', () => {
  const level = example('relay-point');
  function folderWith(text) {
    const folder = scratchFolder();
    const path = join(folder, 'mine.json');
    writeFileSync(path, text);
    return { folder, path, runs: runsOn(new LevelStore(diskFiles, folder)) };
  }

  it('keeps its solution through an edit that it still wins', async () => {
    const { runs } = folderWith(encodeLevel(level));
    await runs.save('mine.json', { ...level, walls: [[0, 0]] });
    expect((await runs.prospect('mine.json')).verdict).toBe('winnable');
  });

  it('that was written by hand keeps its comments, and gains the first win even if it states a par', async () => {
    const written = { ...level, solution: undefined, par: { turns: 9, pieces: 2, cells: 3 }, author: 'Zoë' };
    const { path, runs } = folderWith(`// For Sam\n${JSON.stringify(written, null, 2)}`);
    await runs.play('mine.json');
    for (const piece of level.solution) await runs.command({ type: 'place', piece });
    while (!(await runs.command({ type: 'step' })).view.outcome);
    await runs.save('mine.json', { ...level, name: 'Renamed' });
    expect(readFileSync(path, 'utf8')).toMatch(/^\/\/ For Sam.*Renamed.*"author": "Zoë"/s);
    expect((await runs.list()).levels.at(-1).prospect.verdict).toBe('winnable');
  });

  it('that was broken while the editor had it open is set aside', async () => {
    const { folder, runs } = folderWith('{"width": NaN}');
    await runs.save('mine.json', level);
    const copy = readdirSync(folder).find((name) => name.includes('.broken-'));
    expect(readFileSync(join(folder, copy), 'utf8')).toBe('{"width": NaN}');
  });

  it('of progress loses only the piece that is wrong, and the list names its line', async () => {
    const { folder, runs } = folderWith(encodeLevel(level));
    const [first, second] = level.solution.map((piece) => JSON.stringify(piece));
    mkdirSync(join(folder, 'progress'));
    writeFileSync(
      join(folder, 'progress', 'mine.json.progress'),
      `{"pieces": [\n${first.replace('rook', 'king')},\n${second},\n]}`,
    );
    const { levels, unreadProgress } = await runs.list();
    expect([levels.at(-1).piecesPlaced, unreadProgress.map(inEnglish)]).toEqual([
      1,
      [expect.stringContaining('line 2 gives pieces[0].kind as "king"')],
    ]);
  });
});
