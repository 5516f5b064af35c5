/** The festival's own state in the window. Nothing here is saved. */

import { create } from 'zustand';
import type { Facing } from '#shared/grid';
import type { Block } from '#shared/grounds/building/paste';
import type { Rehearsal } from '#shared/protocol/notices';
import type { Selection } from '#shared/protocol/requests';
import { ask } from '../../link/requests';
import { onNewWorld } from '../../link/store';

export interface FestivalStore {
  selection: Selection;
  /** The way that the next building will face. */
  facing: Facing;
  /** The building that the move tool has picked up. */
  carriedId: number | null;
  /** It outlasts a world, so that a layout can be copied from one game into another. */
  clipboard: Block | null;
  overlayId: string | null;
  rehearsal: Rehearsal;
  /** The shut-down report has been put aside for a look at the grounds. */
  isReportAside: boolean;
  arePanelsHidden: boolean;
}

/** What starts afresh with each world. */
const FRESH = {
  selection: null,
  facing: 'west',
  carriedId: null,
  overlayId: null,
  isReportAside: false,
  arePanelsHidden: false,
} satisfies Partial<FestivalStore>;

export const useFestival = create<FestivalStore>(() => ({
  ...FRESH,
  clipboard: null,
  rehearsal: { state: 'none' },
}));

onNewWorld(() => useFestival.setState(FRESH));

/** The simulation is told too, because it sends details only of what is selected. */
export function select(selection: Selection): void {
  if (!selection && !useFestival.getState().selection) return;
  useFestival.setState({ selection });
  void ask('select', selection);
}

export const selectedBuildingId = ({ selection }: FestivalStore): number | null =>
  selection?.kind === 'building' ? selection.id : null;
