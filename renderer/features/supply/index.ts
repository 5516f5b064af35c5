/** Supply runs: the puzzle in which chess pieces relay crates across a board. */

import { onNewWorld } from '../../link/store';
import type { Feature } from '../feature';
import { SUPPLY_CUES } from './cues';
import { supplyChapter } from './handbook';
import { advanceRun } from './playing';
import { useSupply } from './store';
import { SUPPLY_KEYS, supplyWorkspace } from './workspace';

export { BoardMenu } from './board/menus';
export { BoardBar, CargoIcon, Tag, useTagged } from './board/parts';
export { aimedSpot, spotOn } from './board/spots';
export { cutTo, type WayBack, wayBackHere } from './board/way-back';
export { onABoard } from './board/workspace';
export { BuiltInLevels } from './levels/built-in-levels';
export { LevelPlan, LevelRecord } from './levels/level-card';
export { nameOfLevel } from './levels/text';
export { useSupply } from './store';
export { ArtCars } from './valley/art-cars';
export { playFromList, playLevel, playSettlementBoard, wayBackToLevels } from './visits';

export const supplyFeature: Feature = {
  workspaces: [supplyWorkspace],
  chapters: [supplyChapter],
  keyHandlers: SUPPLY_KEYS,
  cues: SUPPLY_CUES,
  start: () => onNewWorld(() => useSupply.setState({ play: null })),
  onFrame: advanceRun,
};
