import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { playTurn, startRun } from '#main/simulation/supply/run';
import { Table } from '#main/simulation/supply/table';
import { Board, PIECES } from '#shared/supply/board';
import { KINDS } from '#shared/supply/level';
import { inEnglish } from '#shared/text/translate';
import { example, levelFrom, piecesFrom } from '../support/levels';

const STEP = { type: 'step' };

/** Every hand-over, pick-up and delivery, as "turn phase giver>taker". */
function transfersOf(level, pieces, turns) {
  const run = startRun(level, pieces);
  return Array.from({ length: turns }, () => playTurn(run)).flatMap((events, turn) =>
    events
      .filter(({ phase }) => phase)
      .map(({ phase, giver, taker }) => `${turn + 1} ${phase} ${giver ?? ''}>${taker ?? ''}`),
  );
}

function endOf(level, pieces) {
  const table = new Table(level, piecesFrom(pieces));
  expect(table.view.pieces, 'every piece is legal').toHaveLength(piecesFrom(pieces).length);
  while (!table.view.outcome) table.command(STEP);
  return table.view;
}

it.each([
  ['relay-point', ['2 pickUp >0', '4 handOver 0>1', '4 pickUp >0', '5 deliver 1>']],
  ['side-by-side', ['2 pickUp >0', '3 handOver 0>1', '4 deliver 1>', '4 pickUp >0', '5 handOver 0>1']],
])('moves the first crates of %s on the right turns', (name, expected) => {
  const level = example(name);
  expect(transfersOf(level, level.solution, 5)).toEqual(expected);
});

describe('placing', () => {
  const board = new Board(levelFrom(['w....', '..#..', '.....', '....W']));
  it.each([
    ['R1131', 'Only a knight can jump'],
    ['B1032', 'Only a knight can jump'],
    ['N1132', null],
    ['B1122', null],
    ['P1113', 'A pawn moves 1 cell'],
    ['Q1132', 'A queen moves'],
    ['R0020', 'must start on the floor'],
    ['R4143', 'must end on the floor'],
    ['R4050', 'must end on the floor'],
    ['R1111', 'A rook moves'],
    ['R0222 P0203', 'Another piece starts there'],
    ['R0222 Q2202', 'runs between those two cells'],
    ['P1213 R0222', null],
    ['R0222 P3222', null],
  ])('%s: %s', (text, problem) => {
    const pieces = piecesFrom(text);
    const said = board.placementProblem(pieces.slice(0, -1), pieces.at(-1));
    expect(said && inEnglish(said)).toEqual(problem && expect.stringContaining(problem));
  });

  it('gives each kind its number of moves on open floor', () => {
    const open = new Board(levelFrom(['w......', ...Array(5).fill('.......'), '......W']));
    expect(KINDS.map((kind) => open.piecesFrom([], kind, [3, 3]).length)).toEqual([4, 8, 8, 8, 16]);
  });
});

describe('ties', () => {
  const OPEN = levelFrom(['.......', 'w.....W', '.......', '.......', 's.....S']);
  const viewOf = (text, level = OPEN) => new Table(level, piecesFrom(text)).view;
  const filtersOf = (text, level) => viewOf(text, level).pieces.map(({ filter }) => filter);

  it.each([
    ['R1232 P4232', [false, true]],
    ['N1132 B4132', [true, true]],
    ['R1232 R5232 P3132', [true, true, true]],
    ['R1232 R5232 Q3032', [true, true, false]],
    ['R1232 R3252', [false, false]],
  ])('leaves only a strictly highest status in a collision: %s', (text, doomed) => {
    expect(viewOf(text).pieces.map(({ isDoomed }) => isDoomed)).toEqual(doomed);
    expect(endOf(OPEN, text).pieces.map(({ isDestroyed }) => isDestroyed)).toEqual(doomed);
  });

  it('takes a filter from the start before the end, and from the first production listed', () => {
    expect(filtersOf('P0302 R0222')).toEqual(['stone', 'wood']);
    const between = levelFrom(['w.s', '...', 'W..']);
    expect(filtersOf('P1011', between)).toEqual(['wood']);
    expect(filtersOf('P1011', { ...between, productions: between.productions.toReversed() })).toEqual(['stone']);
  });

  it('traces a filter in waves, from the earliest placed, and never between pieces that only stand side by side', () => {
    expect(filtersOf('R1434 R1131 R3133 P3433').slice(2)).toEqual(['wood', 'stone']);
    expect(filtersOf('R1434 R1131 B3452 N3152 P5262').slice(2)).toEqual(['stone', 'wood', 'stone']);
    expect(filtersOf('R1434 R1131 N3152 B3452 P5262').slice(2)).toEqual(['wood', 'stone', 'wood']);
    expect(filtersOf('R1131 R5141')).toEqual(['wood', null]);
  });

  it('serves the higher status first, and then the one placed earlier', () => {
    expect(transfersOf(OPEN, piecesFrom('P1000 R3111'), 1)).toEqual(['1 pickUp >1']);
    expect(transfersOf(OPEN, piecesFrom('B2211 N2100'), 1)).toEqual(['1 pickUp >0']);
    expect(transfersOf(OPEN, piecesFrom('N2100 B2211'), 1)).toEqual(['1 pickUp >0']);
    expect(transfersOf(OPEN, piecesFrom('R1131 P4030 R5141'), 3).at(-1)).toBe('3 handOver 0>2');
  });

  it('lets the piece furthest along act first, which makes room for the one behind', () => {
    const line = levelFrom(['.......', 'w......', '......W']);
    expect(transfersOf(line, piecesFrom('P1110 P2120 P3130 P4140'), 5).filter((text) => text.startsWith('5'))).toEqual([
      '5 handOver 2>3',
      '5 handOver 0>1',
    ]);
  });

  it('wins on the deadline itself, and loses a turn short of it', () => {
    const level = example('relay-point');
    const by = (deadline) => endOf({ ...level, demands: [{ ...level.demands[0], deadline }] }, 'R1131 R3151');
    expect([by(9), by(8)]).toMatchObject([
      { outcome: 'victory', turn: 9, score: { turns: 9, pieces: 2, cells: 3 } },
      { outcome: 'defeat', turn: 8, delivered: [2] },
    ]);
  });
});

describe('a defeat says where the chain broke', () => {
  const level = levelFrom(['.......', 'w.....W', '.......', '......s']);
  it.each([
    ['', 'noPickUp', [0, 1]],
    ['R1131', 'gap', [3, 1]],
    ['R1131 R3151 Q5351', 'collision', [5, 1]],
    ['R1131 R3133 R3313', 'gap', [1, 3]],
  ])('%s', (text, cause, at) => expect(endOf(level, text).shortfalls).toEqual([{ demand: 0, cause, at }]));

  it('by a filter, a jam or slowness', () => {
    expect(endOf(level, 'R1131 P5343 R4341 P4151').shortfalls).toMatchObject([{ cause: 'wrongFilter', at: [4, 1] }]);
    const jammed = endOf(level, 'R1131 R5141 Q5342');
    expect(jammed.pieces[1]).toMatchObject({ filter: null, crate: 'stone', isJammed: true });
    expect(jammed.shortfalls).toMatchObject([{ cause: 'jam' }]);
    const hasty = levelFrom(['.......', 'w.....W', '.......'], { deadline: 6 });
    expect(endOf(hasty, 'R1131 R3151').shortfalls).toMatchObject([{ cause: 'tooSlow' }]);
  });
});

describe('on any board', () => {
  const row = fc.string({ unit: fc.constantFrom(...'..........#wsWS'), minLength: 5, maxLength: 5 });
  const levels = fc
    .array(row, { minLength: 3, maxLength: 3 })
    .map((rows) => levelFrom(['w...S', ...rows, 's...W'], { amount: 6, deadline: 24 }));
  const spot = fc.tuple(fc.nat(4), fc.nat(4));
  const piece = fc.tuple(fc.constantFrom(...KINDS), spot, fc.nat(15)).map(([kind, start, move]) => {
    const [x, y] = PIECES[kind].moves[move % PIECES[kind].moves.length];
    return { kind, start, end: [start[0] + x, start[1] + y] };
  });
  const layouts = fc.array(piece, { minLength: 20, maxLength: 40 });

  it('every crate is accounted for, no filter is broken, and a crate moves one step a turn', () => {
    let handOvers = 0;
    fc.assert(
      fc.property(levels, layouts, (level, pieces) => {
        const table = new Table(level, pieces);
        const made = { wood: 0, stone: 0 };
        const filters = table.view.pieces.map(({ filter }) => filter);
        while (!table.view.outcome) {
          const { events, view } = table.command(STEP);
          const transfers = events.filter(({ phase }) => phase);
          for (const [index, { phase, cargo, giver, taker }] of transfers.entries()) {
            if (phase === 'pickUp') made[cargo]++;
            if (phase === 'handOver') handOvers++;
            if (taker !== null) expect([null, cargo]).toContain(filters[taker]);
            const earlier = transfers.slice(0, index);
            expect(earlier.some((each) => giver !== null && (each.giver === giver || each.taker === giver))).toBe(
              false,
            );
            expect(earlier.some((each) => taker !== null && each.taker === taker)).toBe(false);
          }
          const held = { wood: 0, stone: 0 };
          for (const { crate } of view.pieces) if (crate) held[crate]++;
          level.demands.forEach(({ cargo }, demand) => (held[cargo] += view.delivered[demand]));
          expect(held).toEqual(made);
          expect(view.pieces.map(({ filter }) => filter)).toEqual(filters);
        }
      }),
      { numRuns: 200 },
    );
    expect(handOvers, 'these boards are busy enough to prove something').toBeGreaterThan(300);
  });

  const commands = fc.oneof(
    { weight: 5, arbitrary: fc.record({ type: fc.constant('place'), piece }) },
    fc.record({ type: fc.constant('remove'), start: spot }),
    { weight: 3, arbitrary: fc.record({ type: fc.constantFrom('step', 'reset', 'reset', 'undo', 'redo', 'clear') }) },
  );

  it('a refused command changes nothing, reset restores the board, and undo takes any change back', () => {
    fc.assert(
      fc.property(levels, fc.array(commands, { minLength: 30, maxLength: 60 }), (level, given) => {
        const table = new Table(level);
        let laidOut = table.view;
        for (const command of given) {
          const before = structuredClone(table);
          const shown = table.view;
          const { refusal, events, view } = table.command(command);
          if (refusal) expect([structuredClone(table), events]).toEqual([before, []]);
          else if (command.type === 'reset') expect(view).toEqual(laidOut);
          else if (command.type !== 'step') {
            const [back, again] = command.type === 'undo' ? ['redo', 'undo'] : ['undo', 'redo'];
            expect(table.command({ type: back }).view).toEqual({ ...shown, canRedo: back === 'undo' || shown.canRedo });
            expect(table.command({ type: again }).view).toEqual(view);
          }
          if (view.turn === 0) laidOut = view;
        }
      }),
    );
  });
});
