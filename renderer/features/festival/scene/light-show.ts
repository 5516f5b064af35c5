import { AdditiveBlending, BufferGeometry, Color, DoubleSide, Float32BufferAttribute, Group } from 'three';
import type { Point } from '#shared/grid';
import type { Grounds } from '#shared/grounds/grounds';
import type { StageView } from '#shared/protocol/snapshot';
import { Passes, type Placement, Props } from '../../../engine/props';
import { environment, glslFloat, Layer, material } from '../../../engine/shading';
import { TileTexture } from '../../../engine/tile-texture';
import { GENRE_COLOURS } from '../models/genre-colours';
import { FACILITY_LOOKS, stageScaleOf } from '../models/looks';
import { bandModel, LAMP_FORWARD, LAMP_OFFSETS, RIG_METRES, stageLightsModel } from '../models/stage';
import { densityUniforms } from '../overlays/density-map';
import { placementOf } from './buildings';

/** The colour of lamplight, as the strength of its red, green and blue. */
const WARM = [0.52, 0.31, 0.08];

/**
 * A beam is a flat fan that always faces the camera. A vertex's x is its side, and y its share of the length.
 * `lamp` is the lamp's place along the rig, and how far up and forward it aims.
 */
const BEAM_VERTEX = /* glsl */ `
  attribute vec4 place, look;
  attribute vec3 lamp;
  uniform bool uShowDensity, uShowPressure;
  varying vec3 vColour;
  varying vec2 vAlong;
  void main() {
    float sweep = uShowSeconds * uMotion * 0.9 + lamp.x * 0.8 + place.x;
    vec3 aim = normalize(vec3(lamp.x * 0.16 + sin(sweep) * 0.5, lamp.y + 0.1 * cos(sweep * 1.3), lamp.z));
    vec3 start = vec3(lamp.x, ${glslFloat(RIG_METRES - 0.4)} * length(place.zw), ${glslFloat(LAMP_FORWARD + 0.2)});
    vec3 along = turn(aim, place.zw);
    vec3 towardsCamera = vec3(viewMatrix[0].z, viewMatrix[1].z, viewMatrix[2].z);
    vec3 across = normalize(cross(along, towardsCamera));
    vec3 world = turn(start, place.zw) + vec3(place.x, 0.0, place.y) + (along * 24.0 + across * position.x * 2.8) * position.y;
    // Lamps swell in turn, once in two beats, which at the fastest tempo is under 1.5 times a second.
    float swell = 1.0 + 0.3 * uPulse * cos((uBeats + lamp.x / 1.6) * PI);
    vColour = mix(look.rgb, look.gbr, step(0.0, lamp.y) * 0.45) * uNight * swell * (lamp.y < 0.0 ? 0.6 : 1.0);
    vAlong = vec2(position.x * position.y, position.y);
    // Beams would wash out the density overlay.
    if (uShowDensity || uShowPressure) vColour = vec3(0.0);
    gl_Position = project(world);
  }
`;

const BEAM_FRAGMENT = /* glsl */ `
  varying vec3 vColour;
  varying vec2 vAlong;
  void main() {
    float aside = vAlong.x / max(vAlong.y, 0.001);
    gl_FragColor = vec4(vColour, 0.58 * (1.0 - aside * aside) * (1.0 - vAlong.y));
  }
`;

/** From each lamp, one beam over the crowd and one into the sky. */
function beamsModel(): BufferGeometry {
  const lamps = LAMP_OFFSETS.flatMap((x) => [
    [x, -0.22, 1],
    [x, 1.1, 0.55],
  ]);
  return new BufferGeometry()
    .setAttribute(
      'position',
      new Float32BufferAttribute(
        lamps.flatMap(() => [0, 0, 0, -1, 1, 0, 1, 1, 0]),
        3,
      ),
    )
    .setAttribute(
      'lamp',
      new Float32BufferAttribute(
        lamps.flatMap((lamp) => [...lamp, ...lamp, ...lamp]),
        3,
      ),
    );
}

const beamMaterial = material({
  vertexShader: BEAM_VERTEX,
  fragmentShader: BEAM_FRAGMENT,
  uniforms: densityUniforms,
  transparent: true,
  blending: AdditiveBlending,
  depthWrite: false,
  side: DoubleSide,
  forceSinglePass: true,
});

const ahead = ({ x, z, facing }: Placement, metres: number): Point => ({
  x: x + facing.x * metres,
  z: z + facing.z * metres,
});

/** What is on the stages, and the map of all the lamplight that falls on the grounds. */
export class LightShow extends Group {
  private readonly lamps = new TileTexture();
  private readonly screens = new Props(stageLightsModel(), Passes.plain);
  private readonly bands = new Props(bandModel(), Passes.plain);
  private readonly beams = new Props(beamsModel(), [[beamMaterial, Layer.glow]]);

  constructor() {
    super();
    environment.uLamps.value = this.lamps;
    this.add(this.screens, this.bands, this.beams);
  }

  /** A billed stage is lit for its sets, and an open stage for as long as the festival is open. */
  show(grounds: Grounds, stages: readonly StageView[], lights: readonly Point[], isOpen: boolean): void {
    const live = stages.flatMap(({ id, state, artist, billed, isInterrupted }) => {
      const stage = grounds.buildingById.get(id);
      if (!stage || (billed ? state === 'idle' : !isOpen)) return [];
      const [{ facing, ...at }, scale] = [placementOf(stage), stageScaleOf(stage.kind)];
      const [tint, isPlaying] = [GENRE_COLOURS[artist?.genre ?? 'folk'], state !== 'announcing' && !isInterrupted];
      return [{ ...at, facing: { x: facing.x * scale, z: facing.z * scale }, tint, isPlaying }];
    });
    const playing = live.filter(({ isPlaying }) => isPlaying);
    this.screens.show(live);
    this.bands.show(playing);
    this.beams.show(playing);

    const { lamps } = this;
    lamps.texels.fill(0);
    for (const light of lights)
      lamps.splash(
        light,
        6.5,
        WARM.map((strength) => strength * 0.7),
      );
    for (const building of grounds.buildings) {
      const metres = FACILITY_LOOKS[building.kind].lamplightMetres;
      if (metres > 0) lamps.splash(ahead(placementOf(building), 2), metres, WARM);
    }
    for (const stage of live) {
      const colour = new Color(stage.tint).multiplyScalar(stage.isPlaying ? 0.5 : 0.25);
      lamps.splash(ahead(stage, 11), 24 * Math.hypot(stage.facing.x, stage.facing.z), [
        colour.r,
        colour.g * 0.75,
        colour.b * 1.1,
      ]);
    }
    lamps.needsUpdate = true;
  }
}
