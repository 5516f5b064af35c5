import { t } from '#shared/text/translate';

const MAX_LETTERS = 40;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** A name to suggest for an exported file, which is valid on every system whatever the title. */
export function fileNameFor(title: string, extension: string): string {
  const words = title.match(/[\p{L}\p{M}\p{N}_-]+/gu) ?? [];
  const name = Array.from(words.join(' ')).slice(0, MAX_LETTERS).join('').trim();
  return (name === '' || RESERVED_ON_WINDOWS.test(name) ? t('fileName.fallback', { name }).trim() : name) + extension;
}
