import { commandSchema, runCommand } from '#main/simulation/game/commands';
import { timeOfMove } from '#main/simulation/game/tour/moves';
import type { World } from '#main/simulation/game/world';
import type { Move } from '#shared/scenario/plan';
import type { Refusal } from '#shared/text/refusals';

/** A bot that gives a scenario's stored commands, each at its time. One that is refused is passed over. */
export function following(solution: readonly Move[], onRefusal?: (move: Move, refusal: Refusal) => void) {
  let next = 0;
  return (world: World): void => {
    for (; next < solution.length && timeOfMove(solution[next]) <= world.time; next++) {
      const refusal = runCommand(world, commandSchema.parse(solution[next].command));
      if (refusal) onRefusal?.(solution[next], refusal);
    }
  };
}
