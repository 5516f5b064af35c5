import type { Feature } from '../feature';

export { useSupply } from './store';
export { playSettlementBoard } from './visits';

export const supplyFeature: Feature = {};
