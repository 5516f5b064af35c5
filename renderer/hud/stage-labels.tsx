import { useEffect, useRef } from 'react';
import { HEIGHTS_METRES, placementOf } from '../scene/buildings';
import { view } from '../scene/camera';
import { colourOfBuilding } from '../scene/palette';
import { useHud, useShown } from '../state/store';

function StageLabel({ id, name }: { id: number; name: string }) {
  const stage = useShown(({ grounds }) => grounds.buildingById.get(id));
  const label = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    let frame = 0;
    function follow(): void {
      if (!stage) return;
      const { x, y } = view.screenAt(placementOf(stage), HEIGHTS_METRES.stage + 3.5);
      label.current?.style.setProperty('translate', `calc(${Math.round(x)}px - 50%) calc(${Math.round(y)}px - 100%)`);
      frame = requestAnimationFrame(follow);
    }
    follow();
    return () => cancelAnimationFrame(frame);
  }, [stage]);
  return (
    <span ref={label} className="stage-label" style={{ borderColor: colourOfBuilding(id) }}>
      {name}
    </span>
  );
}

/** Names over the billed stages, once there is more than one to tell apart. */
export function StageLabels() {
  const stages = useHud('stages').filter(({ billed }) => billed);
  return stages.length > 1 && stages.map(({ id, name }) => <StageLabel key={id} id={id} name={name} />);
}
