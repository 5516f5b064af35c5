/** Instanced models, with the shader that places, colours and moves them. */

import { Color, type Object3D } from 'three';
import type { Point } from '#shared/grid';
import { lengthOf } from '#shared/maths';
import { view } from './camera';
import { type Coat, Instances, type Model } from './instances';
import { Surface } from './light/surface';
import { MOTION_GLSL } from './models/motion';
import { Layer, material, PLAIN_FRAGMENT } from './shading';

export interface Placement extends Point {
  /** The direction that the model's front looks in. Its length is the model's scale. */
  facing: Point;
  tint?: string;
  /** When it was built, in `uSeconds`, for it to pop in. */
  bornAt?: number;
  /** Its height above the ground. */
  heightMetres?: number;
  /** For something rigid, the height of its floor; see `relief.floorOver`. Without one, a model bends with the land. */
  floorMetres?: number;
}

const BENDS = -1;

/** `place` is position and facing; `look` is tint and time of birth; `more` is height and floor. */
const PROP = /* glsl */ `
  attribute vec4 paint, place, look, more;
  attribute vec3 finish;
  ${MOTION_GLSL}

  vec3 placed(inout vec3 facing, out float aboveFloor) {
    vec3 point = position;
    move(point, facing, place.xy);
    point.y += finish.y * uMotion * abs(sin((uBeats + finish.y) * PI));
    float age = clamp((uSeconds - look.w) / 0.4 + 1.0 - uMotion, 0.0, 1.0) - 1.0;
    point *= vec3(1.0, length(place.zw), 1.0) * (1.0 + age * age * (2.7 * age + 1.7));
    facing = turn(facing, normalize(place.zw));
    point = turn(point, place.zw) + vec3(place.x, more.x, place.y);
    aboveFloor = point.y;
    #ifdef RELIEF
      // Something rigid stays level, but its feet reach down to the land.
      float land = heightAt(point.xz);
      point.y += more.y < 0.0 ? land : aboveFloor < 0.02 ? min(land, more.y) : more.y;
    #endif
    return point;
  }
`;

const SHAPE = /* glsl */ `
  ${PROP}
  Skin shape() {
    float aboveFloor;
    vec3 facing = normal, at = placed(facing, aboveFloor);
    Skin skin = skinOf(at, facing, paint.rgb * mix(vec3(1.0), look.rgb, paint.a));
    skin.glow = skin.colour * finish.x * mix(0.12 * min(finish.x, 2.0), 0.35 + 0.45 * min(finish.x, 1.0), uNight);
    // Lamps hang low, so they light walls more than roofs.
    skin.lamplit = 0.85 / (1.0 + 0.02 * aboveFloor * aboveFloor);
    skin.gloss = 0.15 + 0.6 * uRain;
    #if !defined(FINE) && !defined(FLAT)
      // With no shadows, models darken towards their base, so that they look as if they stand on the ground.
      skin.colour *= 0.75 + 0.25 * min(position.y, 1.0);
    #endif
    return skin;
  }
`;

const GHOST = /* glsl */ `
  ${PROP}
  varying vec4 vColour;
  void main() {
    vec3 facing = normal;
    float aboveFloor;
    gl_Position = project(placed(facing, aboveFloor));
    vColour = vec4(mix(paint.rgb * mix(vec3(1.0), look.rgb, paint.a), look.rgb, 0.75) * (0.72 + 0.3 * facing.y), 0.85);
  }
`;

export const Coats = {
  solid: new Surface({ shape: SHAPE, castsShadow: true }),
  shadowless: new Surface({ shape: SHAPE }),
  /** For what is part of the ground, such as a bridge's deck. */
  flat: new Surface({ shape: `\n#define FLAT\n${SHAPE}` }),
  ghost: material({
    vertexShader: GHOST,
    fragmentShader: PLAIN_FRAGMENT,
    transparent: true,
    polygonOffset: true,
    polygonOffsetUnits: -8,
  }),
};

const colours = new Map<string, Color>();

function colourOf(tint: string): Color {
  const colour = colours.get(tint) ?? new Color(tint);
  colours.set(tint, colour);
  return colour;
}

const LONG_AGO = -1000;

/** Props this far off screen are still drawn, for their height, their shadows and the panning to come. */
const MARGIN_METRES = 18;

/** Changes whenever the view has moved far enough that other props may be in sight. */
export function sightKey(): string {
  const { centre, yaw, pitch, viewMetres, width, height, hasLens } = view;
  if (hasLens) return 'all';
  return [centre.x / 8, centre.z / 8, yaw * 12, pitch * 20, Math.log2(viewMetres) * 10, (10 * width) / height]
    .map(Math.round)
    .join();
}

/** Call it when `sightKey` has changed. */
export const cullProps = (scene: Object3D): void => scene.traverse((part) => part instanceof Props && part.cull());

/** A model that stands in many places. Only those in sight are sent to the GPU. */
export class Props extends Instances {
  private placements: readonly Placement[] = [];

  constructor(
    model: Model,
    coat: Coat = Coats.solid,
    /** For a model that is much larger than a building. */
    private readonly radiusMetres = 0,
  ) {
    super(model, coat, coat === Coats.ghost ? Layer.glow : Layer.solid);
  }

  get isEmpty(): boolean {
    return this.placements.length === 0;
  }

  show(placements: readonly Placement[]): void {
    this.placements = placements;
    this.cull();
  }

  cull(): void {
    const inSight = this.placements.filter((placement) => {
      const { x, y } = view.screenAt(placement);
      const metres = MARGIN_METRES + this.radiusMetres * lengthOf(placement.facing.x, placement.facing.z);
      const margin = metres * view.pixelsPerMetre + 0.06 * view.width;
      return view.hasLens || (x > -margin && x < view.width + margin && y > -margin / 2 && y < view.height + margin);
    });
    this.lay(
      inSight,
      ({ x, z, facing, tint = '#ffffff', bornAt = LONG_AGO, heightMetres = 0, floorMetres = BENDS }) => {
        const { r, g, b } = colourOf(tint);
        return [x, z, facing.x, facing.z, r, g, b, bornAt, heightMetres, floorMetres, 0, 0];
      },
    );
  }
}
