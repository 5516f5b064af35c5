import { Color, PlaneGeometry } from 'three';
import { type Area, cellsOf, TILE_METRES } from '#shared/grid';
import { Instances } from './instances';
import { relief } from './relief';
import { Layer, material, OVERLAY } from './shading';

export const ALLOWED = '#2fe36f';
export const REFUSED = '#ff2f45';

/** On a slope a patch is cut into pieces, so that it can bend: a tile each, or no more than this many to a side. */
const MOST_PIECES = 24;

/** `place` is the whole patch, and `more` is one piece of it, in shares of its size. */
const VERTEX = /* glsl */ `
  attribute vec4 place, look, more;
  varying vec4 vLook, vEdges;
  varying vec2 vGround;
  void main() {
    vec2 within = (more.xy + position.xz * more.zw) * place.zw;
    vGround = place.xy + within;
    vEdges = vec4(within, place.zw - within);
    vLook = look;
    gl_Position = project(onLand(vec3(vGround.x, 0.02, vGround.y)));
  }
`;

/** `look.a` is 0 for a plain patch, 1 for a striped one and 2 for a solid one. Stripes mark a refusal without colour. */
const FRAGMENT = /* glsl */ `
  varying vec4 vLook, vEdges;
  varying vec2 vGround;
  void main() {
    float toEdge = min(min(vEdges.x, vEdges.y), min(vEdges.z, vEdges.w)) * uPixelsPerMetre;
    float stripe = vLook.a > 1.5 ? 1.3 : vLook.a * step(0.5, fract((vGround.x - vGround.y) * 0.6));
    gl_FragColor = vec4(vLook.rgb, toEdge < clamp(0.2 * uPixelsPerMetre, 2.5, 6.0) ? 0.95 : 0.36 + 0.42 * stripe);
  }
`;

export interface Patch {
  area: Area;
  colour: string;
  isStriped?: boolean;
  isSolid?: boolean;
}

function piecesOf({ width, depth }: Area): number[][] {
  if (relief.isLevel) return [[0, 0, 1, 1]];
  const [across, down] = [width, depth].map((tiles) => Math.min(MOST_PIECES, Math.ceil(tiles)));
  const pieces = cellsOf({ x: 0, z: 0, width: across, depth: down });
  return Array.from(pieces, ({ x, z }) => [x / across, z / down, 1 / across, 1 / down]);
}

/** Outlined rectangles painted on the ground. */
export class Patches extends Instances {
  /** With `isUnderfoot`, whatever stands on a patch hides it. Otherwise patches show through everything. */
  constructor(isUnderfoot = false) {
    const square = new PlaneGeometry(1, 1).rotateX(-Math.PI / 2).translate(0.5, 0, 0.5);
    super(
      square,
      material({
        vertexShader: VERTEX,
        fragmentShader: FRAGMENT,
        ...OVERLAY,
        depthTest: isUnderfoot,
      }),
      isUnderfoot ? Layer.underfoot : Layer.marks,
    );
  }

  show(patches: readonly Patch[]): void {
    const paint = new Color();
    const pieces = patches.flatMap((patch) => piecesOf(patch.area).map((piece) => ({ ...patch, piece })));
    this.lay(pieces, ({ area: { x, z, width, depth }, colour, isStriped, isSolid, piece }) => [
      ...[x, z, width, depth].map((tiles) => tiles * TILE_METRES),
      ...paint.set(colour).toArray(),
      isSolid ? 2 : isStriped ? 1 : 0,
      ...piece,
    ]);
  }
}
