import { type Message, message } from '../text/message';

/**
 * The stages of a town's growth, each of which begins `from` a population. The multiplier applies to crime pressure,
 * illness onset and fire ignition, and to nothing else.
 */
export const MILESTONES = [
  { key: 'founding', from: 0, multiplier: 1 },
  { key: 'growth', from: 31, multiplier: 1.5 },
  { key: 'maturation', from: 61, multiplier: 2 },
  { key: 'flourishing', from: 101, multiplier: 3 },
] as const;
export type Milestone = (typeof MILESTONES)[number];

export const milestoneAt = (population: number): Milestone =>
  MILESTONES.findLast(({ from }) => population >= from) ?? MILESTONES[0];

export const milestoneName = ({ key }: Milestone): Message => message(`town.milestone.${key}`);
