import { DataTexture, LinearFilter } from 'three';
import { inWorld, type Point, TILE_COUNT, TILE_METRES, tileAt, WORLD_TILES } from '#shared/grid';

/** A smoothly sampled texture with one RGBA texel for each tile of the world. */
export class TileTexture extends DataTexture {
  readonly texels: Uint8ClampedArray;

  constructor() {
    const bytes = new Uint8Array(TILE_COUNT * 4);
    super(bytes, WORLD_TILES, WORLD_TILES);
    this.texels = new Uint8ClampedArray(bytes.buffer);
    this.magFilter = this.minFilter = LinearFilter;
  }

  /** Adds a soft round spot. `strengths` go to the channels from `firstChannel` on, each from 0 to 1. */
  splash(centre: Point, metres: number, strengths: readonly number[], firstChannel = 0): void {
    const reach = Math.ceil(metres / TILE_METRES);
    const [column, row] = [centre.x, centre.z].map((value) => Math.floor(value / TILE_METRES));
    for (let z = row - reach; z <= row + reach; z++) {
      for (let x = column - reach; x <= column + reach; x++) {
        const away = Math.hypot((x + 0.5) * TILE_METRES - centre.x, (z + 0.5) * TILE_METRES - centre.z) / metres;
        if (away >= 1 || !inWorld(x, z)) continue;
        const amount = 255 * (1 - away * away) ** 2;
        for (let channel = 0; channel < strengths.length; channel++) {
          this.texels[tileAt(x, z) * 4 + firstChannel + channel] += amount * strengths[channel];
        }
      }
    }
  }
}
