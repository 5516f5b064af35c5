import { FACILITY_KINDS } from '../content/facilities';

/** The festival's tools, in the order of its tool bar. Each facility has one, under its own name. */
export const TOOLS = [
  'inspect',
  'path',
  'fence',
  ...FACILITY_KINDS,
  'demolish',
  'move',
  'copy',
  'paste',
  'annex',
] as const;
export type Tool = (typeof TOOLS)[number];
