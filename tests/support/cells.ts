/** Places counted from the corner of the starting grounds, as scripts count them. */

import { STARTING_CORNER, tileAt } from '#shared/grid';

export const at = (x, z) => ({ x: STARTING_CORNER + x, z: STARTING_CORNER + z });
export const tileOf = (x, z) => tileAt(STARTING_CORNER + x, STARTING_CORNER + z);
