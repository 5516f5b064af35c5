import type { DistrictKind } from '#shared/campaign/districts';
import type { Settlement } from '#shared/campaign/realm';
import { PAINT } from '../../../engine/palette';

const SETTLEMENT_COLOURS = [PAINT.coral, PAINT.violet, PAINT.sky, PAINT.pink, PAINT.teal];

export const CORE_COLOUR = PAINT.sun;

export const colourOfSettlement = ({ id }: Settlement): string =>
  SETTLEMENT_COLOURS[(id - 1) % SETTLEMENT_COLOURS.length];

export const DISTRICT_COLOURS: Record<DistrictKind, string> = {
  homes: '#ffd76a',
  craft: '#f08a4c',
  market: '#e986d0',
  care: '#6cc4f5',
};
