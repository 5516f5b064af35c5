/** Check 9: our walking beside recorded people's. */

import { countOf, sumOf } from '#shared/maths';
import { FIGURES, MUST_EMPTY } from './figures';
import { footageOf, isInBox, tracksOf } from './footage';

export function asRecorded(figure) {
  const [, real, tolerance] = FIGURES.find(([name]) => name === figure);
  return { expected: `${real} ± ${tolerance}`, holds: (value) => Math.abs(value - real) <= tolerance };
}

/** Each measure is `[name, measure(seed), target]`, as in `checks.ts`. A scene runs once for each seed. */
export function recordedMeasures() {
  const runs = new Map();
  function tracksFor(scene, seed) {
    const bySeed = runs.get(scene) ?? runs.set(scene, []).get(scene);
    return (bySeed[seed] ??= tracksOf(scene, seed));
  }
  const strandedIn = (scene, seed) =>
    sumOf(scene.groups, ({ count }) => count) -
    countOf(tracksFor(scene, seed), ({ group, points }) => isInBox(points.at(-1), scene.groups[group].goal));
  return [
    ...FIGURES.map(([name, , , views, measure]) => [
      name,
      (seed) => measure(views.map(({ scene, box, axis }) => footageOf(tracksFor(scene, seed), box, axis))),
      asRecorded(name),
    ]),
    [
      'people who never get through',
      (seed) => sumOf(MUST_EMPTY, (scene) => strandedIn(scene, seed)),
      { expected: '0', holds: (value) => value === 0 },
    ],
  ];
}
