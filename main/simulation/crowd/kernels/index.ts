/**
 * The loops that visit everyone on every tick. This folder is AssemblyScript, compiled to WebAssembly with SIMD.
 *
 * Several threads run these at once on one memory (`../task-board.ts`). So a kernel that is given a run of rows writes
 * only to those people, and keeps its notes on its thread's own `desk`.
 *
 * Rows are taken four at a time, so up to three past the last person are worked on too. Those hold someone who has
 * left, or zeroes, and nothing that is done to them reaches anyone else.
 */
export { sortIntoCells } from './cells';
export { spreadDensity } from './density';
export { giveWay } from './giving-way';
export { formIntents } from './intent';
export { listInGateways, listInTrouble } from './lists';
export { move } from './motion';
export { findContacts } from './neighbours';
export { clearRecords, lookUpOutfits, lookUpPoses, packRows } from './packing';
export { stepAcrossTiles } from './stepping';
