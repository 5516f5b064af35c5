/** What the subcommands print, and the codes that they exit with. */

export const ExitCode = { done: 0, checkFailed: 1, badInput: 2 } as const;

export const printLine = (text: string): void => void process.stdout.write(`${text}\n`);

export const printJson = (value: unknown): void => printLine(JSON.stringify(value));

/** Always one line, whatever a file's name or contents have put into it. */
export const printError = (text: string): void => void process.stderr.write(`${text.replace(/\s*[\r\n]+\s*/g, ' ')}\n`);

/** Shows on a terminal only. An empty text clears it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001b[2K${text.slice(0, process.stderr.columns - 1)}`);
}

export function printTable(rows: readonly (readonly string[])[]): void {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  for (const row of rows)
    printLine(
      row
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('  ')
        .trimEnd(),
    );
}

/** One result: as a line of JSON, or as a table of its fields. */
export function printRecord(record: Record<string, string | number | boolean | null>, json: boolean): void {
  if (json) printJson(record);
  else printTable(Object.entries(record).map(([name, value]) => [name, String(value)]));
}
