/** The festival's own state in the window. Nothing here is saved. */

import { create } from 'zustand';
import type { JobKind, Shift } from '#shared/content/crew';
import type { Colour, DressingStyle } from '#shared/content/facility';
import type { Slot } from '#shared/festival/board';
import type { Facing } from '#shared/grid';
import type { Block } from '#shared/grounds/building/paste';
import type { Rehearsal } from '#shared/protocol/notices';
import type { Selection } from '#shared/protocol/requests';
import { ask } from '../../link/requests';
import { onNewWorld } from '../../link/store';

export type SideTab = 'sets' | 'joy' | 'goals' | 'crew';

export interface FestivalStore {
  selection: Selection;
  /** The view keeps to the person who is selected. */
  isFollowing: boolean;
  sideTab: SideTab;
  /** Of the next piece of dressing, and of the next barrier line. */
  colour: Colour;
  style: DressingStyle | undefined;
  bend: number;
  /** The order that the crew tool is about to give. Until the player picks a job, it is the one that the team had. */
  posting: { team: number; shift: Shift; job: JobKind; isJobPicked: boolean };
  /** On the board: the artist who is in hand, as a place in the offers, and the slot that they are being held over. */
  heldOffer: number | null;
  aimedSlot: Slot | null;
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
  isFollowing: false,
  sideTab: 'sets',
  colour: 'gold',
  style: undefined,
  bend: 0,
  posting: { team: 0, shift: 'day', job: 'tickets', isJobPicked: false },
  heldOffer: null,
  aimedSlot: null,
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
  useFestival.setState({ selection, isFollowing: false });
  void ask('select', selection);
}

export const selectedBuildingId = ({ selection }: FestivalStore): number | null =>
  selection?.kind === 'building' ? selection.id : null;
