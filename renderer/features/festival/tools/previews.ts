/** What each tool makes of a drag from one cell to another: a command, and a preview of it. */

import { areaBetween, type Cell } from '#shared/grid';
import type { BuildContext } from '#shared/grounds/building/draft';
import { type BuildCommand, firstRefusal, planBuild } from '#shared/grounds/building/plan';
import { footprintOf } from '#shared/grounds/buildings';
import { buildingAt } from '#shared/grounds/grounds';
import { gateSitesIn } from '#shared/grounds/plots';
import { leastBy } from '#shared/maths';
import { refuse } from '#shared/text/refusals';
import { t } from '#shared/text/translate';
import { counted } from '#shared/text/words';
import type { Preview } from '../../../input/tool';
import { occupancyNow } from '../../../link/feed';
import type { Shown, Store } from '../../../link/store';

const GATE_SNAP_TILES = 2;

/** A gate only fits the perimeter, which is thin, so the pointer need only come near it. */
function snappedToPerimeter({ grounds }: Shown, cell: Cell): Cell {
  const reach = GATE_SNAP_TILES;
  const near = areaBetween({ x: cell.x - reach, z: cell.z - reach }, { x: cell.x + reach, z: cell.z + reach });
  const { x, z } =
    leastBy(gateSitesIn(grounds.owners, near), (site) => Math.hypot(site.x - cell.x, site.z - cell.z)) ?? cell;
  return { x, z };
}

/** Null for the tools, and the moments, that have no command. */
export function commandFor(
  { tool, facing, carriedId, clipboard }: Store,
  shown: Shown,
  from: Cell,
  to: Cell,
): BuildCommand | null {
  switch (tool) {
    case 'inspect':
    case 'copy':
      return null;
    case 'path':
      return { type: 'drawPath', from, to };
    case 'fence':
      return { type: 'drawFence', from, to };
    case 'demolish':
      return { type: 'demolish', from, to };
    case 'annex':
      return { type: 'annex', at: to };
    case 'paste':
      return { type: 'paste', block: clipboard ?? { surfaces: [], sites: [] }, at: to };
    case 'gate':
      return {
        type: 'place',
        kind: tool,
        facing,
        from: snappedToPerimeter(shown, from),
        to: snappedToPerimeter(shown, to),
      };
    case 'move': {
      const carried = shown.grounds.buildingById.get(carriedId ?? 0);
      if (!carried) return null;
      return {
        type: 'move',
        buildingId: carried.id,
        facing,
        to: carried.kind === 'gate' ? snappedToPerimeter(shown, to) : to,
      };
    }
    default:
      return { type: 'place', kind: tool, facing, from, to };
  }
}

function buildContextOf({ grounds, nextBuildingId, hud, campaign }: Shown): BuildContext {
  return {
    grounds,
    nextBuildingId,
    maxAttendeesEver: hud.maxAttendeesEver,
    claimedPlots: campaign?.realm.groundsClaims,
    occupancy: occupancyNow(),
    performingStageIds: hud.stages.filter(({ state }) => state === 'performing').map(({ id }) => id),
  };
}

function previewOfPickingUp(shown: Shown, cell: Cell): Preview {
  const building = buildingAt(shown.grounds, cell);
  if (!building) return { marks: [], hint: 'Choose a building to pick up', isRefused: false };
  const refusal = buildContextOf(shown).performingStageIds.includes(building.id) ? refuse('stagePerforming') : null;
  return {
    marks: [{ area: footprintOf(building), refusal }],
    hint: refusal ? t(refusal.message) : `Pick up this ${t(`facility.${building.kind}.name`)}`,
    isRefused: refusal !== null,
  };
}

export function previewFor(store: Store, shown: Shown, from: Cell, to: Cell): Preview | null {
  if (store.tool === 'copy') {
    return {
      marks: [{ area: areaBetween(from, to), refusal: null }],
      hint: 'Mark out what to copy',
      isRefused: false,
    };
  }
  const command = commandFor(store, shown, from, to);
  if (!command) return store.tool === 'move' ? previewOfPickingUp(shown, to) : null;

  const { marks, refusal, edit } = planBuild(buildContextOf(shown), command);
  if (refusal) {
    return {
      marks: marks.length > 0 ? marks : [{ area: areaBetween(from, to), refusal }],
      hint: t(refusal.message),
      isRefused: true,
    };
  }
  const skipped = firstRefusal(marks);
  const row =
    command.type === 'place' && edit.added.length > 1
      ? counted(edit.added.length, t(`facility.${command.kind}.name`))
      : null;
  const movesGates = command.type === 'annex' && edit.removed.length > 0;
  const note = movesGates ? 'The gates here will move out with the fence. Pave the way to them again.' : row;
  return { marks, hint: skipped ? `Part of this will be left out. ${t(skipped.message)}` : note, isRefused: false };
}
