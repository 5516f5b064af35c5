import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeLevel } from '#main/storage/level-file';
import { ROOT } from './cli';

export const examplePath = (name) => join(ROOT, 'tests', 'fixtures', 'levels', `${name}.json`);
export const example = (name) => decodeLevel(readFileSync(examplePath(name)));

const KINDS = { P: 'pawn', N: 'knight', B: 'bishop', R: 'rook', Q: 'queen' };

/** "R1131" is a rook from [1, 1] to [3, 1]. */
export const piecesFrom = (text) =>
  text
    .split(' ')
    .filter(Boolean)
    .map(([kind, ...digits]) => ({
      kind: KINDS[kind],
      start: digits.slice(0, 2).map(Number),
      end: digits.slice(2).map(Number),
    }));

/** From rows of `#` walls, `w` and `s` productions, and `W` and `S` demands. */
export function levelFrom(rows, demand = {}) {
  const cells = rows.flatMap((row, y) => Array.from(row, (letter, x) => ({ letter, at: [x, y] })));
  const sites = (letters) =>
    cells
      .filter(({ letter }) => letters.includes(letter))
      .map(({ letter, at }) => ({ at, cargo: /w/i.test(letter) ? 'wood' : 'stone' }));
  return {
    name: 'Test',
    width: rows[0].length,
    height: rows.length,
    walls: sites('#').map(({ at }) => at),
    productions: sites('ws'),
    demands: sites('WS').map((site) => ({ ...site, amount: 3, deadline: 20, ...demand })),
    stock: { pawn: 9, knight: 9, bishop: 9, rook: 9, queen: 9 },
    solution: [],
  };
}
