/** All the chance in the sounds. Each file seeds it with its own name, so that changing one leaves the others as they are. */

let state = 1;

/** @param {string} name */
export function seed(name) {
  state = Buffer.from(name).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) || 1;
}

/** White noise from −1 to 1, by xorshift. */
export function noise() {
  state ^= state << 13;
  state ^= state >>> 17;
  state ^= state << 5;
  return state / 2 ** 31;
}

/** @param {number} low @param {number} high */
export const between = (low, high) => low + ((high - low) * (noise() + 1)) / 2;

/** @param {number} probability */
export const chance = (probability) => between(0, 1) < probability;

/** @template Item @param {readonly Item[]} items */
export const oneOf = (items) => items[Math.floor(between(0, items.length))];
