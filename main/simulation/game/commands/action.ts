import type { Command } from '#shared/protocol/commands';
import type { Refusal } from '#shared/text/refusals';
import type { World } from '../world';

export interface Action<Asked extends Command> {
  /** Says why the command cannot run, and changes nothing. */
  check(world: Readonly<World>, command: Asked): Refusal | null;
  /** Called only straight after `check` has passed. */
  apply(world: World, command: Asked): void;
}
