/** Turns a build command into an edit. The preview and the action both call `planBuild`, so they cannot disagree. */

import type { CommandIn } from '../../command-table';
import { type Cell, cellOf, plotAt } from '../../grid';
import { type Refusal, refuse } from '../../text/refusals';
import { annex } from './annex';
import { drawBarrier } from './barrier-line';
import type { BuildRule } from './build-rule';
import { demolish } from './demolish';
import { type BuildContext, Draft, type Mark } from './draft';
import { type Edit, sizeOf } from './edit';
import { move } from './move';
import { paste } from './paste';
import { place } from './place';
import { drawFence, drawPath } from './surfaces';

export const BUILD_RULES = { drawPath, drawFence, drawBarrier, place, demolish, move, paste, annex };
export type BuildCommand = CommandIn<typeof BUILD_RULES>;

export interface Plan {
  edit: Edit;
  marks: Mark[];
  /** Set when the command as a whole would do nothing. */
  refusal: Refusal | null;
}

export const firstRefusal = (marks: readonly Mark[]): Refusal | null =>
  marks.find((mark) => mark.refusal)?.refusal ?? null;

/** A drag builds the pieces that it can, and is refused only if there are none. */
function asFarAsPossible({ edit, marks }: Draft): Plan {
  return { edit, marks, refusal: sizeOf(edit) > 0 ? null : (firstRefusal(marks) ?? refuse('alreadyThere')) };
}

function allOrNothing({ edit, marks }: Draft): Plan {
  const refusal = firstRefusal(marks);
  return { edit, marks: marks.map((mark) => ({ ...mark, refusal })), refusal };
}

export function planBuild(context: BuildContext, command: BuildCommand): Plan {
  const rule: BuildRule = BUILD_RULES[command.type];
  const draft = new Draft(context);
  rule.draft(draft, command);
  return rule.isAllOrNothing ? allOrNothing(draft) : asFarAsPossible(draft);
}

/** Why a campaign's grounds could not take in the plot at this cell, even if it were claimed for them. */
export const checkAnnexOnceClaimed = (context: BuildContext, at: Cell): Refusal | null =>
  planBuild({ ...context, claimedPlots: [plotAt(at.x, at.z)] }, { type: 'annex', at }).refusal;

/** Puts an edit from the undo history through the same rules as a new one. */
export function planAgain(context: BuildContext, edit: Edit): Plan {
  const draft = new Draft(context);
  for (const building of edit.removed) draft.lift(building);
  for (const plot of edit.released) draft.release(plot);
  for (const plot of edit.annexed) draft.annex(plot);
  for (const [tile, , after] of edit.resurfaced) draft.resurface(cellOf(tile), after);
  for (const building of edit.added) draft.add(building, building.id);
  return allOrNothing(draft);
}
