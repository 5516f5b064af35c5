import firstLoad from '../../assets/levels/1-first-load.json' with { type: 'json' };
import theDetour from '../../assets/levels/2-the-detour.json' with { type: 'json' };
import woodAndStone from '../../assets/levels/3-wood-and-stone.json' with { type: 'json' };
import theCrossroads from '../../assets/levels/4-the-crossroads.json' with { type: 'json' };
import theLabyrinth from '../../assets/levels/5-the-labyrinth.json' with { type: 'json' };
import threeKingdoms from '../../assets/levels/6-three-kingdoms.json' with { type: 'json' };
import theWhiteQueen from '../../assets/levels/7-the-white-queen.json' with { type: 'json' };
import theGrandNetwork from '../../assets/levels/8-the-grand-network.json' with { type: 'json' };
import mindTheGap from '../../assets/levels/9-mind-the-gap.json' with { type: 'json' };
import theEarlyBird from '../../assets/levels/10-the-early-bird.json' with { type: 'json' };
import doubleShift from '../../assets/levels/11-double-shift.json' with { type: 'json' };
import steppingStones from '../../assets/levels/12-stepping-stones.json' with { type: 'json' };
import rightOfWay from '../../assets/levels/13-right-of-way.json' with { type: 'json' };
import levelCrossing from '../../assets/levels/14-level-crossing.json' with { type: 'json' };
import theFerry from '../../assets/levels/15-the-ferry.json' with { type: 'json' };
import pastTheMills from '../../assets/levels/16-past-the-mills.json' with { type: 'json' };
import { draftFrom } from './level-file';

const FILES = [
  firstLoad,
  theDetour,
  woodAndStone,
  theCrossroads,
  theLabyrinth,
  threeKingdoms,
  theWhiteQueen,
  theGrandNetwork,
  mindTheGap,
  theEarlyBird,
  doubleShift,
  steppingStones,
  rightOfWay,
  levelCrossing,
  theFerry,
  pastTheMills,
];

/** The game's own levels, by id. An id is the level's number, counting from `1`. */
export const BUILT_IN_LEVELS = new Map(FILES.map((file, index) => [String(index + 1), draftFrom(file)]));
