import { Group, type IUniform, PlaneGeometry } from 'three';
import { WORLD_METRES, WORLD_TILES } from '#shared/grid';
import { heightAt } from '#shared/grounds/heights';
import { GROUND_VERTEX } from '../../../engine/ground-plane';
import { meshOf } from '../../../engine/instances';
import { material, OVERLAY } from '../../../engine/shading';

/** Slopes are smoothed over five tiles, so a corner at every other tile follows them well. */
const SQUARES = WORLD_TILES / 2;

/** A mark as large as the world, draped over the land. Its shader gets each pixel's place as `vGround`. */
export class Sheet extends Group {
  private readonly cloth = new PlaneGeometry(WORLD_METRES, WORLD_METRES, SQUARES, SQUARES)
    .rotateX(-Math.PI / 2)
    .translate(WORLD_METRES / 2, 0, WORLD_METRES / 2);
  private heights: Uint8Array | undefined;

  constructor(fragmentShader: string, uniforms: Record<string, IUniform>, layer: number) {
    super();
    this.add(
      meshOf(this.cloth, material({ vertexShader: GROUND_VERTEX, fragmentShader, uniforms, ...OVERLAY }), layer),
    );
  }

  drape(heights: Uint8Array | undefined): void {
    if (heights === this.heights) return;
    this.heights = heights;
    const { position } = this.cloth.attributes;
    for (let corner = 0; corner < position.count; corner++)
      position.setY(corner, heightAt(heights, { x: position.getX(corner), z: position.getZ(corner) }));
    position.needsUpdate = true;
  }
}
