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

  /** Adds a soft round spot to one channel. `strength` is from 0 to 1. */
  splash(centre: Point, metres: number, strength: number, channel: number): void {
    const reach = Math.ceil(metres / TILE_METRES);
    const [column, row] = [centre.x, centre.z].map((value) => Math.floor(value / TILE_METRES));
    for (let z = row - reach; z <= row + reach; z++) {
      for (let x = column - reach; x <= column + reach; x++) {
        const away = Math.hypot((x + 0.5) * TILE_METRES - centre.x, (z + 0.5) * TILE_METRES - centre.z) / metres;
        if (away >= 1 || !inWorld(x, z)) continue;
        this.texels[tileAt(x, z) * 4 + channel] += 255 * strength * (1 - away * away) ** 2;
      }
    }
  }
}
