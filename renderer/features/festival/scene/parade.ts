/** A float moves a tile at a time. This glides it from each to the next. */

import { PARADE_KIND } from '#shared/content/facilities';
import { footprintOf } from '#shared/grounds/buildings';
import { type Grounds, Tile } from '#shared/grounds/grounds';
import { lerp } from '#shared/maths';
import { colourOfBuilding } from '../../../engine/palette';
import { type Placement, Props } from '../../../engine/props';
import { relief } from '../../../engine/relief';
import { fillArea } from '../land/chart';
import { floatModel } from '../models/parade';
import { placementOf } from './buildings';

/** It keeps up a walking pace, goes faster if it has fallen more than so many seconds behind, and jumps back to its start. */
const GLIDE = { metresPerSecond: 1.5, mostSeconds: 0.8, jumpMetres: 14, turnPerSecond: 3 };

/** The tiles as they would be without a float, which therefore stay the same as it moves. */
export function tilesUnderParade({ tiles, buildings }: Grounds): Uint8Array {
  const float = buildings.find(({ kind }) => kind === PARADE_KIND);
  if (!float) return tiles;
  const bare = tiles.slice();
  fillArea(bare, footprintOf(float), Tile.path);
  return bare;
}

function glided(from: Placement, to: Placement, seconds: number): Placement {
  const metres = Math.hypot(to.x - from.x, to.z - from.z);
  const [angle, wanted] = [from, to].map(({ facing }) => Math.atan2(facing.x, facing.z));
  const turn = Math.atan2(Math.sin(wanted - angle), Math.cos(wanted - angle));
  if (metres > GLIDE.jumpMetres) return to;
  if (metres + Math.abs(turn) < 1e-6) return from;
  const share = Math.min(1, seconds * Math.max(GLIDE.metresPerSecond / (metres + 1e-9), 1 / GLIDE.mostSeconds));
  const now = angle + Math.sign(turn) * Math.min(Math.abs(turn), GLIDE.turnPerSecond * seconds);
  const at = { x: lerp(from.x, to.x, share), z: lerp(from.z, to.z, share) };
  return { ...at, facing: { x: Math.sin(now), z: Math.cos(now) }, floorMetres: relief.metresAt(at) };
}

export class Float extends Props {
  /** Where it is drawn, with the id of its building. It is replaced whenever it moves. */
  drawn: (Placement & { id: number }) | null = null;
  private goal: typeof this.drawn = null;
  private grounds: Grounds | undefined;

  constructor() {
    super(floatModel);
  }

  /** Call it on every frame. */
  follow(grounds: Grounds, seconds: number, isCut: boolean): void {
    if (grounds !== this.grounds) {
      const float = grounds.buildings.find(({ kind }) => kind === PARADE_KIND);
      [this.grounds, this.goal] = [grounds, float ? { ...placementOf(float), id: float.id } : null];
    }
    const { drawn, goal } = this;
    const next = drawn && goal && !isCut ? glided(drawn, goal, seconds) : goal;
    if (next === drawn) return;
    this.drawn = next === goal ? goal : next && goal && { ...next, id: goal.id };
    this.show(this.drawn ? [{ ...this.drawn, tint: colourOfBuilding(this.drawn.id) }] : []);
  }
}
