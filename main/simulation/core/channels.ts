/**
 * A channel is a number that several things modify, such as the crime rate. `resolve` applies the modifiers phase by
 * phase, whatever order they come in, and keeps each step so that the player can be shown the working.
 */

import { clamp, sumOf } from '#shared/maths';
import type { ChannelPhase, Resolved, Step } from '#shared/protocol/channels';
import type { Message } from '#shared/text/message';

/** A number cannot be worked out, because something that it needs is missing or contradicts itself. */
export class UnresolvableError extends Error {}

interface Limits {
  phase: 'clamp';
  cause: Message;
  least: number;
  most: number;
}

export type Modifier = (Step & { phase: Exclude<ChannelPhase, 'clamp'> }) | Limits;

const step =
  (phase: Exclude<ChannelPhase, 'clamp'>) =>
  (cause: Message, amount: number): Modifier => ({ phase, cause, amount });

/** The starting value. A channel has exactly one. */
export const base = step('base');
export const plus = step('flat');
/** Percentages add up before they are applied: two of 50 double the value. */
export const percent = step('percent');
export const times = step('multiplier');
/** Replaces the value. Of several overrides, the last one wins. */
export const override = step('override');
export const within = (cause: Message, least: number, most: number): Modifier => ({
  phase: 'clamp',
  cause,
  least,
  most,
});

/** A step with this amount changes nothing, and is left out of the working. */
const NO_EFFECT: Partial<Record<ChannelPhase, number>> = { flat: 0, percent: 0, multiplier: 1 };

/**
 * `false` stands for a modifier that does not apply, so callers can write `condition && plus(…)`. Throws
 * `UnresolvableError`.
 */
export function resolve(name: Message, unit: Resolved['unit'], modifiers: readonly (Modifier | false)[]): Resolved {
  const steps = modifiers.filter((each) => each !== false && each.phase !== 'clamp');
  const broken = steps.find(({ amount }) => !Number.isFinite(amount));
  if (broken) throw new UnresolvableError(`${name.id} has no value for “${broken.cause.id}”`);
  const [bases, flats, percents, multipliers, overrides] = (
    ['base', 'flat', 'percent', 'multiplier', 'override'] as const
  ).map((phase) => steps.filter((each) => each.phase === phase && each.amount !== NO_EFFECT[phase]));
  if (bases.length !== 1) throw new UnresolvableError(`${name.id} has ${bases.length === 0 ? 'no base' : 'two bases'}`);

  const working: Step[] = [...bases, ...flats, ...percents, ...multipliers, ...overrides.slice(-1)];
  let value = sumOf([...bases, ...flats], ({ amount }) => amount);
  value *= 1 + sumOf(percents, ({ amount }) => amount) / 100;
  for (const { amount } of multipliers) value *= amount;
  value = overrides.at(-1)?.amount ?? value;
  for (const limits of modifiers) {
    if (limits === false || limits.phase !== 'clamp' || (value >= limits.least && value <= limits.most)) continue;
    value = clamp(value, limits.least, limits.most);
    working.push({ phase: 'clamp', cause: limits.cause, amount: value });
  }
  return { name, unit, value, working };
}
