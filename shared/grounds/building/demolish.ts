import { areaBetween, areaOfCell, cellsOf, overlaps } from '../../grid';
import { refuse } from '../../text/refusals';
import { footprintOf } from '../buildings';
import { buildingAt } from '../grounds';
import { onPerimeter } from '../plots';
import { buildRule, dragSchema } from './build-rule';

/** Removes every building that the area touches, and its paths and fences. A path under a building stays. */
export const demolish = buildRule({
  schema: dragSchema,
  draft(draft, { from, to }) {
    const { grounds } = draft.context;
    const area = areaBetween(from, to);
    for (const building of grounds.buildings) {
      if (overlaps(footprintOf(building), area)) draft.demolish(building);
    }
    for (const cell of cellsOf(area)) {
      if (buildingAt(grounds, cell)) continue;
      if (onPerimeter(draft.owners, cell.x, cell.z)) draft.reject(areaOfCell(cell), refuse('keepPerimeter'));
      else if (draft.surfaceAt(cell) !== 'grass') draft.resurface(cell, 'grass');
    }
    if (draft.marks.length === 0) draft.reject(area, refuse('nothingToDemolish'));
  },
});
