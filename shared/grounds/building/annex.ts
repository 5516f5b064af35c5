import { z } from 'zod';
import { standsInFence } from '../../content/facilities';
import { areaOfCell, cellSchema, inWorld, plotAt, STEPS } from '../../grid';
import { leastBy } from '../../maths';
import { refuse } from '../../text/refusals';
import type { Site } from '../buildings';
import { boundsOf, gateFits, gateSitesIn } from '../plots';
import { buildRule } from './build-rule';

/** Penalties in choosing a gate's new place. Straight out is best, then along the same side, and another side is last. */
const SIDEWAYS_COST = 30;
const TURNING_COST = 2000;

function costOfMoving(gate: Site, site: Site): number {
  const out = STEPS[gate.facing];
  const dx = site.x - gate.x;
  const dz = site.z - gate.z;
  const sideways = Math.abs(dx * out.z + dz * out.x);
  return Math.abs(dx) + Math.abs(dz) + sideways * SIDEWAYS_COST + (site.facing === gate.facing ? 0 : TURNING_COST);
}

/** Adds a plot, and moves the gates that it would leave inside. A gate with no room left on the perimeter closes. */
export const annex = buildRule({
  schema: z.object({ at: cellSchema }),
  isAllOrNothing: true,
  draft(draft, { at }) {
    if (!inWorld(at.x, at.z)) return draft.reject(areaOfCell(at), refuse('plotOutsideValley'));
    if (!draft.annex(plotAt(at.x, at.z))) return;

    const enclosed = draft.context.grounds.buildings.filter(
      (building) => standsInFence(building.kind) && !gateFits(draft.owners, building),
    );
    if (enclosed.length === 0) return;
    const sites = gateSitesIn(draft.owners, boundsOf(draft.owners));
    for (const gate of enclosed) draft.lift(gate);
    for (const gate of enclosed) {
      const free = sites.filter((site) => !draft.checkSite(site));
      const site = leastBy(free, (candidate) => costOfMoving(gate, candidate));
      if (site) draft.add({ ...site, kind: gate.kind }, gate.id);
    }
    if (draft.gateCount === 0) draft.reject(areaOfCell(at), refuse('noRoomForGate'));
  },
});
