/** Keeps the view near whatever is being shown, and gives each new subject its opening shot. */

import type { Area, Point } from '#shared/grid';
import { type Reach, view } from './camera';

export interface Shot {
  centre: Point;
  viewMetres: number;
}

export interface Framing {
  /** Names what is shown. When the name changes, the view is set afresh. */
  subject: string;
  bounds: Area;
  reach: Reach;
  opening: Shot;
  /** Coming back to this subject finds the view as it was left. */
  isResumed?: boolean;
}

let framed: Framing | null = null;
let left: (Shot & { subject: string }) | null = null;

export function applyFraming(framing: Framing): void {
  view.keepNear(framing.bounds, framing.reach);
  if (framing.subject === framed?.subject) return;
  const { centre, viewMetres } = left?.subject === framing.subject ? left : framing.opening;
  if (framed?.isResumed) left = { subject: framed.subject, centre: { ...view.centre }, viewMetres: view.viewMetres };
  framed = framing;
  view.reset(centre, viewMetres);
}
