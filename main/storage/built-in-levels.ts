import firstLoad from '../../assets/levels/1-first-load.json' with { type: 'json' };
import theDetour from '../../assets/levels/2-the-detour.json' with { type: 'json' };
import woodAndStone from '../../assets/levels/3-wood-and-stone.json' with { type: 'json' };
import theCrossroads from '../../assets/levels/4-the-crossroads.json' with { type: 'json' };
import theLabyrinth from '../../assets/levels/5-the-labyrinth.json' with { type: 'json' };
import threeKingdoms from '../../assets/levels/6-three-kingdoms.json' with { type: 'json' };
import theWhiteQueen from '../../assets/levels/7-the-white-queen.json' with { type: 'json' };
import theGrandNetwork from '../../assets/levels/8-the-grand-network.json' with { type: 'json' };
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
];

/** The game's own levels, by id. An id is the level's number, counting from `1`. */
export const BUILT_IN_LEVELS = new Map(FILES.map((file, index) => [String(index + 1), draftFrom(file)]));
