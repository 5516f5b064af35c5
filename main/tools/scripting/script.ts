/** Reads and runs `.e2e` scripts. The headless runner and the window's differ only in their `ScriptHost`. */

import { ScriptError, StepFailure } from './errors';
import { GAME_STEPS } from './game-steps';
import { HOST_STEPS, INPUT_STEPS, type ScriptHost } from './host-steps';
import { readStep, tokenise } from './words';

export interface Failure {
  line: number;
  message: string;
}

type Step = () => Promise<void>;

function stepFor(text: string, host: ScriptHost): Step | null {
  const tokens = tokenise(text);
  if (tokens.length === 0) return null;

  if (readStep(GAME_STEPS, tokens)) {
    return async () => {
      const failure = await host.runGameLine(text);
      if (failure !== null) throw new StepFailure(failure);
    };
  }
  const hostStep = readStep(HOST_STEPS, tokens);
  if (hostStep) return () => hostStep(host);

  const inputStep = readStep(INPUT_STEPS, tokens);
  if (!inputStep) throw new ScriptError(`unknown command "${tokens[0].slice(0, 60)}"`);
  const { input } = host;
  if (!input) throw new ScriptError(`${tokens[0]} works only in the window`);
  return () => inputStep(input);
}

function parse(source: string, host: ScriptHost): { line: number; step: Step }[] {
  return source.split(/\r\n|\r|\n/).flatMap((text, index) => {
    try {
      const step = stepFor(text, host);
      return step ? [{ line: index + 1, step }] : [];
    } catch (error) {
      throw error instanceof ScriptError ? new ScriptError(error.message, index + 1) : error;
    }
  });
}

/** Runs lines on the game as it stands. All are read first, so a `ScriptError` means that none has run. */
export async function runLines(
  source: string,
  host: ScriptHost,
  onProgress?: (line: number) => void,
): Promise<Failure[]> {
  const failures: Failure[] = [];
  for (const { line, step } of parse(source, host)) {
    onProgress?.(line);
    try {
      await step();
    } catch (error) {
      if (!(error instanceof StepFailure)) throw error;
      failures.push({ line, message: error.message });
    }
  }
  return failures;
}

/** Runs a whole script, which starts in a fresh Endless game with seed 1. */
export async function runScript(
  source: string,
  host: ScriptHost,
  onProgress?: (line: number) => void,
): Promise<Failure[]> {
  await host.runGameLine('reset_game');
  return runLines(source, host, onProgress);
}
