/** Rectangles on the screen, and keeping them off one another. */

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A label may rise this many rows to find room. Any higher, and it would seem to be about something else. */
const ROWS = [0, 1, 2];
const ROW_GAP_PIXELS = 2;

/** In square pixels. */
export function overlapOf(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}

/** A place for each box that is clear of those before it, or null if there is none near enough. */
export function spreadOut(boxes: readonly Box[]): (Box | null)[] {
  const taken: Box[] = [];
  return boxes.map((box) => {
    const rows = ROWS.map((row) => ({ ...box, y: box.y - row * (box.height + ROW_GAP_PIXELS) }));
    const free = rows.find((place) => taken.every((other) => overlapOf(place, other) === 0));
    if (free) taken.push(free);
    return free ?? null;
  });
}
