/** For shaders that paint flat on the ground. */

import { AlwaysDepth, DoubleSide, Group, LessEqualDepth, type Mesh, PlaneGeometry } from 'three';
import { WORLD_METRES } from '#shared/grid';
import { Changes } from './changes';
import { type Coat, meshOf } from './instances';
import { landGeometry } from './land-geometry';
import { Surface, type SurfaceShader } from './light/surface';
import { relief } from './relief';

/** For marks. They get each pixel's position, in metres, as `vGround`. */
export const GROUND_VERTEX = /* glsl */ `
  varying vec2 vGround;
  void main() {
    vGround = position.xz;
    gl_Position = project(position);
  }
`;

/** A level square around the middle of the world. */
const levelPlane = (metres: number): PlaneGeometry =>
  new PlaneGeometry(metres, metres).rotateX(-Math.PI / 2).translate(WORLD_METRES / 2, 0, WORLD_METRES / 2);

/** Such a square, which takes the shape of the land. */
export class LandSheet extends Group {
  private readonly mesh: Mesh;
  private readonly changes = new Changes();

  constructor(
    private readonly metres: number,
    coat: Coat,
    layer: number,
  ) {
    super();
    this.add((this.mesh = meshOf(levelPlane(metres), coat, layer)));
  }

  /** The outdoors calls it before each frame in which it is seen. */
  followRelief(): void {
    const { heights, focus } = relief;
    if (!this.changes.since('shape', heights, heights && Object.values(focus).join())) return;
    this.mesh.geometry.dispose();
    this.mesh.geometry = heights ? landGeometry(heights, focus, this.metres) : levelPlane(this.metres);
  }
}

/** Ground, or something painted on it. These are drawn first and in order, and only the film needs their depth. */
export const groundSurface = (shader: Partial<SurfaceShader>): Surface =>
  new Surface({
    shape: /* glsl */ `
      Skin shape() { return skinOf(position, vec3(0.0, 1.0, 0.0), vec3(0.0)); }
    `,
    ...shader,
    options: { depthFunc: AlwaysDepth, side: DoubleSide },
    plainOptions: { depthTest: false, depthWrite: false },
  });

/** The land's depth is put back by about half a metre, so that what lies flat on a slope does not sink into it. */
const SET_BACK_UNITS = 4500;

/** Hills hide what is behind them, so the land itself needs its depth unless it is level. Call it on every frame. */
export function followReliefWithDepth({ lit, plain }: Surface): void {
  const isHilly = !relief.isLevel;
  const depthFunc = isHilly ? LessEqualDepth : AlwaysDepth;
  const depth = { depthFunc, polygonOffset: isHilly, polygonOffsetUnits: SET_BACK_UNITS };
  Object.assign(lit, depth);
  Object.assign(plain, depth, { depthTest: isHilly, depthWrite: isHilly });
}
