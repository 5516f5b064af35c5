import { applyEdit, buildContextOf, edited } from '#main/simulation/festival/grounds/apply-edit';
import { type History, remember } from '#main/simulation/festival/grounds/history';
import { layoutProblem } from '#main/simulation/festival/grounds/layout-problem';
import { inverseOf } from '#shared/grounds/building/edit';
import { planAgain, planBuild } from '#shared/grounds/building/plan';
import type { BuildCommand, CommandOf } from '#shared/protocol/commands';
import { refuse } from '#shared/text/refusals';
import type { Action } from './action';

/** Every build tool. Their rules are in `shared/building`, where previews use them too. */
export const build: Action<BuildCommand> = {
  check: (world, command) => planBuild(buildContextOf(world), command).refusal,
  apply(world, command) {
    const { edit } = planBuild(buildContextOf(world), command);
    applyEdit(world, edit);
    remember(world.history, edit);
  },
};

/** Reverses the newest edit on one stack and puts the reversal on the other, so undo and redo are the same act. */
function reversal(
  from: keyof History,
  to: keyof History,
  whenEmpty: 'nothingToUndo' | 'nothingToRedo',
): Action<CommandOf<'undo' | 'redo'>> {
  return {
    check(world) {
      const newest = world.history[from].at(-1);
      if (!newest) return refuse(whenEmpty);
      const edit = inverseOf(newest);
      // The history may have come from a file, so it is not trusted to fit.
      if (layoutProblem(edited(world.grounds, edit))) return refuse('historyBroken');
      return planAgain(buildContextOf(world), edit).refusal;
    },
    apply(world) {
      for (const edit of world.history[from].splice(-1).map(inverseOf)) {
        applyEdit(world, edit);
        world.history[to].push(edit);
      }
    },
  };
}

export const undo = reversal('done', 'undone', 'nothingToUndo');
export const redo = reversal('undone', 'done', 'nothingToRedo');
