/** The handbook. It knows nothing of the game itself: each feature writes its own chapters. */

import type { Feature } from '../feature';
import { HandbookScreen } from './screen';

export { allChapters } from './contents';

export const handbookFeature: Feature = { screens: { handbook: HandbookScreen } };
