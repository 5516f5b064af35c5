export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

export const lerp = (from: number, to: number, fraction: number): number => from + (to - from) * fraction;

/** A vector's length. Unlike `Math.hypot`, a square root gives the same bits in every engine. */
export const lengthOf = (x: number, z: number): number => Math.sqrt(x * x + z * z);

export function sumOf<T>(items: readonly T[], value: (item: T) => number): number {
  return items.reduce((total, item) => total + value(item), 0);
}

export const countOf = <T>(items: readonly T[], holds: (item: T) => boolean): number =>
  sumOf(items, (item) => Number(holds(item)));

/** Groups, and the items in each, keep their order. */
export function groupBy<T, Key>(items: readonly T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** The first item with the lowest score. */
export function leastBy<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let bestScore = Infinity;
  for (const item of items) {
    const itemScore = score(item);
    if (itemScore < bestScore) {
      best = item;
      bestScore = itemScore;
    }
  }
  return best;
}

/** Mixes the bits of a 32-bit integer, and keeps the top so many. With 30 or fewer, the result never needs allocating. */
export function scrambledBits(value: number, count: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> (32 - count);
}

/** Neighbouring inputs give unrelated outputs. */
export const scramble = (value: number): number => scrambledBits(value, 32);

/** An object with a value for each key. */
export const recordOf = <Key extends string, Value>(keys: readonly Key[], valueOf: (key: Key) => Value) =>
  Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;
