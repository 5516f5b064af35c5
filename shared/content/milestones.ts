/** The multiplier applies to crime pressure, illness onset and fire ignition, and to nothing else. */
export const MILESTONES = [
  { name: 'Founding', from: 0, multiplier: 1 },
  { name: 'Growth', from: 31, multiplier: 1.5 },
  { name: 'Maturation', from: 61, multiplier: 2 },
  { name: 'Flourishing', from: 101, multiplier: 3 },
] as const;
export type Milestone = (typeof MILESTONES)[number];

export const milestoneAt = (population: number): Milestone =>
  MILESTONES.findLast(({ from }) => population >= from) ?? MILESTONES[0];
