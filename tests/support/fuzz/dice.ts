import fc from 'fast-check';

/** Choices for one input, all drawn from fast-check's seed. Its lean towards small numbers would favour a file's start. */
export function diceFrom(draw) {
  const below = (count) => draw(() => fc.noShrink(fc.noBias(fc.nat(Math.max(0, count - 1)))));
  return { below, oneIn: (count) => below(count) === 0, pick: (items) => items[below(items.length)] };
}

/** Mostly one change, since the first fault in a file hides any other. */
export const changeCount = (dice) => dice.pick([1, 1, 1, 2, 2, 4]);
