import { describe, expect, it } from 'vitest';
import { contrastWithPar } from '#main/simulation/supply/contrast';
import { playOut } from '#main/simulation/supply/run';
import { BUILT_IN_LEVELS } from '#main/storage/built-in-levels';
import { plainRelays } from '#main/tools/bots/haulage/solver';
import { Board } from '#shared/supply/board';
import { HINT_CELLS } from '../../renderer/features/supply/levels/hint-cells';
import { piecesFrom } from '../support/levels';

const SECOND_SET = [...BUILT_IN_LEVELS].slice(8);

describe('the second set', () => {
  it('is levels 9 to 16, whose solutions can be placed and score their par in turns', () => {
    expect(SECOND_SET.map(([id]) => Number(id))).toEqual([9, 10, 11, 12, 13, 14, 15, 16]);
    for (const [, level] of SECOND_SET) {
      expect(new Board(level).keptOf(level.solution), level.name).toEqual(level.solution);
      expect(playOut(level, level.solution), level.name).toMatchObject({ outcome: 'victory', turn: level.par.turns });
    }
  });

  it.each(SECOND_SET)('level %s is lost by plain relays', (_, level) => {
    const outcomes = Array.from({ length: 12 }, (_each, seed) => playOut(level, plainRelays(level, seed)).outcome);
    expect(outcomes).not.toContain('victory');
  });

  it.each([
    ['9', 'relay points in place of the gaps', 'R1030 R3050 R5060 R6062 R6264'],
    ['10', 'every piece turned round, so that the first loads on turn 2', 'R1121 R3222 B4264'],
    ['11', 'one line of the two', 'B1230 B6240'],
    ['12', 'the islands of one cell', 'N1031 N3143 N4364 N6472 N7293'],
    ['13', 'the higher status on the line that can wait', 'N3110 R4161 P3233 P3334 P3444 R4464'],
    ['14', 'both lines ending on the crossing', 'P1323 P2333 P5343 P3132 P3233 P3534'],
    ['15', 'a relay point that gives the knight a filter', 'R1030 R3031 N3152 R7252 R7151 R1232'],
    ['16', 'a rook that starts beside a sawmill', 'P8070 R6282 R3212 R4262'],
  ])('level %s is lost with %s', (id, _, written) => {
    const level = BUILT_IN_LEVELS.get(id);
    const pieces = piecesFrom(written);
    expect(new Board(level).keptOf(pieces)).toEqual(pieces);
    expect(playOut(level, pieces).outcome).toBe('defeat');
  });
});

it('each level’s second hint marks cells on which its solution stands', () => {
  const hinted = Object.values(HINT_CELLS);
  expect(hinted).toHaveLength(BUILT_IN_LEVELS.size);
  for (const [index, { name, solution }] of [...BUILT_IN_LEVELS.values()].entries())
    expect(
      solution.flatMap(({ start, end }) => [start, end]),
      name,
    ).toEqual(expect.arrayContaining(hinted[index]));
});

describe('a win is compared with par', () => {
  const contrastsOf = (level, pieces) => contrastWithPar(level, pieces).map(({ id }) => id.split('.').at(-1));
  const unhurried = (id) => {
    const level = BUILT_IN_LEVELS.get(id);
    return { ...level, demands: level.demands.map((demand) => ({ ...demand, deadline: 99 })) };
  };

  it.each([
    ['1', 'R1131 R3151 R5153', ['sideBySide', 'earlyStart']],
    ['10', 'R1121 R3222 B4264', ['earlyStart']],
    ['11', 'B3012 B4062', ['twoLines']],
    ['11', 'B1230 B6240 B3412 B4462 R0010', ['fewerPieces', 'fewerCells']],
  ])('on level %s, %s', (id, written, said) => expect(contrastsOf(unhurried(id), piecesFrom(written))).toEqual(said));

  it('says nothing of a loss, of par itself, or on a level with no solution', () => {
    const level = BUILT_IN_LEVELS.get('10');
    expect([
      contrastsOf(level, level.solution.slice(1)),
      contrastsOf(level, level.solution),
      contrastsOf({ ...level, solution: [] }, level.solution),
    ]).toEqual([[], [], []]);
  });
});
