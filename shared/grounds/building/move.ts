import { z } from 'zod';
import { areaOfCell, cellSchema, facingSchema } from '../../grid';
import { refuse } from '../../text/refusals';
import { buildingIdSchema, footprintOf } from '../buildings';
import { buildRule } from './build-rule';
import { oriented } from './place';

export const move = buildRule({
  schema: z.object({ buildingId: buildingIdSchema, to: cellSchema, facing: facingSchema }),
  isAllOrNothing: true,
  draft(draft, { buildingId, to, facing }) {
    const building = draft.context.grounds.buildingById.get(buildingId);
    if (!building) return draft.reject(areaOfCell(to), refuse('noSuchBuilding'));

    const site = oriented(draft, { ...building, facing, ...to });
    if (site.x === building.x && site.z === building.z && site.facing === building.facing) {
      return draft.reject(footprintOf(site), refuse('alreadyThere'));
    }
    draft.lift(building);
    draft.add(site, building.id);
  },
});
