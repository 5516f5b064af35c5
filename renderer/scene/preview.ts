import { Color, Group, PlaneGeometry } from 'three';
import { type Area, TILE_METRES } from '#shared/grid';
import type { Mark } from '#shared/grounds/building/draft';
import { SiteProps } from './buildings';
import { Instances } from './instances';
import { Passes } from './props';
import { Layer, material, OVERLAY } from './shading';

export const ALLOWED = '#2fe36f';
export const REFUSED = '#ff2f45';

const VERTEX = /* glsl */ `
  attribute vec4 place, look;
  varying vec4 vLook, vEdges;
  varying vec2 vGround;
  void main() {
    vec2 within = position.xz * place.zw;
    vGround = place.xy + within;
    vEdges = vec4(within, place.zw - within);
    vLook = look;
    gl_Position = project(vec3(vGround.x, 0.0, vGround.y));
  }
`;

/** A refusal is striped as well as red. */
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

/** Outlined rectangles painted on the ground. */
export class Patches extends Instances {
  /** `isUnderfoot` lets whatever stands on them hide them. */
  constructor(isUnderfoot = false) {
    const square = new PlaneGeometry(1, 1).rotateX(-Math.PI / 2).translate(0.5, 0, 0.5);
    super(square, [
      [material({ vertexShader: VERTEX, fragmentShader: FRAGMENT, ...OVERLAY, depthTest: isUnderfoot }), Layer.marks],
    ]);
  }

  show(patches: readonly Patch[]): void {
    const paint = new Color();
    this.lay(patches, ({ area: { x, z, width, depth }, colour, isStriped, isSolid }) => [
      ...[x, z, width, depth].map((tiles) => tiles * TILE_METRES),
      ...paint.set(colour).toArray(),
      isSolid ? 2 : isStriped ? 1 : 0,
    ]);
  }
}

/** What the tool in hand would do: green where it will succeed, and red where it will not. */
export class BuildPreview extends Group {
  private readonly patches = new Patches();
  private readonly ghosts = new SiteProps(Passes.ghost);

  constructor() {
    super();
    this.add(this.patches, this.ghosts);
  }

  show(marks: readonly Mark[]): void {
    const colourOf = (mark: Mark): string => (mark.refusal ? REFUSED : ALLOWED);
    this.patches.show(
      marks.map((mark) => ({ area: mark.area, colour: colourOf(mark), isStriped: mark.refusal !== null })),
    );
    const sites = marks.flatMap((mark) => (mark.site ? [{ ...mark.site, tint: colourOf(mark) }] : []));
    this.ghosts.show(sites, ({ tint }) => ({ tint }));
  }
}
