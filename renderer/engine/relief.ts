/** The lie of the land on show. Everything stands on it: shaders ask `heightAt` or `onLand`, and the rest ask here. */

import { DataTexture, LinearFilter, type Material, RedFormat } from 'three';
import { type Area, centreOf, type Point, TILE_COUNT, TILE_METRES, WORLD_TILES } from '#shared/grid';
import { heightAt, HEIGHT_STEPS_PER_METRE } from '#shared/grounds/heights';

/** Something rigid may cut this far into the slope at its uphill corner. */
const DUG_IN_METRES = 0.5;

class Relief {
  private readonly texels = new Uint8Array(TILE_COUNT);
  readonly texture = Object.assign(new DataTexture(this.texels, WORLD_TILES, WORLD_TILES, RedFormat), {
    magFilter: LinearFilter,
    minFilter: LinearFilter,
  });
  /** Undefined while the land is level. */
  heights: Uint8Array | undefined;
  /** The part of the land that is seen closely, and so is shaped the most finely. */
  focus: Area = { x: 0, z: 0, width: 0, depth: 0 };
  highestMetres = 0;
  private isClaimed = false;

  get isLevel(): boolean {
    return this.heights === undefined;
  }

  /** A picture whose land has heights calls this on every frame. To change them, it passes another array. */
  show(heights: Uint8Array | undefined, focus: Area): void {
    [this.isClaimed, this.focus] = [true, focus];
    if (heights === this.heights) return;
    this.heights = heights;
    this.highestMetres = (heights?.reduce((most, steps) => Math.max(most, steps), 0) ?? 0) / HEIGHT_STEPS_PER_METRE;
    if (heights) this.texels.set(heights);
    this.texture.needsUpdate = true;
  }

  /** Call it once a picture is up to date. One that has said nothing of heights is level. */
  settle(): void {
    if (!this.isClaimed) this.show(undefined, this.focus);
    this.isClaimed = false;
  }

  metresAt(point: Point): number {
    return heightAt(this.heights, point);
  }

  /** The height for the floor of something rigid that covers an area. */
  floorOver(area: Area): number {
    const corners = [area.x, area.x + area.width].flatMap((x) =>
      [area.z, area.z + area.depth].map((z) => this.metresAt({ x: x * TILE_METRES, z: z * TILE_METRES })),
    );
    return Math.max(this.metresAt(centreOf(area)), Math.max(...corners) - DUG_IN_METRES);
  }

  /** A shader looks heights up only while there are any, so that level land costs nothing. */
  compileInto(material: Material): void {
    if (Boolean(material.defines?.RELIEF) !== this.isLevel) return;
    Object.assign(material, { defines: { ...material.defines, RELIEF: !this.isLevel }, needsUpdate: true });
  }
}

export const relief = new Relief();
