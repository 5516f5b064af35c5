import { Command, InvalidArgumentError } from 'commander';
import { ExitCode } from '#main/tools/cli/output';

/** Reads "1,3,5-7". */
export function numberList(text) {
  if (!/^\d{1,6}(-\d{1,6})?(,\d{1,6}(-\d{1,6})?)*$/.test(text))
    throw new InvalidArgumentError('Expected numbers such as 1,3,5-7.');
  return text.split(',').flatMap((part) => {
    const [from, to = from] = part
      .split('-')
      .map(Number)
      .toSorted((a, b) => a - b);
    return Array.from({ length: to - from + 1 }, (_, index) => from + index);
  });
}

export const listOf = (known) => (text) =>
  text.split(',').map((word) => {
    const found = known.find((each) => String(each) === word);
    if (found === undefined) throw new InvalidArgumentError(`Expected some of ${known.join(',')}.`);
    return found;
  });

/** A measuring command, which exits as the subcommands do. */
export const measuring = (name) =>
  new Command(`npm run ${name} --`)
    .option('--json', 'print JSON Lines and nothing else')
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? ExitCode.done : ExitCode.badInput));
