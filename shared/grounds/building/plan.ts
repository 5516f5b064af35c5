/** Turns a build command into an edit. The preview and the action both call `planBuild`, so they cannot disagree. */

import { cellOf } from '../../grid';
import type { BuildCommand } from '../../protocol/commands';
import { type Refusal, refuse } from '../../text/refusals';
import { draftAnnex } from './annex';
import { draftDemolition } from './demolish';
import { type BuildContext, Draft, type Mark } from './draft';
import { type Edit, sizeOf } from './edit';
import { draftMove } from './move';
import { draftPaste } from './paste';
import { draftRow } from './place';
import { draftFence, draftPath } from './surfaces';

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
  const draft = new Draft(context);
  switch (command.type) {
    case 'drawPath':
      draftPath(draft, command);
      return asFarAsPossible(draft);
    case 'drawFence':
      draftFence(draft, command);
      return asFarAsPossible(draft);
    case 'place':
      draftRow(draft, command);
      return asFarAsPossible(draft);
    case 'demolish':
      draftDemolition(draft, command);
      return asFarAsPossible(draft);
    case 'paste':
      draftPaste(draft, command);
      return asFarAsPossible(draft);
    case 'move':
      draftMove(draft, command);
      return allOrNothing(draft);
    case 'annex':
      draftAnnex(draft, command);
      return allOrNothing(draft);
  }
}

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
