/** A scene's trajectories, cut to one box and to the time for which that is busy. */

import { sceneSchema } from '#main/tools/walking/scene';
import { FRAMES_PER_SECOND, walk } from '#main/tools/walking/walk';
import { lerp } from '#shared/maths';

/** Speeds are taken over a second, as they were in the recordings, where that hides the sway of each step. */
const HALF_SECOND = FRAMES_PER_SECOND / 2;

/** Each person's `group`, the frame in which they came, and their `[x, y]` in every frame from then on. */
export function tracksOf(scene, seed) {
  const tracks = [];
  for (const [frame, { count, columns }] of walk(sceneSchema.parse(scene), seed)) {
    for (let person = 0; person < count; person++) {
      tracks[columns.id[person] - 1] ??= { group: columns.route[person], from: frame, points: [] };
      tracks[columns.id[person] - 1].points.push([columns.x[person], columns.z[person]]);
    }
  }
  return tracks;
}

export const isInBox = ([x, y], [left, top, width, height]) =>
  x >= left && x <= left + width && y >= top && y <= top + height;

/**
 * `frames` run from when a tenth of the box's users have passed its middle until nine tenths have. Each holds a sighting
 * of every user who is in the scene: where they are `along` and `across` the box, and how fast they move on those axes.
 */
export function footageOf(tracks, box, axis) {
  const [length, width] = [box[2 + axis], box[3 - axis]];
  const users = tracks.filter(({ points }) => points.some((point) => isInBox(point, box)));
  const middle = box[axis] + length / 2;
  const crossesAt = (points) => (point, step) =>
    step > 0 && isInBox(point, box) && point[axis] >= middle !== points[step - 1][axis] >= middle;
  const passings = users
    .flatMap(({ from, points }) =>
      [points.findIndex(crossesAt(points))].filter((step) => step > 0).map((step) => from + step - 1),
    )
    .toSorted((a, b) => a - b);
  const [first, last] =
    passings.length < 10 ? [0, 0] : [0.1, 0.9].map((share) => Math.floor(quantile(passings, share)));

  const frames = Array.from({ length: last - first }, () => []);
  for (const [id, { group, from, points }] of users.entries()) {
    const sense = Math.sign(points.at(-1)[axis] - points[0][axis]);
    for (let frame = Math.max(first, from); frame < Math.min(last, from + points.length); frame++) {
      const [before, now, after] = [-HALF_SECOND, 0, HALF_SECOND].map((shift) => points[frame - from + shift]);
      const velocity = before && after && [axis, 1 - axis].map((each) => after[each] - before[each]);
      const [along, across] = [axis, 1 - axis].map((each) => now[each] - box[each]);
      frames[frame - first].push({ id, group, along, across, velocity, sense, isInside: isInBox(now, box) });
    }
  }
  return { length, width, passed: passings.length, frames };
}

export function quantile(sorted, share) {
  const place = share * (sorted.length - 1);
  return lerp(sorted[Math.floor(place)], sorted[Math.ceil(place)], place % 1);
}
