/** A line that is not valid in the language. The script does not run. */
export class ScriptError extends Error {
  constructor(
    message: string,
    readonly line = 0,
  ) {
    super(message);
  }
}

/** A valid line that did not hold. The script goes on, and fails at the end. */
export class StepFailure extends Error {}

export const NOTHING_SAVED = 'there is nothing to load: no save_game has run';
