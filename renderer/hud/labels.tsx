/** Text that hangs over buildings in the scene. */

import { type ReactNode, useRef } from 'react';
import type { Point } from '#shared/grid';
import { formatCount } from '#shared/text/words';
import { queueColour } from '../queue-bands';
import { HEIGHTS_METRES, placementOf } from '../scene/buildings';
import { view } from '../scene/camera';
import { colourOfBuilding } from '../scene/palette';
import { useHud, useShown, useStore } from '../state/store';
import { useEachFrame } from './each-frame';

const MOST_QUEUE_LABELS = 16;

interface LabelProps {
  colour: string;
  children: ReactNode;
}

export function SceneLabel({ at, heightMetres, colour, children }: LabelProps & { at: Point; heightMetres: number }) {
  const label = useRef<HTMLSpanElement>(null);
  useEachFrame(() => {
    const { x, y } = view.screenAt(at, heightMetres);
    label.current?.style.setProperty('translate', `calc(${Math.round(x)}px - 50%) calc(${Math.round(y)}px - 100%)`);
  });
  return (
    <span ref={label} className="scene-label" style={{ borderColor: colour }}>
      {children}
    </span>
  );
}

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
