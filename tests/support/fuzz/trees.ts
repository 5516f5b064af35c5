/** Changes to plain data, such as a parsed file. They leave it well formed, so they get past the syntax to the checks. */

import { inspect } from 'node:util';
import { changeCount } from './dice';

/** What `JSON.stringify` cannot write. Data holds the name, and `spelledOut` puts the text in its place. */
const RAW = {
  '<infinity>': '1e999',
  '<minus zero>': '-0',
  ...Object.fromEntries(
    [50, 2000, 4000, 20_000].flatMap((depth) => [
      [`<${depth} lists>`, '['.repeat(depth) + ']'.repeat(depth)],
      [`<${depth} objects>`, `${'{"a":'.repeat(depth)}0${'}'.repeat(depth)}`],
    ]),
  ),
};

export const spelledOut = (json) => json.replace(/"(<[\w ]+>)"/g, (quoted, name) => RAW[name] ?? quoted);

const NUMBERS = [0, 0, 1, -1, 0.5, 255, 260, 67_600, 1e6, -1e6, 2 ** 31, 2 ** 32, 2 ** 53 - 1, 1e38, -1e308, 1e-320];
const KEYS = ['__proto__', 'constructor', 'toString', 'length', '$array', ''];
const TEXTS = [...KEYS, ' ', '12', '25:61', '{x} <b>', '../up', '\0', '\ud800', 'İ🎪', 'x'.repeat(5000)];
const OTHERS = [null, true, false, 7, 'x', [], {}, [[]], [null], [{}], { toString: 1 }];

const isTyped = (value) => ArrayBuffer.isView(value);
const isNumber = (value) => typeof value === 'number';
const isText = (value) => typeof value === 'string';
const isList = (value) => (Array.isArray(value) || isTyped(value)) && value.length > 0;
const isRecord = (value) => value?.constructor === Object;
const anything = () => true;
const DROPPED = Symbol('dropped');

/** The first entries of a list stand for the rest. */
const MOST_VISITED = 100;

/** Every value, by its path with the indices left out. A field that occurs once is then hit as often as one in a long list. */
function placesIn(value, path = [], field = '', fields = new Map()) {
  if (!fields.has(field)) fields.set(field, []);
  fields.get(field).push({ path, value, alike: fields.get(field) });
  if (Array.isArray(value))
    value.slice(0, MOST_VISITED).forEach((item, index) => placesIn(item, [...path, index], `${field}[]`, fields));
  else if (isRecord(value))
    for (const [key, item] of Object.entries(value)) placesIn(item, [...path, key], `${field}.${key}`, fields);
  return fields;
}

/** A copy, which shares all that it can with the original. */
function withValue(holder, [key, ...rest], value) {
  if (key === undefined) return value;
  const inner = withValue(holder[key], rest, value);
  if (Array.isArray(holder)) return inner === DROPPED ? holder.toSpliced(key, 1) : holder.with(key, inner);
  const { [key]: _, ...others } = holder;
  return inner === DROPPED ? others : { ...holder, [key]: inner };
}

const resized = (list, length) => list.constructor.from({ length }, (_, index) => list[index % list.length]);

function swapped(list, dice) {
  const [a, b] = [dice.below(list.length), dice.below(list.length)];
  return list.with(a, list[b]).with(b, list[a]);
}

function renamed(record, dice) {
  const key = dice.pick(Object.keys(record)) ?? '';
  return { ...record, [dice.pick([key.toUpperCase(), key.slice(1), ` ${key}`])]: record[key] };
}

/** Each has the values that it suits, and what it makes of one. */
const CHANGES = {
  drop: [anything, () => DROPPED],
  retype: [anything, (_, dice) => dice.pick(OTHERS)],
  outlandish: [anything, (_, dice) => dice.pick(Object.keys(RAW))],
  borrow: [anything, (_, dice, alike) => dice.pick(alike).value],
  extreme: [isNumber, (_, dice) => dice.pick(NUMBERS)],
  enlarge: [isNumber, (number, dice) => (number + 1) * dice.pick([2, 100, 1e5, 1e9])],
  nudge: [isNumber, (number, dice) => number + dice.pick([-1, 1, -10, 10, 0.5])],
  quote: [isNumber, (number) => String(number)],
  negate: [(value) => typeof value === 'boolean', (value) => !value],
  reword: [isText, (text, dice) => dice.pick([...TEXTS, text.toUpperCase(), text.slice(1), text + text])],
  shorten: [isList, (list, dice) => list.slice(0, dice.pick([0, 1, -1]))],
  repeat: [isList, (list, dice) => resized(list, list.length + dice.pick([1, 1, 40, 1100]))],
  swap: [isList, swapped],
  flood: [isTyped, (list, dice) => list.slice().fill(dice.pick(NUMBERS), dice.below(list.length))],
  poke: [
    (value) => isTyped(value) && value.length > 0,
    (list, dice) => list.with(dice.below(list.length), dice.pick([NaN, ...NUMBERS])),
  ],
  rename: [isRecord, renamed],
  pollute: [isRecord, (record, dice) => ({ ...record, [dice.pick(['__proto__', dice.pick(KEYS)])]: { polluted: 1 } })],
};

const briefly = (value) =>
  inspect(value, { depth: 0, maxArrayLength: 3, maxStringLength: 30, breakLength: Infinity }).slice(0, 80);

/** Changes a few values, and adds what it did to `story`. */
export function withValuesChanged(original, dice, story) {
  let tree = original;
  for (let left = changeCount(dice); left > 0; left--) {
    const fields = [...placesIn(tree).values()];
    const options = Object.entries(CHANGES)
      .map(([name, [suits, change]]) => ({
        name,
        change,
        suited: fields.map((places) => places.filter(({ value }) => suits(value))).filter(({ length }) => length > 0),
      }))
      .filter(({ suited }) => suited.length > 0);
    const { name, change, suited } = dice.pick(options);
    const { path, value, alike } = dice.pick(dice.pick(suited));
    const changed = change(value, dice, alike);
    story.push(`${name} ${path.join('.')}: ${briefly(changed)}`);
    tree = withValue(tree, path, changed);
  }
  return tree === DROPPED ? null : tree;
}
