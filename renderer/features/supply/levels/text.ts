/** A level's name and brief. The game's own levels are in the catalogue, and a player's say what their files say. */

import { QUEENS } from '#shared/campaign/board-land';
import type { LevelEntry } from '#shared/supply/run';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';

/** In the order of the levels' ids, which count from 1. */
const BUILT_IN = [
  'firstLoad',
  'theDetour',
  'woodAndStone',
  'theCrossroads',
  'theLabyrinth',
  'threeKingdoms',
  'theWhiteQueen',
  'theGrandNetwork',
  'mindTheGap',
  'theEarlyBird',
  'doubleShift',
  'steppingStones',
  'rightOfWay',
  'levelCrossing',
  'theFerry',
  'pastTheMills',
] as const;

export const builtInAs = (id: string) => BUILT_IN.find((_, index) => id === String(index + 1));

/** A built-in level's name begins with its number. */
export function nameOfLevel({ id, level }: LevelEntry): string {
  const builtIn = builtInAs(id);
  if (!builtIn) return level.name || t('supply.untitled');
  return t('supply.levels.numbered', { position: Number(id), name: message(`supply.level.${builtIn}.name`) });
}

export function briefOfLevel({ id, level, settlementId, plot }: LevelEntry): string | undefined {
  const builtIn = builtInAs(id);
  if (builtIn) return t(`supply.level.${builtIn}.brief`);
  if (plot !== undefined) return t('supply.land.brief', { cells: QUEENS.roadCellsEach, most: QUEENS.most });
  return settlementId === undefined ? level.brief : t('realm.board.brief');
}

/** Null after the last built-in level, and after any level that is not one of them. */
export function nextLevelId({ id }: LevelEntry): string | null {
  const next = String(Number(id) + 1);
  return builtInAs(id) && builtInAs(next) ? next : null;
}
