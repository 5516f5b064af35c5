/** Scenario files, which people edit by hand and send to each other. docs/scenario-files.md describes them. */

import type { z } from 'zod';
import { commandSchema } from '#main/simulation/game/commands';
import { timeOfMove } from '#main/simulation/game/tour/moves';
import { type Plan, planSchema, SCENARIO_FORMAT, SCENARIO_LIMITS } from '#shared/scenario/plan';
import { chartProblems, type PlanProblem, planProblems } from '#shared/scenario/problems';
import { type Message, message } from '#shared/text/message';
import { type KeySlip, unquoted } from '#shared/typed';
import { isRecord } from './document';
import { BadFileError } from './errors';
import { checkFormat } from './file-format';
import { checkSize } from './files';
import { fieldAt, type JsonFile, locate, parseJsonFile } from './json-reading';
import { decodeText } from './text';

export const SCENARIO_EXTENSION = '.json';
export const MAX_SCENARIO_BYTES = SCENARIO_LIMITS.megabytes * 2 ** 20;

/** What a field should be, as the rest of a sentence that begins with its name. */
function complaintOf(issue: z.core.$ZodIssue): Message {
  switch (issue.code) {
    case 'invalid_type':
      return message('scenarioFile.type', { expected: issue.expected });
    case 'invalid_value':
      return message('levelFile.complaint.oneOf', { words: issue.values.join(', ') });
    case 'too_big':
      return message('scenarioFile.most', { origin: issue.origin, most: Number(issue.maximum) });
    case 'too_small':
      return message('scenarioFile.least', { origin: issue.origin, least: Number(issue.minimum) });
    case 'invalid_format':
      return message(issue.path.at(-1) === 'picture' ? 'scenarioFile.picture' : 'scenarioFile.time');
    default:
      return message('scenarioFile.command');
  }
}

function refusalOf(file: JsonFile, issue: z.core.$ZodIssue, within: readonly PropertyKey[] = []): BadFileError {
  const path = [...within, ...issue.path];
  const [field, { line, value }] = [fieldAt(path), locate(file, path)];
  if (path.length === 0) return new BadFileError(message('json.notAnObject'));
  if (issue.code === 'custom') {
    const { meant, isRepeated } = issue.params as KeySlip;
    return new BadFileError(message('scenarioFile.slip', { line, field, meant, isRepeated }));
  }
  const complaint = complaintOf(issue);
  return new BadFileError(
    value === undefined
      ? message('scenarioFile.missing', { line, field, complaint })
      : message('scenarioFile.badValue', { line, field, complaint, value }),
  );
}

function refuseFirst(file: JsonFile, problems: Iterable<PlanProblem>): void {
  for (const { path, said } of problems)
    throw new BadFileError(
      message('scenarioFile.problem', { line: locate(file, path).line, field: fieldAt(path), said }),
    );
}

function* movesOutOfOrder({ solution }: Plan): Generator<PlanProblem> {
  const index = solution.findIndex((move, place) => place > 0 && timeOfMove(move) < timeOfMove(solution[place - 1]));
  if (index >= 0) yield { path: ['solution', index], said: message('planProblem.moveOrder') };
}

function read(bytes: Uint8Array, problemsOf: (plan: Plan) => Iterable<PlanProblem>): Plan {
  checkSize(bytes.length, MAX_SCENARIO_BYTES);
  const file = parseJsonFile(decodeText(bytes));
  checkFormat(file.value, SCENARIO_FORMAT);
  const { data: plan, error } = planSchema.safeParse(file.value);
  if (!plan) throw refusalOf(file, error.issues[0]);
  for (const [index, move] of plan.solution.entries()) {
    const { data: command, error: fault } = commandSchema.safeParse(asCommand(move.command));
    if (!command) throw refusalOf(file, fault.issues[0], ['solution', index, 'command']);
    move.command = command;
  }
  refuseFirst(file, problemsOf(plan));
  refuseFirst(file, movesOutOfOrder(plan));
  return plan;
}

/** A command's words and numbers may be typed as loosely as the rest of the file. */
function asCommand(written: unknown): unknown {
  if (Array.isArray(written)) return written.map(asCommand);
  if (isRecord(written))
    return Object.fromEntries(Object.entries(written).map(([key, part]) => [key, asCommand(part)]));
  return typeof written === 'string' ? unquoted(written.trim()) : written;
}

/** A draft is a plan as the editor may leave it, which is perhaps with no gate or goal yet. */
export const decodeDraftPlan = (bytes: Uint8Array): Plan => read(bytes, chartProblems);

export const decodePlan = (bytes: Uint8Array): Plan => read(bytes, planProblems);

/** These are written on one line. Any other object or list has a line for each of its entries, unless it is short. */
const ONE_LINE = /^(things|goals|solution|lineup|weather|incidents)\.\d+$/;
const SHORT_LETTERS = 100;

const inOneLine = (value: unknown): string =>
  JSON.stringify(value, null, 1)
    .replace(/([[{])\n\s*|\n\s*([\]}])/g, '$1$2')
    .replace(/\n\s*/g, ' ');

function laidOut(value: unknown, name: string, indent: string): string {
  const line = inOneLine(value);
  const isShort = line.length <= SHORT_LETTERS && name !== 'rows' && !line.includes('"rows": ["');
  if (typeof value !== 'object' || value === null || isShort || line === '[]' || ONE_LINE.test(name)) return line;
  const inner = `${indent}  `;
  const entries = Array.isArray(value)
    ? value.map((item, index) => laidOut(item, `${name}.${index}`, inner))
    : Object.entries(value)
        .filter(([, part]) => part !== undefined)
        .map(([key, part]) => `${JSON.stringify(key)}: ${laidOut(part, key, inner)}`);
  return `${line[0]}\n${inner}${entries.join(`,\n${inner}`)}\n${indent}${line.at(-1)}`;
}

/** Laid out as a person would, with a line for each row of the map. What is false, or a move's tick of 0, goes unsaid. */
export function encodePlan(plan: Plan): Uint8Array {
  const isUnsaid = (key: string, value: unknown): boolean =>
    (['fixed', 'contracted', 'severe'].includes(key) && value === false) || (key === 'tick' && value === 0);
  const said: unknown = JSON.parse(
    JSON.stringify({ ...SCENARIO_FORMAT, ...plan }, (key, value: unknown) =>
      isUnsaid(key, value) ? undefined : value,
    ),
  );
  return Buffer.from(`${laidOut(said, '', '')}\n`);
}
