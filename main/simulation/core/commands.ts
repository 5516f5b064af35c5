/** The command runner. It knows no command: the game gives it a table of rules, by each command's type. */

import { z } from 'zod';
import type { CommandIn } from '#shared/command-table';
import type { Refusal } from '#shared/text/refusals';

/** All there is to one command. Its schema holds its fields; its `type` is its key in the table. */
export interface CommandRule<World, Schema extends z.ZodObject = z.ZodObject> {
  schema: Schema;
  /** Says why the command cannot run, and changes nothing. */
  check(world: World, command: z.infer<Schema>): Refusal | null;
  /** Called only straight after `check` has passed. */
  apply(world: World, command: z.infer<Schema>): void;
}

export interface RecordedCommand<Command> {
  /** The ticks that had run when it was applied. */
  ticks: number;
  command: Command;
}

interface CommonRules<World> {
  /** Why no command at all can run, if none can. */
  checkAny(world: World): Refusal | null;
  afterEach(world: World): void;
}

export function commandRunner<World extends { ticks: number }, Rules extends Record<string, CommandRule<World>>>(
  rules: Rules,
  { checkAny, afterEach }: CommonRules<World>,
) {
  type Command = CommandIn<Rules>;

  const [first, ...others] = Object.entries(rules).map(([type, { schema }]) =>
    schema.extend({ type: z.literal(type) }),
  );

  const checkCommand = (world: World, command: Command): Refusal | null =>
    checkAny(world) ?? rules[command.type].check(world, command);

  /** Checks, applies and records. Call it only between ticks. */
  function runCommand(world: World, command: Command, record: RecordedCommand<Command>[] = []): Refusal | null {
    const refusal = checkCommand(world, command);
    if (refusal) return refusal;
    rules[command.type].apply(world, command);
    record.push({ ticks: world.ticks, command });
    afterEach(world);
    return null;
  }

  const commandSchema = z.discriminatedUnion('type', [first, ...others]) as z.ZodType as z.ZodType<Command>;
  return { commandSchema, checkCommand, runCommand };
}
