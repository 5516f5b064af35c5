import { z } from 'zod';
import { lerp, scramble } from '#shared/maths';

/** A seeded stream of numbers. Each system has its own, so that a change to one leaves the others' draws alone. */
export const randomSchema = z.object({ state: z.int32() });
export type Random = z.infer<typeof randomSchema>;

export const MAX_SEED = 2 ** 32 - 1;

const GOLDEN_STEP = 0x9e3779b9;

export function createRandom(seed: number, stream: string): Random {
  let state = scramble(seed);
  for (let index = 0; index < stream.length; index++) state = scramble(state + stream.charCodeAt(index));
  return { state: state | 0 };
}

/** From 0 up to, but never, 1. */
export function fraction(random: Random): number {
  random.state = (random.state + GOLDEN_STEP) | 0;
  return scramble(random.state) / 2 ** 32;
}

export const between = (random: Random, low: number, high: number): number => lerp(low, high, fraction(random));

export const chance = (random: Random, probability: number): boolean => fraction(random) < probability;

export const pick = <T>(random: Random, items: readonly T[]): T => items[Math.floor(fraction(random) * items.length)];
