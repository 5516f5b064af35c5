import { z } from 'zod';

export type NumberArray = Uint8Array | Uint16Array | Uint32Array | Int32Array | Float32Array;

/** A typed array of finite numbers, of one length if given. */
export function typedArray<T extends NumberArray>(
  kind: { prototype: T; new (length: number): unknown },
  length?: number,
) {
  return z
    .custom<T>((value) => value instanceof kind, 'is the wrong kind of array')
    .refine((values) => length === undefined || values.length === length, `should hold ${length} numbers`)
    .refine((values) => !(values instanceof Float32Array) || values.every(Number.isFinite), 'holds a broken number');
}
