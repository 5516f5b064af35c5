/** The editor's tools. A brush paints as soon as it is pressed, and a whole stroke is one step of undo. */

import { Eraser, type LucideIcon, Mountain, Shrub, Tent, TentTree, TreePine } from 'lucide-react';
import type { Cell } from '#shared/grid';
import { lerp } from '#shared/maths';
import { COMMON_TOOL_KEYS, type KeyAction, toolKey } from '#shared/player/keys';
import { isSame } from '#shared/supply/board';
import type { Spot } from '#shared/supply/level';
import { t } from '#shared/text/translate';
import type { Tool } from '../../input/tool';
import { spotOn } from '../supply';
import { type Brush, brushOf, painted } from './contents';
import { edit } from './editing';
import { editedLevel } from './store';

/** Of the stroke under way: the last cell that it crossed, and whether it has changed the level yet. */
const stroke = { last: null as Spot | null, hasPainted: false };

function dab(brush: Brush, spot: Spot): void {
  const level = editedLevel();
  if (!level) return;
  edit(painted(level, brush, spot), stroke.hasPainted);
  stroke.hasPainted ||= editedLevel() !== level;
}

export function beginStroke(brush: Brush, spot: Spot): void {
  Object.assign(stroke, { last: spot, hasPainted: false });
  dab(brush, spot);
}

/** The cells after `from` on a straight line to `to`. A quick hand crosses several in one frame. */
function spotsAlong(from: Spot, to: Spot): Spot[] {
  const steps = Math.max(1, Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  return Array.from({ length: steps }, (_, step): Spot => {
    const share = (step + 1) / steps;
    return [Math.round(lerp(from[0], to[0], share)), Math.round(lerp(from[1], to[1], share))];
  });
}

function continueStroke(brush: Brush, to: Cell): void {
  const [level, { last }] = [editedLevel(), stroke];
  const spot = (stroke.last = level ? spotOn(level, to) : null);
  if (!level || !spot || (last && isSame(last, spot))) return;
  for (const crossed of spotsAlong(last ?? spot, spot)) {
    // A wall that is dragged across a building leaves the building standing.
    if (brush !== 'wall' || brushOf(level, crossed) === 'erase') dab(brush, crossed);
  }
}

/** Walls and the eraser paint all along a drag. A building goes only where the press began. */
const brushTool = (brush: Brush, icon: LucideIcon, key: KeyAction): Tool => ({
  id: brush,
  icon,
  key,
  name: () => t(`editor.brush.${brush}`),
  tip: () => t('editor.brushTip', { brush }),
  gesture: 'drag',
  press(at) {
    const level = editedLevel();
    const spot = level && spotOn(level, at);
    if (spot) beginStroke(brush, spot);
    return Boolean(spot);
  },
  drag({ to }) {
    if (brush === 'wall' || brush === 'erase') continueStroke(brush, to);
  },
});

export const BRUSH_TOOLS = [
  brushTool('wall', Shrub, toolKey(1)),
  brushTool('wood', TreePine, toolKey(2)),
  brushTool('stone', Mountain, toolKey(3)),
  brushTool('woodDemand', TentTree, toolKey(4)),
  brushTool('stoneDemand', Tent, toolKey(5)),
  brushTool('erase', Eraser, COMMON_TOOL_KEYS.remove),
];
