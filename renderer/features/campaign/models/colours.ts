import { PAINT } from '../../../engine/palette';

/** The festival's palette, with the colours of the town's building materials added. */
export const COLOUR = {
  ...PAINT,
  glass: '#ffe2a0',
  brick: '#c4765c',
  stone: '#c4bfb8',
  sandstone: '#f0d5a0',
  paving: '#e3d3b4',
  timber: '#6e4c38',
  sawn: '#f2d5a0',
  soil: '#96684a',
  straw: '#f0c65a',
  water: '#7fd0ee',
  red: '#e2453c',
  navy: '#3656a8',
  green: '#25a865',
} as const;
