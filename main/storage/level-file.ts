/** Level files, which people edit by hand and send to each other. */

import type { z } from 'zod';
import { levelProblem, omissionOf } from '#shared/supply/board';
import { type Complaint, type Level, LEVEL_FORMAT, levelSchema, LIMITS } from '#shared/supply/level';
import { type LabelId, message, type Message } from '#shared/text/message';
import { BadFileError } from './errors';
import { checkFormat } from './file-format';
import { checkSize } from './files';
import { fieldAt, parseJson, QUOTED_LETTERS, valueAt } from './json-reading';
import { decodeText } from './text';

export const LEVEL_EXTENSION = '.json';
export const MAX_LEVEL_BYTES = 2 ** 20;

const EXPECTED_TYPES: Partial<Record<string, LabelId>> = {
  array: 'levelFile.complaint.list',
  tuple: 'levelFile.complaint.cell',
  record: 'levelFile.complaint.stock',
  string: 'levelFile.complaint.text',
};

/** What is wrong with a field, as the rest of a sentence that begins with the field's name. */
function complaintOf(issue: z.core.$ZodIssue): Complaint {
  const saying = (complaint: Message): Complaint => ({ complaint });
  switch (issue.code) {
    case 'custom':
      return issue.params as Complaint;
    case 'invalid_type':
      return saying(message(EXPECTED_TYPES[issue.expected] ?? 'levelFile.complaint.object'));
    case 'invalid_value':
      return saying(message('levelFile.complaint.oneOf', { words: issue.values.join(', ') }));
    case 'too_big':
      if (issue.origin === 'string') return saying(message('levelFile.complaint.longText', { most: LIMITS.name }));
      // The only list with a limit of two is a cell.
      return saying(message(issue.maximum === 2 ? 'levelFile.complaint.cell' : 'levelFile.complaint.longList'));
    default:
      // All that is left is a list that is too short, and only a cell has a least length.
      return saying(message('levelFile.complaint.cell'));
  }
}

/** Names the field as a path, such as `demands[0].amount`, and quotes what the file has there. */
function explain(issue: z.core.$ZodIssue, written: unknown): Message {
  const { complaint, isAboutName } = complaintOf(issue);
  const { path } = issue;
  if (path.length === 0) return message('levelFile.badFile', { complaint });
  const field = fieldAt(path);
  const value = valueAt(written, path);
  // A stock's names are tidied before they are checked, so a count that is not found may be under another spelling.
  if (isAboutName || (value === undefined && path[0] === 'stock'))
    return message('levelFile.badField', { field, complaint });
  if (value === undefined) return message('levelFile.missingField', { field, complaint });
  return message('levelFile.badValue', {
    field,
    complaint,
    value: JSON.stringify(value).slice(0, QUOTED_LETTERS.value),
  });
}

/** Checks a level as the editor may leave it, which is perhaps with no production or demand yet. */
export function draftFrom(written: unknown): Level {
  checkFormat(written, LEVEL_FORMAT);
  const { data: level, error } = levelSchema.safeParse(written);
  if (!level) throw new BadFileError(explain(error.issues[0], written));
  const problem = levelProblem(level);
  if (problem) throw new BadFileError(problem);
  return level;
}

export function decodeDraft(bytes: Uint8Array): Level {
  checkSize(bytes.length, MAX_LEVEL_BYTES);
  return draftFrom(parseJson(decodeText(bytes)));
}

/** Unlike a draft, a level must be finished enough to play. */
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
