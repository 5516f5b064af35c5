import { z } from 'zod';
import { inverseOf } from '#shared/grounds/building/edit';
import { planAgain } from '#shared/grounds/building/plan';
import { refuse } from '#shared/text/refusals';
import { applyEdit, buildContextOf, edited } from '../grounds/apply-edit';
import type { History } from '../grounds/history';
import { layoutProblem } from '../grounds/layout-problem';
import { festivalCommand } from './festival-command';

/** Undo and redo are one operation: reverse the newest step of one stack, and put that reversal on the other. */
const reversal = (from: keyof History, to: keyof History, whenEmpty: 'nothingToUndo' | 'nothingToRedo') =>
  festivalCommand({
    schema: z.object({}),
    check(world) {
      const newest = world.history[from].at(-1);
      if (!newest) return refuse(whenEmpty);
      const edit = inverseOf(newest);
      // The history may have come from a file, so it is not trusted to fit.
      if (layoutProblem(edited(world.grounds, edit))) return refuse('historyBroken');
      return planAgain(buildContextOf(world), edit).refusal;
    },
    apply(world) {
      const step = world.history[from].pop();
      if (step) world.history[to].push(applyEdit(world, inverseOf(step), step.rebooking));
    },
  });

export const undo = reversal('done', 'undone', 'nothingToUndo');
export const redo = reversal('undone', 'done', 'nothingToRedo');
