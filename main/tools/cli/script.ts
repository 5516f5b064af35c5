/** The `script` subcommand, which runs `.e2e` scripts with no window. */

import { causeOf } from '#main/storage/errors';
import { diskFiles } from '#main/storage/files';
import { decodeText } from '#main/storage/text';
import { ScriptError } from '#main/tools/scripting/errors';
import { HeadlessHost } from '#main/tools/scripting/headless-host';
import { type Failure, runScript } from '#main/tools/scripting/script';
import { inEnglish } from '#shared/text/translate';
import { ExitCode, printError, printJson, printTable, showProgress } from './output';

const MAX_SCRIPT_BYTES = 2 ** 20;

interface Result {
  failures: Failure[];
  exitCode: number;
}

function badInput(file: string, line: number, message: string): Result {
  showProgress('');
  printError(line > 0 ? `${file}: line ${line}: ${message}` : `${file}: ${message}`);
  return { failures: [{ line, message }], exitCode: ExitCode.badInput };
}

async function runFile(file: string): Promise<Result> {
  let source;
  try {
    source = decodeText(await diskFiles.read(file, MAX_SCRIPT_BYTES));
  } catch (error) {
    return badInput(file, 0, `cannot be read: ${inEnglish(causeOf(error))}`);
  }
  if (source.trim() === '') return badInput(file, 0, 'is empty, so it checks nothing');
  try {
    const failures = await runScript(source, new HeadlessHost(), (line) => showProgress(`${file}: line ${line}`));
    showProgress('');
    return { failures, exitCode: failures.length > 0 ? ExitCode.checkFailed : ExitCode.done };
  } catch (error) {
    if (error instanceof ScriptError) return badInput(file, error.line, error.message);
    throw error;
  }
}

export async function scriptCommand(files: string[], json: boolean): Promise<number> {
  const rows = [['File', 'Result', 'Line', 'Message']];
  let worst: number = ExitCode.done;
  for (const file of files) {
    const { failures, exitCode } = await runFile(file);
    worst = Math.max(worst, exitCode);
    if (json) printJson({ file, passed: failures.length === 0, failures });
    if (failures.length === 0) rows.push([file, 'passed', '', '']);
    if (exitCode === ExitCode.checkFailed)
      rows.push(...failures.map(({ line, message }) => [file, 'failed', String(line), message]));
  }
  if (!json && rows.length > 1) printTable(rows);
  return worst;
}
