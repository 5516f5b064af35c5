/** What each tile outside the fence is to the fans who walk to a festival. */

/** Open country is walked on only where it is a gate's forecourt, and a closed tile never. */
export const Ground = { country: 0, way: 1, stop: 2, closed: 3 } as const;
