/** The Look tool. Every workspace on the grounds has one first in its bar, which is in hand when no other is. */

import { MousePointer2 } from 'lucide-react';
import { buildingAt } from '#shared/grounds/grounds';
import type { Selection } from '#shared/protocol/requests';
import { view } from '../../../engine/camera';
import { pickPerson } from '../../../engine/picking';
import { aim } from '../../../input/aim';
import { useInput } from '../../../input/store';
import type { Tool } from '../../../input/tool';
import { chooseTool, controls, isHolding } from '../../../input/workspace';
import { feed } from '../../../link/feed';
import { shownNow } from '../../../link/store';
import { gather } from '../../registry';
import { select } from '../store';
import { pickBuilding } from './aiming';
import { named } from './parts';

/** How far from someone the mouse, or the cursor, may be and still pick them. */
const SLACK = { mousePixels: 12, cursorMetres: 1.5 };

const lookToolId = (): string => controls().tools()[0].id;

export const isLooking = (): boolean => isHolding(lookToolId());

export const putToolDown = (): void => chooseTool(lookToolId());

/** A person in front of a building wins only when the mouse is right on them. The cursor always takes the building. */
function aimedAt(): Selection {
  const [{ grounds }, { cursor }, at] = [shownNow(), useInput.getState(), aim.chestPoint];
  if (!at) return null;
  const building = cursor ? buildingAt(grounds, cursor) : pickBuilding(grounds, at);
  const slackPixels = building ? 0 : cursor ? SLACK.cursorMetres * view.pixelsPerMetre : SLACK.mousePixels;
  const person = cursor && building ? undefined : pickPerson(feed.crowd, at, slackPixels);
  if (person) return { kind: 'person', ...person };
  return building ? { kind: 'building', id: building.id } : null;
}

export const lookTool: Tool = {
  ...named('inspect'),
  entry: 'festival.inspect',
  icon: MousePointer2,
  gesture: 'click',
  use() {
    const isTakenElsewhere = gather((feature) => feature).some((feature) => feature.inspect?.());
    if (!isTakenElsewhere) select(aimedAt());
  },
};
