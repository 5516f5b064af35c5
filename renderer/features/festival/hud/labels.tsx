/** Text that hangs over buildings in the scene. */

import type { ReactNode } from 'react';
import { t } from '#shared/text/translate';
import { colourOfBuilding } from '../../../engine/palette';
import { SceneLabel } from '../../../engine/scene-label';
import { useHud, useShown } from '../../../link/store';
import { FACILITY_LOOKS } from '../models/looks';
import { useOverlay } from '../overlays/choice';
import { placementOf } from '../scene/buildings';

/** A label hangs at this many times its building's height, to clear the flags and signs on top. */
const CLEARANCE = 1.45;

interface BuildingLabelProps {
  buildingId: number;
  colour: string;
  children: ReactNode;
}

export function BuildingLabel({ buildingId, ...rest }: BuildingLabelProps) {
  const building = useShown(({ grounds }) => grounds.buildingById.get(buildingId));
  if (!building) return null;
  const { heightMetres } = FACILITY_LOOKS[building.kind];
  return <SceneLabel at={placementOf(building)} heightMetres={heightMetres * CLEARANCE} {...rest} />;
}

/** The billed stages are named once there are two to tell apart. */
function StageNames() {
  const stages = useHud('stages').filter(({ billed }) => billed);
  return (
    stages.length > 1 &&
    stages.map(({ id, name }) => (
      <BuildingLabel key={id} buildingId={id} colour={colourOfBuilding(id)}>
        {t(name)}
      </BuildingLabel>
    ))
  );
}

export function Labels() {
  const overlay = useOverlay();
  return overlay?.Labels ? <overlay.Labels /> : <StageNames />;
}
