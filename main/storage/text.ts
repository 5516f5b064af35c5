import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** What editors save in. Offered every encoding, the detector takes a lone "ë" for a letter of some other alphabet. */
const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: Number.MAX_SAFE_INTEGER });
  return iconv.decode(bytes, encoding ?? 'utf-8');
}
