/** Splits a line of a script into words, and reads arguments from them. */

import { type Cell, STARTING_CORNER, WORLD_TILES } from '#shared/grid';
import { ScriptError, StepFailure } from './errors';

/** A quoted text (with the curly quotes that word processors substitute), a comment, or a bare word. */
const TOKEN = /["“](?<quoted>[^"”]*)(?<closed>["”]?)|(?<comment>#.*)|(?<bare>[^\s#"“]+)/gu;

export function tokenise(line: string): string[] {
  const tokens = [];
  for (const { groups = {} } of line.matchAll(TOKEN)) {
    if (groups.comment) break;
    if (!groups.bare && !groups.closed) throw new ScriptError('a quote is not closed');
    tokens.push(groups.bare ?? groups.quoted);
  }
  return tokens;
}

const COMPARISONS = [
  { names: ['eq', '=='], phrase: '', holds: (a: number, b: number) => a === b },
  { names: ['ne', '!='], phrase: 'anything but ', holds: (a: number, b: number) => a !== b },
  { names: ['gt', '>'], phrase: 'more than ', holds: (a: number, b: number) => a > b },
  { names: ['gte', '>='], phrase: 'at least ', holds: (a: number, b: number) => a >= b },
  { names: ['lt', '<'], phrase: 'less than ', holds: (a: number, b: number) => a < b },
  { names: ['lte', '<='], phrase: 'at most ', holds: (a: number, b: number) => a <= b },
];

/** Reads a command's arguments in order. Each method throws a `ScriptError` that says what was expected. */
export class Words {
  private next = 0;

  constructor(private readonly words: readonly string[]) {}

  get hasMore(): boolean {
    return this.next < this.words.length;
  }

  text(what: string): string {
    if (!this.hasMore) throw new ScriptError(`expected ${what}, but the line ends`);
    return this.words[this.next++];
  }

  /** Reads the next word only if it is one of these. */
  maybe<Word extends string>(options: readonly Word[]): Word | undefined {
    const found = options.find((option) => option.toLowerCase() === this.words.at(this.next)?.toLowerCase());
    if (found) this.next++;
    return found;
  }

  oneOf<Word extends string>(options: readonly Word[]): Word {
    const what = `one of ${options.join(', ')}`;
    return this.maybe(options) ?? this.reject(what, this.text(what));
  }

  number(name: string, least: number, most: number): number {
    return this.matching(/^[+-]?(\d+\.?\d*|\.\d+)$/, `${name}, a number from ${least} to ${most}`, least, most);
  }

  whole(name: string, least: number, most: number): number {
    return this.matching(/^[+-]?\d+(\.0*)?$/, `${name}, a whole number from ${least} to ${most}`, least, most);
  }

  /** Two offsets from the starting corner, as a cell of the world. */
  cell(): Cell {
    const offset = (name: string): number =>
      STARTING_CORNER + this.whole(name, -STARTING_CORNER, WORLD_TILES - STARTING_CORNER - 1);
    return { x: offset('X'), z: offset('Z') };
  }

  clockReading(): { hour: number; minute: number } {
    return { hour: this.whole('the hour', 0, 24) % 24, minute: this.whole('the minute', 0, 59) };
  }

  /** Reads `OP N`, and gives a check that throws a `StepFailure` unless it holds. */
  comparison(subject: string): (actual: number) => void {
    const name = this.oneOf(COMPARISONS.flatMap(({ names }) => names));
    const [{ phrase, holds }] = COMPARISONS.filter(({ names }) => names.includes(name));
    const expected = this.number('N', -1e9, 1e9);
    return (actual) => {
      if (!holds(actual, expected))
        throw new StepFailure(`expected ${subject} to be ${phrase}${expected}, but it is ${actual}`);
    };
  }

  end(): void {
    if (this.hasMore) throw new ScriptError(`unexpected "${this.words[this.next]}" at the end of the line`);
  }

  private matching(pattern: RegExp, what: string, least: number, most: number): number {
    const word = this.text(what);
    const value = Number(word);
    return pattern.test(word) && value >= least && value <= most ? value : this.reject(what, word);
  }

  private reject(what: string, found: string): never {
    throw new ScriptError(`expected ${what}, but found "${found}"`);
  }
}

/** A table of commands. Each reads its arguments at once, and gives back the step to be run later. */
export type Vocabulary<Step> = Record<string, (words: Words) => Step>;

/** Undefined if the command is not in this vocabulary. */
export function readStep<Step>(vocabulary: Vocabulary<Step>, [name, ...rest]: readonly string[]): Step | undefined {
  if (!Object.hasOwn(vocabulary, name.toLowerCase())) return undefined;
  const words = new Words(rest);
  const step = vocabulary[name.toLowerCase()](words);
  words.end();
  return step;
}

/** Ignores case. */
export const includesText = (text: string, part: string): boolean => text.toLowerCase().includes(part.toLowerCase());
