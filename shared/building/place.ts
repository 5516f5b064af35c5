import type { CommandOf } from '../commands';
import { turned } from '../grid';
import { BUILDINGS, facesAlongX, type Site } from '../grounds/buildings';
import { gateSiteAt } from '../grounds/plots';
import type { Draft } from './draft';
import { runsAlongX } from './surfaces';

/** A gate ignores the facing that was asked for, and takes the perimeter's. */
export const oriented = (draft: Draft, site: Site): Site =>
  site.kind === 'gate' ? (gateSiteAt(draft.owners, site) ?? site) : site;

/** Lays buildings shoulder to shoulder from the start of a drag, turning them if they would face along the row. */
export function draftRow(draft: Draft, { kind, facing: asked, from, to }: CommandOf<'place'>): void {
  const alongX = runsAlongX(from, to);
  const span = alongX ? to.x - from.x : to.z - from.z;
  const stride = BUILDINGS[kind].across;
  const count = Math.floor(Math.abs(span) / stride) + 1;
  const facing = count > 1 && facesAlongX(asked) === alongX ? turned(asked, 3) : asked;
  for (let index = 0; index < count; index++) {
    const offset = index * stride * Math.sign(span);
    const cell = alongX ? { x: from.x + offset, z: from.z } : { x: from.x, z: from.z + offset };
    draft.add(oriented(draft, { kind, facing, ...cell }));
  }
}
