import { Color, Group } from 'three';
import { WORLD_METRES } from '#shared/grid';
import { GROUND_VERTEX, LandSheet } from '../../../engine/ground-plane';
import { Layer, material, OVERLAY } from '../../../engine/shading';
import { TileTexture } from '../../../engine/tile-texture';
import type { Preview } from '../../../input/tool';

export interface WashedPreview extends Preview {
  wash?: { tiles: Iterable<number>; colour: string };
}

/** The texture blends from tile to tile, so its edge is where it is half full. A white line there shows on any land. */
const FRAGMENT = /* glsl */ `
  uniform sampler2D uTiles;
  uniform vec3 uColour;
  varying vec2 vGround;
  void main() {
    float cover = texture2D(uTiles, vGround / ${WORLD_METRES}.0).r;
    if (cover < 0.4) discard;
    bool isEdge = cover < min(0.95, 0.4 + 1.2 / uPixelsPerMetre);
    gl_FragColor = isEdge ? vec4(1.0, 1.0, 1.0, 0.9) : vec4(uColour, 0.6);
  }
`;

/** The tiles that a stroke would paint. */
export class Wash extends Group {
  private readonly tiles = new TileTexture();
  private readonly colour = new Color();

  constructor() {
    super();
    const uniforms = { uTiles: { value: this.tiles }, uColour: { value: this.colour } };
    const coat = material({ vertexShader: GROUND_VERTEX, fragmentShader: FRAGMENT, uniforms, ...OVERLAY });
    this.add(new LandSheet(WORLD_METRES, coat, Layer.marks));
  }

  show(wash: WashedPreview['wash']): void {
    this.visible = wash !== undefined;
    if (!wash) return;
    this.colour.set(wash.colour);
    this.tiles.texels.fill(0);
    for (const tile of wash.tiles) this.tiles.texels[4 * tile] = 255;
    this.tiles.needsUpdate = true;
  }
}
