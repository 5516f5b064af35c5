import { z } from 'zod';
import { FACILITIES, isGate } from '../../content/facilities';
import { facingSchema, turned } from '../../grid';
import { facesAlongX, facilityKindSchema, type Site } from '../buildings';
import { buildingAt } from '../grounds';
import { gateSiteAt } from '../plots';
import { buildRule, dragSchema } from './build-rule';
import type { Draft } from './draft';
import { runsAlongX } from './surfaces';

/** A gate ignores the facing that was asked for, and takes the perimeter's. */
export const oriented = (draft: Draft, site: Site): Site =>
  isGate(site.kind) ? { ...site, facing: gateSiteAt(draft.owners, site)?.facing ?? site.facing } : site;

/**
 * Lays buildings shoulder to shoulder from the start of a drag, turning them if they would face along the row.
 * Where something is in the way, the row takes up again right behind it. A gate that is put on one of another kind replaces it.
 */
export const place = buildRule({
  schema: z.object({ kind: facilityKindSchema, facing: facingSchema, ...dragSchema.shape }),
  draft(draft, { kind, facing: asked, from, to }) {
    const old = buildingAt(draft.context.grounds, from);
    if (old && isGate(old.kind) && isGate(kind) && old.kind !== kind) {
      if (draft.lift(old)) draft.add({ ...old, kind });
      return;
    }
    const alongX = runsAlongX(from, to);
    const span = alongX ? to.x - from.x : to.z - from.z;
    const stride = FACILITIES[kind].across;
    const facing = Math.abs(span) >= stride && facesAlongX(asked) === alongX ? turned(asked, 3) : asked;
    const siteAt = (steps: number): Site => {
      const offset = steps * Math.sign(span);
      return oriented(draft, { kind, facing, x: from.x + (alongX ? offset : 0), z: from.z + (alongX ? 0 : offset) });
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
