import { Group } from 'three';
import { isGate } from '#shared/content/facilities';
import { Terrain } from '#shared/content/terrain';
import {
  cellsOf,
  WORLD_TILES,
  inWorld,
  STARTING_CORNER,
  STEPS,
  TILE_COUNT,
  TILE_METRES,
  tileAt,
  WORLD_METRES,
} from '#shared/grid';
import { type Building, footprintOf } from '#shared/grounds/buildings';
import { type Grounds, SURFACES, Tile } from '#shared/grounds/grounds';
import { inGrounds } from '#shared/grounds/plots';
import type { FieldView } from '#shared/protocol/festival';
import { view } from '../../../engine/camera';
import { groundSurface, levelPlane } from '../../../engine/ground-plane';
import { meshOf } from '../../../engine/instances';
import { environment } from '../../../engine/light/environment';
import { Layer } from '../../../engine/shading';
import { TileTexture } from '../../../engine/tile-texture';
import { FACILITY_LOOKS } from '../models/looks';
import { placementOf } from '../scene/buildings';
import { planOf, type RealValley, RIVER_HALF_WIDTH, ROAD_HALF_WIDTH, VALLEY } from '../valley/valley-plan';
import { Meadow } from './meadow';
import { GROUND_PAINT } from './paint-glsl';

/** What each channel of the two textures says of a tile. */
const Land = { path: 0, mown: 1, worn: 2, water: 3 } as const;
const Trace = { mud: 0, litter: 1, builtOn: 2 } as const;
/** The row of the gate that every game starts with. */
const LANE_Z = STARTING_CORNER + 26;
const APRON_TILES = 3;
/** Anything over half is lawn, and the plain shader darkens it by how far it is short of full. */
const SHADED_LAWN = 150;
const LEAST_SHADING_METRES = 2;
/** A 3 × 3 blur, as the step to each neighbouring tile and its weight. */
const SHORE_BLUR = [-1, 0, 1].flatMap((dz) =>
  [-1, 0, 1].map((dx) => [tileAt(dx, dz), 1 / 2 ** (2 + Math.abs(dx) + Math.abs(dz))]),
);
/** A large crowd treads everywhere, so a trail shows by how far it is above this share of the average. */
const TRAIL = { aboveMeanShare: 1.15, strength: 1.6 };

/** Grass, paths, water and all that the crowd leaves on them, painted by one shader on one plane. */
export class Ground extends Group {
  private readonly land = new TileTexture();
  private readonly traces = new TileTexture();
  private readonly uniforms = { uLand: { value: this.land }, uTraces: { value: this.traces }, uClouds: { value: 0 } };
  private readonly surface = groundSurface({ paint: GROUND_PAINT, uniforms: this.uniforms });
  private readonly meadow = new Meadow(this.uniforms);
  /** The wear that is there before anyone has walked. */
  private readonly scuffs = new Uint8Array(TILE_COUNT);
  private readonly has = { WATER: false, RIVER: false, MUD: false };

  constructor() {
    super();
    this.add(meshOf(levelPlane(5 * WORLD_METRES), this.surface, Layer.ground), this.meadow);
  }

  /** Call it on every frame. */
  dress(hasGrid: boolean, hasTrimmings: boolean): void {
    const { uRain, uHeat, uNight } = environment;
    this.uniforms.uClouds.value = (1 - uNight.value) * (1 - uHeat.value) * (1 - uRain.value);
    this.surface.switchOn({ ...this.has, GRID: hasGrid, LENS: view.hasLens, RAIN: uRain.value > 0.01 });
    this.meadow.update(hasTrimmings);
  }

  show(grounds: Grounds, valley: RealValley | null): void {
    const { land, traces } = this;
    const { tiles, surfaces, terrain, buildings } = grounds;
    Object.assign(this.has, { WATER: terrain.includes(Terrain.water), RIVER: valley !== null });
    land.texels.fill(0);
    traces.texels.fill(0);
    for (const tile of valley?.lawn ?? []) land.texels[tile * 4 + Land.mown] = 255;
    for (const tile of valley?.paved ?? []) land.texels[tile * 4 + Land.path] = 255;
    for (let tile = 0; tile < tiles.length; tile++) {
      if (tiles[tile] !== Tile.wild) land.texels[tile * 4 + Land.mown] = 255;
      if (SURFACES[surfaces[tile]] === 'path') land.texels[tile * 4 + Land.path] = 255;
      if (terrain[tile] === Terrain.rock) land.texels[tile * 4 + Land.worn] = 255;
      if (terrain[tile] !== Terrain.water) continue;
      // Water is spread over the neighbouring tiles too, which rounds the steps of the shore.
      for (const [step, share] of SHORE_BLUR) land.texels[(tile + step) * 4 + Land.water] += 256 * share;
    }
    for (const building of buildings) {
      const { x, z, facing } = placementOf(building);
      const metres = FACILITY_LOOKS[building.kind].wornMetres;
      const ahead = isGate(building.kind) ? -2 : metres / 2.5;
      if (metres > 0) land.splash({ x: x + facing.x * ahead, z: z + facing.z * ahead }, metres, 0.4, Land.worn);
      for (const cell of cellsOf(footprintOf(building)))
        traces.texels[tileAt(cell.x, cell.z) * 4 + Trace.builtOn] = 255;
    }
    for (const building of buildings) this.shadeUnder(building);
    this.layTracks(grounds, valley);
    const plan = planOf(valley);
    // Nothing grows up through the road or the river.
    for (let z = 0; z < WORLD_TILES; z++) {
      for (const [xAt, metres] of [
        [plan.roadX, ROAD_HALF_WIDTH],
        [plan.riverX, RIVER_HALF_WIDTH],
      ] as const) {
        const at = { x: xAt(z * TILE_METRES), z: z * TILE_METRES };
        if (!inGrounds(grounds.owners, Math.floor(at.x / TILE_METRES), z))
          traces.splash(at, metres + 3, 1, Trace.builtOn);
      }
    }
    for (let tile = 0; tile < TILE_COUNT; tile++) this.scuffs[tile] = land.texels[tile * 4 + Land.worn];
  }

  /** Call it after `show`, and whenever the field changes. */
  showTraces({ mud, trodden, litter }: FieldView): void {
    const [land, traces, { scuffs }] = [this.land.texels, this.traces.texels, this];
    let [wear, worn, deepest] = [0, 1, 0];
    for (let tile = 0; tile < TILE_COUNT; tile++) {
      wear += trodden[tile];
      worn += Math.min(1, trodden[tile]);
      deepest = Math.max(deepest, mud[tile]);
    }
    const floor = (TRAIL.aboveMeanShare * wear) / worn;
    for (let tile = 0; tile < TILE_COUNT; tile++) {
      land[tile * 4 + Land.worn] = scuffs[tile] + TRAIL.strength * Math.max(0, trodden[tile] - floor);
      traces[tile * 4 + Trace.mud] = mud[tile];
      traces[tile * 4 + Trace.litter] = litter[tile];
    }
    this.has.MUD = deepest > 0;
    this.land.needsUpdate = this.traces.needsUpdate = true;
  }

  private shadeUnder(building: Building): void {
    if (FACILITY_LOOKS[building.kind].heightMetres < LEAST_SHADING_METRES) return;
    const { texels } = this.land;
    for (const { x, z } of cellsOf(footprintOf(building))) {
      for (const tile of [tileAt(x, z), tileAt(x, z - 1)])
        texels[tile * 4 + Land.mown] = Math.min(texels[tile * 4 + Land.mown], SHADED_LAWN);
    }
  }

  /** A lane runs from the first gate to the road. Any other has a paved apron, and then a trail that fades away. */
  private layTracks({ buildings, owners, terrain }: Grounds, valley: RealValley | null): void {
    for (const gate of buildings.filter(({ kind }) => isGate(kind))) {
      const out = STEPS[gate.facing];
      const isLane = gate.facing === 'west' && Math.abs(gate.z - LANE_Z) <= 1;
      const trackTiles = VALLEY.roadMetres / TILE_METRES + (isLane && valley ? gate.x - valley.area.x : 0);
      for (const cell of cellsOf(footprintOf(gate))) {
        for (let step = 0; step < trackTiles; step++) {
          const [x, z] = [cell.x + out.x * step, cell.z + out.z * step];
          if (!inWorld(x, z) || (step > 0 && inGrounds(owners, x, z))) break;
          if (terrain[tileAt(x, z)] !== Terrain.meadow || valley?.lawn.has(tileAt(x, z))) break;
          if (isLane || step < APRON_TILES) this.land.texels[tileAt(x, z) * 4 + Land.path] = 255;
          else this.land.texels[tileAt(x, z) * 4 + Land.worn] = 170 * (1 - step / trackTiles);
        }
      }
    }
  }
}
