import { z } from 'zod';
import {
  FACILITIES,
  type FacilityKind,
  facilityOf,
  isDressing,
  isStage,
  standsInFence,
} from '../../content/facilities';
import { type Cell, type Facing, facingSchema, STEPS, turned } from '../../grid';
import { refuse } from '../../text/refusals';
import {
  type Building,
  colourSchema,
  styleSchema,
  facesAlongX,
  facilityKindSchema,
  footprintOf,
  type Site,
} from '../buildings';
import { buildingAt } from '../grounds';
import { gateSiteAt } from '../plots';
import { buildRule, dragSchema } from './build-rule';
import type { Draft } from './draft';
import { emptyEdit } from './edit';
import { runsAlongX } from './surfaces';

/** A gate ignores the facing that was asked for, and takes the perimeter's. */
export const oriented = (draft: Draft, site: Site): Site =>
  standsInFence(site.kind) ? { ...site, facing: gateSiteAt(draft.owners, site)?.facing ?? site.facing } : site;

/** Another kind in a building's place, with the middle of its front where the old one's was. */
function inPlaceOf(old: Building, kind: FacilityKind): Site {
  const [before, after, out] = [footprintOf(old), footprintOf({ ...old, kind }), STEPS[old.facing]];
  const shift = (step: number, growth: number): number => Math.floor((growth * (step + 1)) / 2);
  return {
    kind,
    facing: old.facing,
    x: old.x - shift(out.x, after.width - before.width),
    z: old.z - shift(out.z, after.depth - before.depth),
  };
}

/** A stage keeps its id, and so its name and its bookings. If the new one does not fit, the old one stays. */
function replace(draft: Draft, old: Building, kind: FacilityKind): void {
  if (draft.lift(old)) draft.add(inPlaceOf(old, kind), isStage(kind) ? old.id : undefined);
  if (draft.gateCount === 0) draft.reject(footprintOf(old), refuse('lastGate'));
  if (draft.marks.some(({ refusal }) => refusal)) Object.assign(draft.edit, emptyEdit());
}

const canReplace = ({ kind: old }: Building, kind: FacilityKind): boolean =>
  old !== kind && [standsInFence, isStage].some((isOfFamily) => isOfFamily(old) && isOfFamily(kind));

/** Most things stand shoulder to shoulder along a drag. Whatever is walked along lies end to end, and points along it. */
function rowOf(kind: FacilityKind, asked: Facing, alongX: boolean, span: number): { stride: number; facing: Facing } {
  const facility = facilityOf(kind);
  if (facility.underfoot === 'firm' && Math.abs(span) >= FACILITIES[kind].across) {
    return { stride: facility.deep, facing: alongX ? (span < 0 ? 'west' : 'east') : span < 0 ? 'north' : 'south' };
  }
  const stride = facility.role === 'dressing' ? facility.everyTiles : facility.across;
  return { stride, facing: Math.abs(span) >= stride && facesAlongX(asked) === alongX ? turned(asked, 3) : asked };
}

/**
 * Lays a row of buildings from the start of a drag, turning them if they would face along the row. Where something is
 * in the way, the row takes up again right behind it. A gate or a stage that is put on one of another kind replaces it.
 */
export const place = buildRule({
  schema: z.object({
    kind: facilityKindSchema,
    facing: facingSchema,
    ...dragSchema.shape,
    colour: colourSchema,
    style: styleSchema,
  }),
  draft(draft, { kind, facing: asked, from, to, colour, style }) {
    const old = buildingAt(draft.context.grounds, from);
    if (old && canReplace(old, kind)) return replace(draft, old, kind);

    const alongX = runsAlongX(from, to);
    const span = alongX ? to.x - from.x : to.z - from.z;
    const { stride, facing } = rowOf(kind, asked, alongX, span);
    const siteAt = (steps: number): Site => {
      const offset = steps * Math.sign(span);
      const cell: Cell = { x: from.x + (alongX ? offset : 0), z: from.z + (alongX ? 0 : offset) };
      return oriented(draft, { kind, facing, ...cell, ...(isDressing(kind) && { colour, style }) });
    };
    for (let steps = 0; steps <= Math.abs(span); steps += stride) {
      const isBlocked = (): boolean => draft.checkSite(siteAt(steps))?.code === 'occupied';
      // The draft refuses this one, which leaves a red mark in the preview where the row is interrupted.
      if (isBlocked()) draft.add(siteAt(steps));
      while (isBlocked()) if (++steps > Math.abs(span)) return;
      draft.add(siteAt(steps));
    }
  },
});
