/** Text that hangs over buildings in the scene. */

import { formatCount } from '#shared/text/words';
import { colourOfBuilding } from '../../../engine/palette';
import { SceneLabel } from '../../../engine/scene-label';
import { useHud, useShown, useStore } from '../../../link/store';
import { queueColour } from '../overlays/queues';
import { HEIGHTS_METRES, placementOf } from '../scene/buildings';

const MOST_QUEUE_LABELS = 16;

function Label({ buildingId, ...rest }: LabelProps & { buildingId: number }) {
  const building = useShown(({ grounds }) => grounds.buildingById.get(buildingId));
  return (
    building && <SceneLabel at={placementOf(building)} heightMetres={HEIGHTS_METRES[building.kind] * 1.45} {...rest} />
  );
}

/** The longest queues while that overlay is on; otherwise the billed stages, once there are two to tell apart. */
export function Labels() {
  const showsQueues = useStore(({ overlay }) => overlay === 'queues');
  const queues = useHud('queues').slice(0, MOST_QUEUE_LABELS);
  const stages = useHud('stages').filter(({ billed }) => billed);
  if (showsQueues) {
    return queues.map(({ id, waiting, minutes }) => (
      <Label key={id} buildingId={id} colour={queueColour(minutes)}>
        {formatCount(waiting)} waiting, {formatCount(minutes)} min
      </Label>
    ));
  }
  return (
    stages.length > 1 &&
    stages.map(({ id, name }) => (
      <Label key={id} buildingId={id} colour={colourOfBuilding(id)}>
        {name}
      </Label>
    ))
  );
}
