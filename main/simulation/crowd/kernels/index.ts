/**
 * The loops that visit everyone on every tick. This folder is AssemblyScript, compiled to WebAssembly with SIMD.
 *
 * Rows are taken four at a time, so up to three past the last person are worked on too. Those hold someone who has
 * left, or zeroes, and nothing that is done to them reaches anyone else.
 */
export { spreadDensity } from './density';
export { formIntents } from './intent';
export { listInGateways, listPressed } from './lists';
export { move } from './motion';
export { findContacts } from './neighbours';
export { packCrowd } from './packing';
