/** Arithmetic on four people at once. Each operation is one SIMD instruction, or a handful. */

export type Floats = v128;
export type Ints = v128;
/** A lane is all ones for yes, and all zeroes for no. */
export type Mask = v128;

export const LANES = 4;

export function floats(value: f32): Floats {
  return f32x4.splat(value);
}
export function ints(value: i32): Ints {
  return i32x4.splat(value);
}
export function toFloats(a: Ints): Floats {
  return f32x4.convert_i32x4_s(a);
}

/** Rounds down, for values within ±2²². Adding 1.5 × 2²³ leaves the whole number in the low bits. */
export function toInts(a: Floats): Ints {
  const magic = floats(12_582_912);
  return i32x4.sub(f32x4.add(f32x4.floor(a), magic), magic);
}

export function plus(a: Floats, b: Floats): Floats {
  return f32x4.add(a, b);
}
export function minus(a: Floats, b: Floats): Floats {
  return f32x4.sub(a, b);
}
export function times(a: Floats, b: Floats): Floats {
  return f32x4.mul(a, b);
}
export function scaled(a: Floats, factor: f32): Floats {
  return f32x4.mul(a, floats(factor));
}
export function over(a: Floats, b: Floats): Floats {
  return f32x4.div(a, b);
}
export function least(a: Floats, b: Floats): Floats {
  return f32x4.pmin(a, b);
}
export function most(a: Floats, b: Floats): Floats {
  return f32x4.pmax(a, b);
}
export function clamped(a: Floats, low: f32, high: f32): Floats {
  return least(most(a, floats(low)), floats(high));
}
export function dot(ax: Floats, az: Floats, bx: Floats, bz: Floats): Floats {
  return plus(times(ax, bx), times(az, bz));
}
export function lengthOf(x: Floats, z: Floats): Floats {
  return f32x4.sqrt(dot(x, z, x, z));
}
export function fractionOf(a: Floats): Floats {
  return minus(a, f32x4.floor(a));
}

/** Mixes the bits, so that neighbouring inputs give unrelated outputs. */
export function scrambled(a: Ints): Ints {
  const half = i32x4.mul(v128.xor(a, i32x4.shr_u(a, 16)), ints(0x21f0aaad));
  return i32x4.mul(v128.xor(half, i32x4.shr_u(half, 15)), ints(0x735a2d97));
}

export function below(a: Floats, limit: f32): Mask {
  return f32x4.lt(a, floats(limit));
}
export function above(a: Floats, limit: f32): Mask {
  return f32x4.gt(a, floats(limit));
}
export function is(a: Ints, value: i32): Mask {
  return i32x4.eq(a, ints(value));
}
export function atLeast(a: Ints, value: i32): Mask {
  return i32x4.gt_s(a, ints(value - 1));
}
export function lacks(a: Ints, bit: i32): Mask {
  return is(v128.and(a, ints(bit)), 0);
}
export function either(a: Mask, b: Mask): Mask {
  return v128.or(a, b);
}
export function isAny(mask: Mask): bool {
  return v128.any_true(mask);
}

/** The value where the mask says yes, and 0 elsewhere. */
export function when(mask: Mask, value: v128): v128 {
  return v128.and(value, mask);
}
export function unless(mask: Mask, value: v128): v128 {
  return v128.andnot(value, mask);
}
export function choose(mask: Mask, yes: v128, no: v128): v128 {
  return v128.bitselect(yes, no, mask);
}

/** Which of the four rows from `row` come before `end`. */
export function rowsBefore(row: i32, end: i32): Mask {
  return i32x4.gt_s(ints(end - row), i32x4(0, 1, 2, 3));
}

/** Where rows take turns, they do so in shifts of this many, which fill whole cache lines. */
export const SHIFT_ROWS = 32;

/** The next four rows of the same shift, or the first of its next block. */
export function nextInShift(row: i32, shifts: i32): i32 {
  const next = row + LANES;
  return next % SHIFT_ROWS === 0 ? next + (shifts - 1) * SHIFT_ROWS : next;
}

export function addressOf<T>(array: StaticArray<T>, index: i32): usize {
  return changetype<usize>(array) + ((<usize>index) << alignof<T>());
}

/** Four elements in a row. Bytes are widened to 32 bits. */
export function read<T>(array: StaticArray<T>, row: i32): v128 {
  if (sizeof<T>() === 4) return v128.load(addressOf(array, row));
  return i32x4.extend_low_i16x8_u(v128.load8x8_u(addressOf(array, row)));
}

export function write<T>(array: StaticArray<T>, row: i32, value: v128): void {
  if (sizeof<T>() === 4) {
    v128.store(addressOf(array, row), value);
  } else {
    const halves = i16x8.narrow_i32x4_u(value, value);
    v128.store32_lane(addressOf(array, row), i8x16.narrow_i16x8_u(halves, halves), 0);
  }
}

/** Four elements from anywhere. */
export function gather<T>(array: StaticArray<T>, at: Ints): v128 {
  const first = addressOf(array, i32x4.extract_lane(at, 0));
  const second = addressOf(array, i32x4.extract_lane(at, 1));
  const third = addressOf(array, i32x4.extract_lane(at, 2));
  const fourth = addressOf(array, i32x4.extract_lane(at, 3));
  if (sizeof<T>() === 1) return i32x4(load<u8>(first), load<u8>(second), load<u8>(third), load<u8>(fourth));
  const two = v128.load32_lane(second, v128.load32_zero(first), 1);
  return v128.load32_lane(fourth, v128.load32_lane(third, two, 2), 3);
}

export function clear<T>(array: StaticArray<T>, from: i32, length: i32): void {
  memory.fill(addressOf(array, from), 0, (<usize>length) << alignof<T>());
}

/** Two rounds of these turn four rows of four into four columns: first the zips, then the halves. */
export function zipLow(a: v128, b: v128): v128 {
  return v128.shuffle<f32>(a, b, 0, 4, 1, 5);
}
export function zipHigh(a: v128, b: v128): v128 {
  return v128.shuffle<f32>(a, b, 2, 6, 3, 7);
}
export function lowHalves(a: v128, b: v128): v128 {
  return v128.shuffle<f32>(a, b, 0, 1, 4, 5);
}
export function highHalves(a: v128, b: v128): v128 {
  return v128.shuffle<f32>(a, b, 2, 3, 6, 7);
}
