/**
 * Plain data with typed arrays, as bytes: a 32-bit length, that much JSON, then the arrays' bytes in the order in
 * which the JSON mentions them. Keys are sorted, so equal data gives equal bytes and can be hashed.
 */

import { message } from '#shared/text/message';
import { BadFileError } from './errors';
import { MAX_DEPTH } from './json-limits';

const MAX_JSON_BYTES = 24 * 2 ** 20;
/** Lists and objects, each of which takes far more memory than its text. A real game reaches `MAX_JSON_BYTES` first. */
const MAX_BRACKETS = 1_000_000;

const ARRAY_KINDS = { Uint8Array, Uint16Array, Uint32Array, Int32Array, Float32Array };
type ArrayKind = keyof typeof ARRAY_KINDS;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const bytesOf = (view: ArrayBufferView): Buffer => Buffer.from(view.buffer, view.byteOffset, view.byteLength);

export function encodeDocument(data: unknown): Buffer {
  const arrays: Buffer[] = [];
  // Reads `this[key]`, because by the time it passes the value on, JSON has turned a Buffer into a list.
  function flatten(this: Record<string, unknown>, key: string): unknown {
    const value = this[key];
    if (ArrayBuffer.isView(value)) {
      arrays.push(bytesOf(value));
      const kind = Object.entries(ARRAY_KINDS).find(([, Kind]) => value instanceof Kind)?.[0];
      return { $array: kind, bytes: value.byteLength };
    }
    if (!isRecord(value)) return value;
    return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
  }
  const json = Buffer.from(JSON.stringify(data, flatten));
  const length = Buffer.alloc(4);
  length.writeUInt32LE(json.length);
  const parts = [length, json, ...arrays];
  // Shared, so that handing 16 MB from the simulation's thread to another does not copy it a second time.
  const bytes = Buffer.from(new SharedArrayBuffer(parts.reduce((size, part) => size + part.length, 0)));
  parts.reduce((offset, part) => offset + part.copy(bytes, offset), 0);
  return bytes;
}

function countBrackets(json: Buffer): number {
  let count = 0;
  for (const bracket of '[{') {
    const byte = bracket.charCodeAt(0);
    for (let at = json.indexOf(byte); at >= 0 && count <= MAX_BRACKETS; at = json.indexOf(byte, at + 1)) count++;
  }
  return count;
}

export function decodeDocument(encoded: Uint8Array): unknown {
  const bytes = bytesOf(encoded);
  const jsonLength = bytes.length >= 4 ? bytes.readUInt32LE(0) : Infinity;
  if (jsonLength > Math.min(MAX_JSON_BYTES, bytes.length - 4)) throw new BadFileError(message('cause.garbledContents'));
  let cursor = 4 + jsonLength;

  function takeArray(kind: string, size: unknown): unknown {
    if (!Object.hasOwn(ARRAY_KINDS, kind) || typeof size !== 'number') throw new RangeError('unknown array');
    if (!Number.isInteger(size) || size < 0 || cursor + size > bytes.length) throw new RangeError('array too long');
    const copy = new Uint8Array(bytes.subarray(cursor, (cursor += size)));
    return new ARRAY_KINDS[kind as ArrayKind](copy.buffer);
  }
  // Not a reviver for `JSON.parse`, which is many times slower on a long list and cannot tell how deep it is.
  function revive(value: unknown, depth: number): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (depth > MAX_DEPTH) throw new RangeError('nested too deeply');
    if (isRecord(value) && typeof value.$array === 'string') return takeArray(value.$array, value.bytes);
    const holder = value as Record<string | number, unknown>;
    for (const key of Array.isArray(value) ? value.keys() : Object.keys(value))
      holder[key] = revive(holder[key], depth + 1);
    return value;
  }
  try {
    const json = bytes.subarray(4, cursor);
    if (countBrackets(json) > MAX_BRACKETS) throw new RangeError('too many lists and objects');
    return revive(JSON.parse(json.toString()), 0);
  } catch (cause) {
    throw new BadFileError(message('cause.garbledContents'), { cause });
  }
}
