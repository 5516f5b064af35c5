import { decodeText } from '#main/storage/text';
import { ScriptError } from '#main/tools/scripting/errors';
import { GAME_STEPS } from '#main/tools/scripting/game-steps';
import { HeadlessHost } from '#main/tools/scripting/headless-host';
import { runLines } from '#main/tools/scripting/script';
import { tokenise, Words } from '#main/tools/scripting/words';
import { filled, withBytesChanged } from '../../support/fuzz/bytes';
import { filesIn } from '../../support/fuzz/json';
import { show } from '../../support/fuzz/playing';
import { withValuesChanged } from '../../support/fuzz/trees';

/** Makes up the arguments that a command asks for, so that every command is tried, and at the ends of its ranges. */
class MadeUpWords extends Words {
  constructor(dice, said) {
    super([]);
    Object.assign(this, { dice, said });
  }
  say(word) {
    if (word !== undefined) this.said.push(word);
    return word;
  }
  get hasMore() {
    return this.dice.oneIn(2);
  }
  text = () => this.say(this.dice.pick(['Zoë', '', '{x} <b>']));
  oneOf = (options) => this.say(this.dice.pick(options));
  maybe = (options) => (this.hasMore ? this.oneOf(options) : undefined);
  whole = (_, least, most) =>
    this.say(
      Math.min(most, Math.max(least, this.dice.pick([-1e15, 1e15, 0, 1, this.dice.below(50), this.dice.below(50)]))),
    );
  number = this.whole;
}

function madeUpLine(dice) {
  const said = [dice.pick(Object.keys(GAME_STEPS))];
  GAME_STEPS[said[0]](new MadeUpWords(dice, said));
  return said;
}

const written = (word) => (/^[^\s#]+$/.test(word) ? word : `"${word}"`);
const textOf = (value) => (typeof value === 'string' ? value : JSON.stringify(value));
const scriptOf = (lines) =>
  [lines]
    .flat()
    .map((line) => [line].flat().map(textOf).map(written).join(' '))
    .join('\n');

export const runs = 10;
export const samples = () => filesIn('tests/e2e', '.e2e');

export function mutate(bytes, dice, story) {
  if (dice.oneIn(4)) return withBytesChanged(bytes, dice, story);
  const lines = String(bytes)
    .split('\n')
    .map((line) => tokenise(line).map((word) => (/^-?\d+$/.test(word) ? Number(word) : word)))
    .filter(({ length }) => length > 0);
  if (dice.oneIn(2)) return scriptOf(withValuesChanged(lines, dice, story));
  story.push('made-up lines');
  for (let left = 20; left > 0; left--) lines.splice(1 + dice.below(lines.length), 0, madeUpLine(dice));
  return scriptOf(lines);
}

const MOST_BYTES = 2 ** 20;
export const extremes = {
  'one word': () => filled(MOST_BYTES, '', 'x'),
  'one number': () => filled(MOST_BYTES, 'wait ', '0', 'x'),
  words: () => filled(MOST_BYTES, 'wait', ' 1'),
  quotes: () => filled(MOST_BYTES, 'expect_text ', '“'),
  keys: () => filled(MOST_BYTES, 'key ', 'a+', 'unknown'),
  lines: () => filled(MOST_BYTES, '', 'undo\n', 'unknown'),
};

const nothing = async () => null;
const input = { selectTool: nothing, hover: nothing, drag: nothing, press: nothing };
const IDLE_HOST = {
  runGameLine: nothing,
  saveGame: nothing,
  loadGame: nothing,
  screenshot: nothing,
  visibleText: async () => '',
  input,
};

export const Refusal = ScriptError;

export async function load(bytes) {
  const source = decodeText(bytes);
  await runLines(source, IDLE_HOST);
  return source;
}

/** A sound script may ask for days of play or a vast crowd, so these arguments are cut down, by their place in the line. */
const WORK = { wait: [1, 5], wait_seconds: [1, 0.2], pass_years: [1, 5], spawn_agents: [3, 200] };
const MOST_LINES = 100;

function lightened(line) {
  const words = tokenise(line);
  const [place, most] = WORK[words[0]?.toLowerCase()] ?? [];
  return Number(words[place]) > most ? scriptOf([words.with(place, most)]) : line;
}

/** Its checks may fail, but nothing may throw. */
export async function exercise(source) {
  const host = Object.assign(new HeadlessHost(), { input });
  await runLines(
    source
      .split(/[\r\n]+/, MOST_LINES)
      .map(lightened)
      .join('\n'),
    host,
  );
  show(host.session);
}
