import { DataTexture, Group, LinearFilter, RedFormat, RepeatWrapping } from 'three';
import { isGate } from '#shared/content/facilities';
import { cellsOf, inWorld, STARTING_CORNER, STEPS, TILE_METRES, tileAt, WORLD_METRES, WORLD_TILES } from '#shared/grid';
import { footprintOf } from '#shared/grounds/buildings';
import { type Grounds, SURFACES, Terrain, Tile } from '#shared/grounds/grounds';
import { inGrounds } from '#shared/grounds/plots';
import { GROUND_VERTEX, levelPlane } from '../../../engine/ground-plane';
import { meshOf } from '../../../engine/instances';
import { noise } from '../../../engine/palette';
import { environment, Layer, material } from '../../../engine/shading';
import { TileTexture } from '../../../engine/tile-texture';
import { FACILITY_LOOKS } from '../models/looks';
import { placementOf } from './buildings';
import { type RealValley, VALLEY } from './valley-plan';

/** What each channel of the land's texture says of a tile. */
const Channel = { path: 0, mown: 1, worn: 2, water: 3 } as const;
/** The row of the gate that every game starts with. */
const LANE_Z = STARTING_CORNER + 26;
const NOISE_TEXELS = 64;
/** A 3 × 3 blur, as the step to each neighbouring tile and its weight. */
const SHORE_BLUR = [-1, 0, 1].flatMap((dz) =>
  [-1, 0, 1].map((dx) => [tileAt(dx, dz), 1 / 2 ** (2 + Math.abs(dx) + Math.abs(dz))]),
);

const FRAGMENT = /* glsl */ `
  uniform sampler2D uLand, uNoise, uMud;
  uniform float uClouds;
  varying vec2 vGround;
  void main() {
    vec4 land = textureLod(uLand, vGround / WORLD, 0.0);
    vec2 beyond = abs(vGround / WORLD - 0.5);
    #ifdef RIVER
      // The river runs on past the edge of the world.
      if (beyond.x > 0.49) land = vec4(0.0, 0.0, 0.0, textureLod(uLand, vec2(clamp(vGround.x / WORLD, 0.01, 0.99), vGround.y / WORLD), 0.0).a);
    #else
      if (max(beyond.x, beyond.y) > 0.5) land = vec4(0.0);
    #endif
    float blotch = textureLod(uNoise, vGround / 340.0, 0.0).r;
    float pixel = 1.0 / uPixelsPerMetre;

    vec3 wild = mix(vec3(0.50, 0.73, 0.44), vec3(0.60, 0.78, 0.45), blotch);
    float stripe = clamp((abs(fract(vGround.y / 8.0 + 0.25) - 0.5) - 0.25) * 6.0 / pixel + 0.5, 0.0, 1.0);
    vec3 lawn = mix(vec3(0.60, 0.81, 0.49), vec3(0.66, 0.83, 0.50), blotch) + 0.022 * stripe;
    vec3 colour = mix(wild, lawn, step(0.5, land.g));
    // Grass loses most of its green in the dark, which lets the night be blue. With none, it would pass for water.
    colour = mix(colour, colour.ggg * vec3(0.55, 0.98, 0.72), uNight * uNight * 0.85);
    colour = mix(colour, vec3(0.80, 0.78, 0.54), smoothstep(0.15, 1.0, land.b * (0.7 + 0.6 * blotch)) * 0.8);
    #ifdef MUD
      float mud = textureLod(uMud, vGround / WORLD, 0.0).r * (0.75 + 0.5 * textureLod(uNoise, vGround / 90.0, 0.0).g);
      colour = mix(colour, mix(vec3(0.62, 0.52, 0.36), vec3(0.42, 0.31, 0.23), smoothstep(0.4, 0.9, mud)), smoothstep(0.08, 0.45, mud));
    #endif

    vec3 paving = mix(vec3(0.83, 0.74, 0.58), vec3(0.94, 0.87, 0.72), clamp((land.r - 0.57) / pixel + 0.5, 0.0, 1.0));
    colour = mix(colour, paving, clamp((land.r - 0.47) * 1.5 / pixel + 0.5, 0.0, 1.0));

    #ifdef WATER
      float ripple = step(0.93, sin(vGround.x * 0.9 + sin(vGround.y * 1.7 + uShowSeconds) + blotch * 30.0) * sin(vGround.y * 2.3));
      vec3 water = mix(vec3(0.62, 0.86, 0.88), vec3(0.38, 0.68, 0.86), smoothstep(0.55, 1.0, land.a)) + (0.07 + 0.5 * uNight) * ripple;
      colour = mix(mix(colour, vec3(0.93, 0.87, 0.68), smoothstep(0.2, 0.3, land.a)), water, smoothstep(0.48, 0.52, land.a));
    #endif
    #ifdef GRID
      vec2 toEdge = 1.0 - abs(mod(vGround, 2.0) - 1.0);
      colour *= 1.0 - 0.1 * step(0.5, land.g) * clamp(1.0 - min(toEdge.x, toEdge.y) / (1.4 * pixel), 0.0, 1.0);
    #endif
    #ifdef RAIN
      // Puddles lie where the grass is worn, and rings spread where drops land.
      float wet = smoothstep(0.62, 0.66, textureLod(uNoise, vGround / 150.0, 0.0).g * (0.55 + 0.55 * land.b));
      colour = mix(colour * (1.0 - 0.1 * uRain), vec3(0.62, 0.76, 0.88), wet * uRain * 0.8);
      vec4 drop = texelFetch(uNoise, ivec2(vGround / 1.6) & 63, 0);
      float age = fract(uShowSeconds * 0.9 + drop.r);
      float ring = abs(length(fract(vGround / 1.6) - 0.3 - 0.4 * drop.gb) - age * 0.28);
      colour += uRain * (0.07 + 0.2 * wet) * (1.0 - age) * step(ring, 0.025);
    #endif
    #ifdef HEAT
      float haze = sin(vGround.x * 1.1 - vGround.y * 1.1 + uShowSeconds * 3.0 * uMotion + 2.0 * sin((vGround.x + vGround.y) * 0.35));
      colour = mix(colour, vec3(0.86, 0.82, 0.5), uHeat * (0.3 + 0.05 * haze));
    #endif
    #ifdef CLOUDS
      vec2 drift = mat2(0.8, 0.6, -0.6, 0.8) * vGround + uShowSeconds * uMotion * 0.9;
      float cloud = 0.7 * textureLod(uNoise, drift / 2300.0, 0.0).b + 0.3 * textureLod(uNoise, drift.yx / 700.0, 0.0).a;
      colour *= 1.0 - uClouds * vec3(0.09, 0.07, 0.02) * smoothstep(0.55, 0.66, cloud);
    #endif
    gl_FragColor = vec4(colour * lightOn(vGround, vec3(0.0, 1.0, 0.0)), 1.0);
  }
`;

function noiseTexture(): DataTexture {
  const texels = Uint8Array.from({ length: NOISE_TEXELS * NOISE_TEXELS * 4 }, (_, index) => noise(index) * 256);
  return Object.assign(new DataTexture(texels, NOISE_TEXELS, NOISE_TEXELS), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearFilter,
    needsUpdate: true,
  });
}

/** Grass, paths and worn patches, painted by one shader on one plane. */
export class Ground extends Group {
  private readonly land = new TileTexture();
  private readonly mud = Object.assign(new DataTexture(null, WORLD_TILES, WORLD_TILES, RedFormat), {
    magFilter: LinearFilter,
    minFilter: LinearFilter,
  });
  private readonly uniforms = {
    uMud: { value: this.mud },
    uLand: { value: this.land },
    uNoise: { value: noiseTexture() },
    uClouds: { value: 0 },
  };

  private readonly paint = material({
    vertexShader: GROUND_VERTEX,
    fragmentShader: FRAGMENT,
    uniforms: this.uniforms,
    depthTest: false,
    depthWrite: false,
  });
  private hasWater = false;
  private hasRiver = false;
  private hasMud = false;

  constructor() {
    super();
    this.add(meshOf(levelPlane(5 * WORLD_METRES), this.paint, Layer.ground));
  }

  /**
   * Software rendering pays for both sides of every branch, on every pixel, so the shader is compiled with only what
   * is showing. `clouds`, from 0 to 1, is how dark their shadows are.
   */
  dress(hasGrid: boolean, clouds: number): void {
    const { uRain, uHeat } = environment;
    const defines = {
      WATER: this.hasWater,
      RIVER: this.hasRiver,
      MUD: this.hasMud,
      GRID: hasGrid,
      RAIN: uRain.value > 0.01,
      HEAT: uHeat.value > 0.01,
      CLOUDS: clouds > 0.01,
    };
    this.uniforms.uClouds.value = clouds;
    if (JSON.stringify(defines) !== JSON.stringify(this.paint.defines))
      Object.assign(this.paint, { defines, needsUpdate: true });
  }

  showMud(depths: Uint8Array): void {
    this.hasMud = depths.some((depth) => depth > 0);
    if (!this.hasMud) return;
    this.mud.image.data = depths;
    this.mud.needsUpdate = true;
  }

  show({ tiles, surfaces, owners, buildings, terrain }: Grounds, valley: RealValley | null): void {
    const { land } = this;
    this.hasWater = terrain.includes(Terrain.water);
    this.hasRiver = valley !== null;
    land.texels.fill(0);
    for (const tile of valley?.lawn ?? []) land.texels[tile * 4 + Channel.mown] = 255;
    for (const tile of valley?.paved ?? []) land.texels[tile * 4 + Channel.path] = 255;
    for (let tile = 0; tile < tiles.length; tile++) {
      if (tiles[tile] !== Tile.wild) land.texels[tile * 4 + Channel.mown] = 255;
      if (SURFACES[surfaces[tile]] === 'path') land.texels[tile * 4 + Channel.path] = 255;
      if (terrain[tile] === Terrain.rock) land.texels[tile * 4 + Channel.worn] = 255;
      if (terrain[tile] !== Terrain.water) continue;
      // Water is spread over the neighbouring tiles too, which rounds the steps of the shore.
      for (const [step, share] of SHORE_BLUR) land.texels[(tile + step) * 4 + Channel.water] += 256 * share;
    }
    for (const building of buildings) {
      const { x, z, facing } = placementOf(building);
      const metres = FACILITY_LOOKS[building.kind].wornMetres;
      if (metres === 0) continue;
      const ahead = isGate(building.kind) ? -2 : metres / 2.5;
      land.splash({ x: x + facing.x * ahead, z: z + facing.z * ahead }, metres, [0.9], Channel.worn);
      if (!isGate(building.kind)) continue;

      // A track leads out from each gate. In a valley, the first gate's runs all the way to the road.
      const out = STEPS[building.facing];
      const isLane = valley && building.facing === 'west' && building.z === LANE_Z;
      const trackTiles = VALLEY.roadMetres / TILE_METRES + (isLane ? building.x - valley.area.x : 0);
      for (const cell of cellsOf(footprintOf(building))) {
        for (let step = 0; step < trackTiles; step++) {
          const [trackX, trackZ] = [cell.x + out.x * step, cell.z + out.z * step];
          if (!inWorld(trackX, trackZ) || (step > 0 && inGrounds(owners, trackX, trackZ))) break;
          if (terrain[tileAt(trackX, trackZ)] !== Terrain.meadow || valley?.lawn.has(tileAt(trackX, trackZ))) break;
          land.texels[tileAt(trackX, trackZ) * 4 + Channel.path] = 255;
        }
      }
    }
    land.needsUpdate = true;
  }
}
