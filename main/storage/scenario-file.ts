/** Scenario files, which people edit by hand and send to each other. docs/scenario-files.md describes them. */

import type { z } from 'zod';
import { type Command, COMMAND_RULES, commandSchema } from '#main/simulation/game/commands';
import { timeOfMove } from '#main/simulation/game/tour/moves';
import { type Plan, planSchema, SCENARIO_FORMAT, SCENARIO_LIMITS } from '#shared/scenario/plan';
import { chartProblems, type PlanProblem, planProblems } from '#shared/scenario/problems';
import { LEVEL_FORMAT } from '#shared/supply/level';
import { type Message, message } from '#shared/text/message';
import { bare, type KeySlip, spelling, unquoted, yesOrNo } from '#shared/typed';
import { isRecord } from './document';
import { BadFileError } from './errors';
import { checkFormat } from './file-format';
import { checkSize } from './files';
import { fieldAt, type JsonFile, locate, parseJsonFile, valueAt } from './json-reading';
import { decodeText } from './text';

export const SCENARIO_EXTENSION = '.json';
export const MAX_SCENARIO_BYTES = SCENARIO_LIMITS.megabytes * 2 ** 20;

const COMMAND_TYPES = Object.keys(COMMAND_RULES);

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
  // It is the name of a piece of kit that is unknown, and not its count.
  if (path[0] === 'kit' && issue.code === 'invalid_value')
    return new BadFileError(message('scenarioFile.badName', { line, field, complaint }));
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

/** A supply run's level is a .json file too. One that was written by hand need not name its format. */
const isLevel = (written: unknown): boolean =>
  isRecord(written) && (written.format === LEVEL_FORMAT.format || 'productions' in written);

function read(bytes: Uint8Array, problemsOf: (plan: Plan) => Iterable<PlanProblem>): Plan {
  checkSize(bytes.length, MAX_SCENARIO_BYTES);
  const file = parseJsonFile(decodeText(bytes));
  if (isLevel(file.value)) throw new BadFileError(message('scenarioFile.isLevel'));
  checkFormat(file.value, SCENARIO_FORMAT);
  const { data: plan, error } = planSchema.safeParse(file.value);
  if (!plan) throw refusalOf(file, error.issues[0]);
  for (const [index, move] of plan.solution.entries()) {
    const { data: command, error: fault } = readCommand(move.command);
    if (!command) throw refusalOf(file, fault.issues[0], ['solution', index, 'command']);
    move.command = command;
  }
  refuseFirst(file, problemsOf(plan));
  refuseFirst(file, movesOutOfOrder(plan));
  return plan;
}

/** What was surely meant by a value that a command's schema has refused, or else the same value. */
function meantBy(written: unknown, issue: z.core.$ZodIssue): unknown {
  if (issue.code === 'invalid_type' && issue.expected === 'boolean') return yesOrNo.safeParse(written).data ?? written;
  const words = issue.code === 'invalid_value' ? issue.values : issue.code === 'invalid_union' ? COMMAND_TYPES : [];
  return words.find((word) => bare(String(word)) === bare(spelling(written))) ?? unquoted(written);
}

/** A command's words and numbers may be typed as loosely as the rest of the file. It mends them where they stand. */
function readCommand(written: object): z.ZodSafeParseResult<Command> {
  const result = commandSchema.safeParse(written);
  let hasMended = false;
  for (const issue of result.error?.issues ?? []) {
    const [holder, key] = [valueAt(written, issue.path.slice(0, -1)), issue.path.at(-1)];
    if (!isRecord(holder) || typeof key !== 'string') continue;
    const meant = meantBy(holder[key], issue);
    hasMended ||= meant !== holder[key];
    holder[key] = meant;
  }
  return hasMended ? readCommand(written) : result;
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
