/** Moving a building. One click picks it up and a second puts it down; a drag does both. */

import { Move } from 'lucide-react';
import type { Cell } from '#shared/grid';
import type { BuildCommand } from '#shared/grounds/building/plan';
import { type Building, footprintOf } from '#shared/grounds/buildings';
import { buildingAt } from '#shared/grounds/grounds';
import { message } from '#shared/text/message';
import { refuse } from '#shared/text/refusals';
import { t } from '#shared/text/translate';
import { isSameCell } from '../../../input/hand';
import type { Preview, Tool } from '../../../input/tool';
import { chooseTool } from '../../../input/workspace';
import { play } from '../../../link/actions';
import { shownNow } from '../../../link/store';
import { useFestival } from '../store';
import { snappedFor, underRoof } from './aiming';
import { named, turnFacing, turning } from './parts';
import { previewOf } from './previews';

const { getState, setState } = useFestival;

/** It was the press under way that picked the building up. */
let hasJustLifted = false;

const lift = ({ id, facing }: Building): void => setState({ carriedId: id, facing });

/** Takes up the move tool with this building already in hand. */
export function pickUp(building: Building): void {
  chooseTool(moveTool.id);
  lift(building);
}

/** Null while nothing is being carried. */
function puttingDown(to: Cell): BuildCommand | null {
  const { carriedId, facing } = getState();
  const carried = shownNow().grounds.buildingById.get(carriedId ?? 0);
  return carried ? { type: 'move', buildingId: carried.id, facing, to: snappedFor(carried.kind, to) } : null;
}

function previewOfLifting(cell: Cell): Preview {
  const { grounds, hud } = shownNow();
  const building = buildingAt(grounds, cell);
  if (!building) return { marks: [], hint: t('preview.chooseBuilding'), isRefused: false };
  const isPerforming = hud.stages.some(({ id, state }) => id === building.id && state === 'performing');
  const refusal = isPerforming ? refuse('stagePerforming') : null;
  return {
    marks: [{ area: footprintOf(building), refusal }],
    hint: t(refusal?.message ?? message('preview.pickUp', { facility: message(`facility.${building.kind}.name`) })),
    isRefused: isPerforming,
  };
}

export const moveTool: Tool = {
  ...named('move'),
  icon: Move,
  gesture: 'drop',
  turn: turning(turnFacing),
  target: (ground) => (getState().carriedId === null ? underRoof(ground) : ground),
  preview(stroke) {
    const command = puttingDown(stroke.to);
    return command ? previewOf(command, stroke) : previewOfLifting(stroke.to);
  },
  press(at) {
    const building = getState().carriedId === null ? buildingAt(shownNow().grounds, at) : undefined;
    if (building) lift(building);
    hasJustLifted = building !== undefined;
    return true;
  },
  async use({ from, to }) {
    const command = hasJustLifted && isSameCell(from, to) ? null : puttingDown(to);
    const hasMoved = command !== null && (await play(command));
    if (hasMoved) setState({ carriedId: null });
    return hasMoved;
  },
};
