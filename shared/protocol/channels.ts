/** A number that several things modify, with the working that led to it. */

import type { Message } from '../text/message';

/** In the order in which they are applied. */
const CHANNEL_PHASES = ['base', 'flat', 'percent', 'multiplier', 'override', 'clamp'] as const;
export type ChannelPhase = (typeof CHANNEL_PHASES)[number];

export interface Step {
  phase: ChannelPhase;
  cause: Message;
  /** What is added, multiplied by or put in place; for a clamp, the limit that was met. */
  amount: number;
}

export interface Resolved {
  name: Message;
  /** How the value and its base, flat, override and clamp steps are written. */
  unit: 'number' | 'share' | 'factor';
  value: number;
  working: Step[];
}
