/** A tool for each row of the table of facilities. */

import {
  counterOf,
  FACILITY_KINDS,
  type FacilityKind,
  isBarrier,
  isGate,
  isService,
  isStage,
  takesSlot,
} from '#shared/content/facilities';
import { slotsAt } from '#shared/content/progression';
import { countOf } from '#shared/maths';
import { t } from '#shared/text/translate';
import type { Gesture, Tool } from '../../../input/tool';
import { Stock } from '../../../input/tool-bar';
import { useShown } from '../../../link/store';
import { FACILITY_LOOKS } from '../models/looks';
import { useFestival } from '../store';
import { snappedFor } from './aiming';
import { turnFacing, turning } from './parts';
import { giving } from './previews';

function SlotStock({ kind }: { kind: FacilityKind }) {
  const used = useShown(({ grounds }) => countOf(grounds.buildings, (building) => building.kind === kind));
  const slots = useShown(({ hud }) => slotsAt(hud.maxAttendeesEver));
  // The key makes it a new element whenever slots are unlocked, which plays its animation again.
  return (
    <Stock key={slots} isSpare={used < slots} title={t('festivalTool.slots.tip')}>
      {t('festivalTool.slots.used', { used, slots })}
    </Stock>
  );
}

/** Barriers go in long rows, and stages one at a time. */
const gestureFor = (kind: FacilityKind): Gesture => (isBarrier(kind) ? 'span' : isStage(kind) ? 'drop' : 'drag');

const toolFor = (kind: FacilityKind): Tool => ({
  id: kind,
  key: kind,
  icon: FACILITY_LOOKS[kind].icon,
  name: () => t(`facility.${kind}.title`),
  tip: () => t(`facility.${kind}.use`, { people: isService(kind) ? counterOf(kind).suitsPeople : 0 }),
  gesture: gestureFor(kind),
  startsGroup: kind === FACILITY_KINDS.find(takesSlot),
  Badge: takesSlot(kind) ? () => <SlotStock kind={kind} /> : undefined,
  // A gate takes its facing from the fence.
  turn: isGate(kind) ? undefined : turning(turnFacing),
  ...giving(({ from, to }) => ({
    type: 'place',
    kind,
    facing: useFestival.getState().facing,
    from: snappedFor(kind, from),
    to: snappedFor(kind, to),
  })),
});

export const facilityTools: readonly Tool[] = FACILITY_KINDS.map(toolFor);
