/** The two ways in which a line of a script can go wrong. */

/** A line that is not valid in the language. The script does not run. */
export class ScriptError extends Error {
  constructor(
    message: string,
    readonly line = 0,
  ) {
    super(message);
  }
}

/** A valid line that could not be carried out, or an assertion that was false. The script goes on, and fails at the end. */
export class StepFailure extends Error {}

export const NOTHING_SAVED = 'there is nothing to load: no save_game has run';
