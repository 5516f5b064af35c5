import { Hourglass } from 'lucide-react';
import { isGate, isService } from '#shared/content/facilities';
import { centreOf, grown } from '#shared/grid';
import { footprintOf } from '#shared/grounds/buildings';
import type { Grounds } from '#shared/grounds/grounds';
import type { QueueView } from '#shared/protocol/snapshot';
import { t } from '#shared/text/translate';
import { type Patch, Patches } from '../../../engine/patches';
import { useFirstInView } from '../../../engine/scene-label';
import { useHud, useShown } from '../../../link/store';
import type { Overlay } from '../../feature';
import { BuildingLabel } from '../hud/labels';

/** By the wait, in minutes on the clock. */
const BANDS = [
  { from: 0, name: 'overlay.queues.short', colour: '#9dffc0', isStriped: false },
  { from: 15, name: 'overlay.queues.long', colour: '#ffb02e', isStriped: false },
  { from: 60, name: 'overlay.queues.tooLong', colour: '#e0263c', isStriped: true },
] as const;
/** More labels than this would hide the grounds. The longest waits in view get them, and every queue has its colour. */
const MOST_LABELS = 48;

const bandOfWait = (minutes: number) => BANDS.findLast(({ from }) => minutes >= from) ?? BANDS[0];

/** Every counter and gate, with a margin, in the colour of its wait. */
function queuePatches({ buildings }: Grounds, queues: readonly QueueView[]): Patch[] {
  const waits = new Map(queues.map(({ id, minutes }) => [id, minutes]));
  return buildings
    .filter(({ kind }) => isService(kind) || isGate(kind))
    .map((building) => {
      const { colour, isStriped } = bandOfWait(waits.get(building.id) ?? 0);
      return { area: grown(footprintOf(building), 0.5), colour, isStriped };
    });
}

function LongestQueues() {
  const buildingById = useShown(({ grounds }) => grounds.buildingById);
  const queues = useHud('queues').flatMap((queue) => {
    const building = buildingById.get(queue.id);
    return building ? { ...queue, at: centreOf(footprintOf(building)) } : [];
  });
  return useFirstInView(queues, MOST_LABELS, ({ at }) => at).map(({ id, waiting, minutes }) => (
    <BuildingLabel key={id} buildingId={id} colour={bandOfWait(minutes).colour}>
      {t('overlay.queues.label', { waiting, minutes })}
    </BuildingLabel>
  ));
}

const patches = new Patches();

export const queuesOverlay: Overlay = {
  id: 'queues',
  button: { icon: Hourglass, name: () => t('overlay.queues.name'), about: () => t('overlay.queues.about') },
  legend: () => BANDS.map(({ name, colour }) => ({ name: t(name), colour })),
  layer: patches,
  inputs: ({ grounds, hud }) => [grounds, hud.queues],
  draw: ({ grounds, hud }) => patches.show(queuePatches(grounds, hud.queues)),
  Labels: LongestQueues,
};
