import type { Spot } from '#shared/supply/level';

/** Reads cells written as "3,1 4,1". */
const cells = (written: string): Spot[] =>
  written.split(' ').map((cell) => {
    const [x, y] = cell.split(',').map(Number);
    return [x, y];
  });

/** The cells that each built-in level's second hint marks. Its stored solution stands on all of them. */
export const HINT_CELLS = {
  firstLoad: cells('3,1 4,1'),
  theDetour: cells('2,4 3,4 5,2 6,2'),
  woodAndStone: cells('1,0 2,2 6,2 8,1'),
  theCrossroads: cells('3,3 4,3'),
  theLabyrinth: cells('1,0 3,1 4,4 6,5'),
  threeKingdoms: cells('3,3 4,2'),
  theWhiteQueen: cells('1,6 8,3'),
  theGrandNetwork: cells('2,1 9,9'),
  mindTheGap: cells('3,0 4,0'),
  theEarlyBird: cells('1,1'),
  doubleShift: cells('1,2 6,2'),
  steppingStones: cells('5,0 5,1'),
  rightOfWay: cells('3,2 4,1'),
  levelCrossing: cells('3,3'),
  theFerry: cells('3,1 5,2'),
  pastTheMills: cells('1,2 3,2'),
};
