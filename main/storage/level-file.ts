/** Level files, which people edit by hand and send to each other. */

import { parse, type ParseError, printParseErrorCode, visit } from 'jsonc-parser';
import { levelProblem, omissionOf } from '#shared/supply/board';
import { type Level, LEVEL_FORMAT, levelSchema } from '#shared/supply/level';
import { BadFileError } from './errors';
import { checkSize } from './files';
import { decodeText } from './text';

export const LEVEL_EXTENSION = '.json';
export const MAX_LEVEL_BYTES = 2 ** 20;

/** JSON lets the last one win, but someone who has pasted a second list meant both. */
function refuseRepeatedKeys(text: string): void {
  const open: Set<string>[] = [];
  visit(
    text,
    {
      onObjectBegin: () => void open.push(new Set()),
      onObjectEnd: () => void open.pop(),
      onObjectProperty(key, _offset, _length, line) {
        if (open.at(-1)?.has(key) && /^[a-z]+$/i.test(key))
          throw new BadFileError(`line ${line + 1} gives "${key}" a second time`);
        open.at(-1)?.add(key);
      },
    },
    { allowTrailingComma: true },
  );
}

function parseJson(text: string): unknown {
  if (text.trim() === '') throw new BadFileError('it is empty');
  const errors: ParseError[] = [];
  let value: unknown;
  try {
    value = parse(text, errors, { allowTrailingComma: true });
  } catch (cause) {
    throw new BadFileError('it is nested too deeply to be a level', { cause });
  }
  if (errors.length === 0) {
    refuseRepeatedKeys(text);
    return value;
  }
  const [{ error, offset, length }] = errors;
  const line = text.slice(0, offset).split(/\r\n?|\n/).length;
  const fault = printParseErrorCode(error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  const found = length > 0 ? ` at ${JSON.stringify(text.slice(offset, offset + Math.min(length, 20)))}` : '';
  throw new BadFileError(`line ${line} is not valid JSON: ${fault}${found}`);
}

const valueAt = (root: unknown, path: readonly PropertyKey[]): unknown =>
  path.reduce(
    (value, key) => (typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined),
    root,
  );

function checkFormat(written: unknown): void {
  const { format, version } = LEVEL_FORMAT;
  if (
    String(valueAt(written, ['format']) ?? format)
      .trim()
      .toLowerCase() !== format
  )
    throw new BadFileError(`format should be "${format}"`);
  const writtenVersion = Number(valueAt(written, ['version']) ?? version);
  if (writtenVersion > version)
    throw new BadFileError(`version is ${writtenVersion}, so it needs a newer Encore Valley`);
  if (writtenVersion !== version) throw new BadFileError(`version should be ${version}`);
}

/** As the editor leaves it, perhaps with no production or demand yet. */
export function draftFrom(written: unknown): Level {
  checkFormat(written);
  const { data: level, error } = levelSchema.safeParse(written);
  if (!level) {
    const [{ path, message, code }] = error.issues;
    const field = path
      .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
      .join('')
      .slice(1);
    const value = JSON.stringify(valueAt(written, path));
    if (field === '') throw new BadFileError(`it ${message}`);
    if (code === 'custom') throw new BadFileError(`${field} ${message}`);
    // A stock's names are tidied before they are checked, so the file may not have this very key.
    if (value === undefined && path[0] === 'stock') throw new BadFileError(`${field} ${message}`);
    throw new BadFileError(
      value === undefined ? `${field} is missing: it ${message}` : `${field} ${message}, not ${value.slice(0, 40)}`,
    );
  }
  const problem = levelProblem(level);
  if (problem) throw new BadFileError(problem);
  return level;
}

export function decodeDraft(bytes: Uint8Array): Level {
  checkSize(bytes.length, MAX_LEVEL_BYTES);
  return draftFrom(parseJson(decodeText(bytes)));
}

export function decodeLevel(bytes: Uint8Array): Level {
  const level = decodeDraft(bytes);
  const omission = omissionOf(level);
  if (omission) throw new BadFileError(omission);
  return level;
}

/** One line for each production, demand and piece, which is how a person would lay it out. */
export function encodeLevel(level: Level): Uint8Array {
  const lines = Object.entries({ ...LEVEL_FORMAT, ...level })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => {
      const items = Array.isArray(value) && name !== 'walls' ? value.map((item) => `    ${JSON.stringify(item)}`) : [];
      return `  "${name}": ${items.length > 0 ? `[\n${items.join(',\n')}\n  ]` : JSON.stringify(value)}`;
    });
  return Buffer.from(`{\n${lines.join(',\n')}\n}\n`);
}
