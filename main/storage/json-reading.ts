/** Reading JSON as people type it: with comments, trailing commas and mistakes. */

import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import type { z } from 'zod';
import { message, type Message } from '#shared/text/message';
import { bare } from '#shared/typed';
import { BadFileError } from './errors';
import { checkLimits, MOST_ENTRIES } from './json-limits';

/** How much of a file a message quotes. */
export const QUOTED_LETTERS = { token: 20, value: 40 };

/** Something in a file that could not be read. A file may have thousands, so its line is counted only if it is shown. */
interface Fault {
  offset: number;
  /** Where it ends, if it is a value that may have other faults inside. */
  end?: number;
  on: (line: string) => Message;
}

const lineBreaksIn = (text: string): number => text.split(/\r\n?|\n/).length - 1;

/** One message for each of the first few lines that have a fault, since one slip often trips the parser twice. */
export function describeFaults(text: string, faults: readonly Fault[], most: number): Message[] {
  const byLine = new Map<number, Message>();
  let [line, counted] = [1, 0];
  const sorted = faults.toSorted((a, b) => a.offset - b.offset);
  for (const [index, { offset, end = offset, on }] of sorted.entries()) {
    if (byLine.size === most) break;
    // An entry with a fault inside it is refused because of that fault, which is the one to name.
    if ((sorted.at(index + 1)?.offset ?? end) < end) continue;
    line += lineBreaksIn(text.slice(counted, offset));
    counted = offset;
    if (!byLine.has(line)) byLine.set(line, on(String(line)));
  }
  return [...byLine.values()];
}

const quote = (text: string, { offset, length }: Node | ParseError, most: number): string =>
  text.slice(offset, offset + Math.min(length, most)).replace(/\s+/g, ' ');

const syntaxFault = (text: string, error: ParseError): Fault => ({
  offset: error.offset,
  on(line) {
    const fault = message('json.fault', { code: printParseErrorCode(error.error) });
    const found = JSON.stringify(quote(text, error, QUOTED_LETTERS.token));
    return error.length > 0
      ? message('json.invalidAt', { line, fault, found })
      : message('json.invalid', { line, fault });
  },
});

/** JSON keeps only the last of two equal keys, so the earlier is taken out of the tree and the loss is reported. */
function dropRepeatedKeys(node: Node, faults: Fault[]): void {
  for (const child of node.children ?? []) dropRepeatedKeys(child, faults);
  if (node.type !== 'object' || !node.children) return;
  const byKey = new Map<string, Node>();
  for (const property of node.children) {
    const key = String(property.children?.[0].value);
    // Keys such as "//" are how people write comments in strict JSON, and those may repeat.
    if (byKey.has(key) && /^[a-z]+$/i.test(key))
      faults.push({ offset: property.offset, on: (line) => message('json.repeatedKey', { line, key }) });
    byKey.set(key, property);
  }
  Object.assign(node, { children: [...byKey.values()] });
}

/** As much of a text as is JSON, and what is wrong with the rest. */
function readJson(text: string, mostEntries: number): { tree: Node | undefined; faults: Fault[] } {
  if (text.trim() === '') throw new BadFileError(message('json.empty'));
  checkLimits(text, mostEntries);
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  const faults = errors.map((error) => syntaxFault(text, error));
  if (tree) dropRepeatedKeys(tree, faults);
  return { tree, faults };
}

export interface JsonFile {
  text: string;
  tree: Node | undefined;
  value: unknown;
}

/** For a file of which half would be something else, such as a level: any fault refuses it. */
export function parseJsonFile(text: string): JsonFile {
  const { tree, faults } = readJson(text, MOST_ENTRIES.whole);
  const [problem] = describeFaults(text, faults, 1);
  if (problem) throw new BadFileError(problem);
  return { text, tree, value: tree && getNodeValue(tree) };
}

export const parseJson = (text: string): unknown => parseJsonFile(text).value;

export const valueAt = (root: unknown, path: readonly PropertyKey[]): unknown =>
  path.reduce(
    (value, key) => (typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined),
    root,
  );

/** Names a place in a file, such as `demands[0].amount`. */
export const fieldAt = (path: readonly PropertyKey[]): string =>
  path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .slice(1);

/** An object's values by key. Searching its properties afresh for each of a file's faults could take minutes. */
const valuesByKey = new WeakMap<Node[], Map<unknown, Node | undefined>>();

function childOf({ type, children = [] }: Node, key: PropertyKey): Node | undefined {
  if (type !== 'object') return typeof key === 'number' ? children[key] : undefined;
  const values =
    valuesByKey.get(children) ?? new Map(children.map(({ children: pair }) => [pair?.[0].value, pair?.at(1)]));
  valuesByKey.set(children, values);
  return values.get(key);
}

/** The value at a path or, if that is missing, the nearest one that should have held it. */
function nearestTo(node: Node, [key, ...rest]: readonly PropertyKey[]): { node: Node; isMissing: boolean } {
  if (key === undefined) return { node, isMissing: false };
  const child = childOf(node, key);
  return child ? nearestTo(child, rest) : { node, isMissing: true };
}

/** A path with each key as the file spells it, which may be in other capitals. */
export function asSpelt(tree: Node | undefined, path: readonly PropertyKey[]): PropertyKey[] {
  if (!tree || path.length === 0) return [...path];
  const [key, ...rest] = path;
  const keys = tree.type === 'object' ? (tree.children ?? []).map(({ children }) => String(children?.[0].value)) : [];
  const spelt =
    typeof key === 'number' || keys.includes(String(key)) ? key : keys.find((each) => bare(each) === bare(String(key)));
  if (spelt === undefined || typeof spelt === 'symbol') return [...path];
  return [spelt, ...asSpelt(childOf(tree, spelt), rest)];
}

/** The line of a field, and the start of its value. One that is missing has the line of what should have held it. */
export function locate({ text, tree }: JsonFile, path: readonly PropertyKey[]): { line: string; value?: string } {
  if (!tree) return { line: '1' };
  const { node, isMissing } = nearestTo(tree, asSpelt(tree, path));
  const line = String(1 + lineBreaksIn(text.slice(0, node.offset)));
  return { line, value: isMissing ? undefined : quote(text, node, QUOTED_LETTERS.value) };
}

/** Takes values out of their lists and objects. */
function dropAll(nodes: readonly Node[]): void {
  const dropped = new Set(nodes.map((node) => (node.parent?.type === 'property' ? node.parent : node)));
  for (const holder of new Set([...dropped].flatMap(({ parent }) => parent ?? [])))
    Object.assign(holder, { children: holder.children?.filter((each) => !dropped.has(each)) });
}

/**
 * Keeps whatever a schema can use of a text. A value that it refuses is dropped, and so gets its default. If it has no
 * default, as with the score of a run, the entry that held it goes next. Throws if the text holds no object at all.
 */
export function salvage<T>(text: string, schema: z.ZodType<T>): { value: T; faults: Fault[] } {
  const { tree, faults } = readJson(text, MOST_ENTRIES.salvaged);
  if (tree?.type !== 'object')
    throw new BadFileError(describeFaults(text, faults, 1).at(0) ?? message('json.notAnObject'));
  for (;;) {
    const result = schema.safeParse(getNodeValue(tree));
    if (result.success) return { value: result.data, faults };
    const refused = result.error.issues.map(({ path }) => ({ ...nearestTo(tree, path), path }));
    if (refused.some(({ node }) => node === tree)) throw result.error;
    for (const { node, isMissing, path } of refused) {
      faults.push({
        offset: node.offset,
        end: node.offset + node.length,
        on(line) {
          const [field, value] = [fieldAt(path), quote(text, node, QUOTED_LETTERS.value)];
          return isMissing
            ? message('json.missing', { line, field })
            : message('json.badValue', { line, field, value });
        },
      });
    }
    dropAll(refused.map(({ node }) => node));
  }
}
