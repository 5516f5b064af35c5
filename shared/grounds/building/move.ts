import { areaOfCell } from '../../grid';
import type { CommandOf } from '../../protocol/commands';
import { refuse } from '../../text/refusals';
import { footprintOf } from '../buildings';
import type { Draft } from './draft';
import { oriented } from './place';

export function draftMove(draft: Draft, { buildingId, to, facing }: CommandOf<'move'>): void {
  const building = draft.context.grounds.buildingById.get(buildingId);
  if (!building) return draft.reject(areaOfCell(to), refuse('noSuchBuilding'));

  const site = oriented(draft, { kind: building.kind, facing, ...to });
  if (site.x === building.x && site.z === building.z && site.facing === building.facing) {
    return draft.reject(footprintOf(site), refuse('alreadyThere'));
  }
  draft.lift(building);
  draft.add(site, building.id);
}
