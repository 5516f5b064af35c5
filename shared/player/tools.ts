export const TOOLS = [
  'inspect',
  'path',
  'fence',
  'gate',
  'barrier',
  'stage',
  'bathroom',
  'food',
  'medtent',
  'demolish',
  'move',
  'copy',
  'paste',
  'annex',
] as const;
export type Tool = (typeof TOOLS)[number];
