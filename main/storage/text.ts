import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

/** UTF-16 begins with a byte-order mark or, in the files that the game reads, with an ASCII letter and its zero. */
const UTF_16_OPENERS = new Set([0x00, 0xfe]);

/** Statistical detectors misread short files and those with few letters, such as levels, so the choice is by rule. */
export function decodeText(bytes: Uint8Array): string {
  const isUtf16 = bytes.subarray(0, 2).some((byte) => UTF_16_OPENERS.has(byte));
  return iconv.decode(bytes, isUtf16 ? 'utf-16' : isUtf8(bytes) ? 'utf-8' : 'windows-1252');
}
