import { Color, Group } from 'three';
import { isGate } from '#shared/content/facilities';
import { LAND, Terrain } from '#shared/content/terrain';
import { cellsOf, inWorld, STEPS, TILE_COUNT, TILE_METRES, tileAt, WORLD_METRES, WORLD_TILES } from '#shared/grid';
import { type Building, footprintOf } from '#shared/grounds/buildings';
import { type Grounds, SURFACES, Tile } from '#shared/grounds/grounds';
import { inGrounds } from '#shared/grounds/plots';
import type { FieldView } from '#shared/protocol/festival';
import { view } from '../../../engine/camera';
import { Changes, Steady } from '../../../engine/changes';
import { followReliefWithDepth, groundSurface, LandSheet } from '../../../engine/ground-plane';
import { environment } from '../../../engine/light/environment';
import { tintTheGrass, VALLEY_GREENS } from '../../../engine/light/grass';
import { Layer } from '../../../engine/shading';
import { TileTexture } from '../../../engine/tile-texture';
import { isOpenLand } from '../land/chart';
import type { Lie } from '../land/lie';
import type { Outskirts } from '../land/outskirts';
import { FACILITY_LOOKS } from '../models/looks';
import { placementOf } from '../scene/buildings';
import {
  NO_EARTHWORKS,
  type RealValley,
  RIVER_HALF_WIDTH,
  ROAD_HALF_WIDTH,
  VALLEY,
  type ValleyPlan,
} from '../valley/valley-plan';
import { Cover } from './cover';
import { Meadow } from './meadow';
import { GROUND_PAINT, GROUND_SHAPE } from './paint-glsl';

/** What each channel of the two textures says of a tile. */
const Land = { path: 0, mown: 1, worn: 2, water: 3 } as const;
const Trace = { mud: 0, litter: 1, builtOn: 2, sown: 3 } as const;
const APRON_TILES = 3;
/** A river in flood is thick with silt: at its edge, and well out. */
const FLOOD_WATERS = ['#a9b49a', '#5f8f9f'];
/** Anything over half is lawn, and the plain shader darkens it by how far it is short of full. */
const SHADED_LAWN = 150;
const LEAST_SHADING_METRES = 2;
/** A large crowd treads everywhere, so a trail shows by how far it is above this share of the average. */
const TRAIL = { aboveMeanShare: 1.15, strength: 1.6 };

/** Grass, paths, water and all that the crowd leaves on them, painted by one shader on one plane. */
export class Ground extends Group {
  private readonly land = new TileTexture();
  private readonly traces = new TileTexture();
  private readonly cover = new Cover();
  private readonly uniforms = {
    uLand: { value: this.land },
    uTraces: { value: this.traces },
    uCover: { value: this.cover.texture },
    uClouds: { value: 0 },
    uGreens: { value: VALLEY_GREENS.map(() => new Color()) },
    uWaters: { value: [new Color(), new Color()] },
    uSand: { value: new Color() },
    uPaving: { value: new Color() },
    uWorn: { value: new Color() },
  };
  private readonly surface = groundSurface({ shape: GROUND_SHAPE, paint: GROUND_PAINT, uniforms: this.uniforms });
  private readonly meadow = new Meadow(this.uniforms);
  /** The wear that is there before anyone has walked. */
  private readonly scuffs = new Uint8Array(TILE_COUNT);
  private readonly has = { RIVER: false, BOUNDLESS: false, FIELDS: false, MUD: false };
  private readonly changes = new Changes();
  private readonly terrain = new Steady();
  private greens: Color[] = [];

  constructor() {
    super();
    this.add(new LandSheet(5 * WORLD_METRES, this.surface, Layer.ground), this.meadow);
  }

  /** Call it on every frame. */
  dress(hasGrid: boolean, hasTrimmings: boolean): void {
    const { uRain, uHeat, uNight } = environment;
    this.uniforms.uClouds.value = (1 - uNight.value) * (1 - uHeat.value) * (1 - uRain.value);
    tintTheGrass(uHeat.value, uNight.value, this.greens, this.uniforms.uGreens.value);
    followReliefWithDepth(this.surface);
    this.surface.switchOn({
      ...this.has,
      ...this.cover.switches,
      GRID: hasGrid,
      LENS: view.hasLens,
      RAIN: uRain.value > 0.01,
    });
    this.meadow.update(hasTrimmings);
  }

  show(grounds: Grounds, lie: Lie, outskirts: Outskirts, valley: RealValley | null): void {
    const { land, traces, cover } = this;
    const { tiles, surfaces, terrain, buildings } = grounds;
    const { plan, sown } = outskirts;
    const earthworks = valley?.earthworks ?? NO_EARTHWORKS;
    if (this.changes.since('look', lie.look, earthworks.isFlooded)) this.mixPaints(lie, earthworks.isFlooded);
    if (this.changes.since('cover', outskirts.terrain, this.terrain.of(terrain), lie.isHomeValley, earthworks)) {
      // The outskirts are made up as at low tide.
      const now = outskirts.terrain.map((kind, tile) => (kind === Terrain.shoal ? terrain[tile] : kind));
      // Beside a campaign's roads, woods and rocks keep their own floor.
      const bare = valley ? now.map((kind) => (kind === Terrain.water ? kind : Terrain.meadow)) : now;
      for (const [tile, kind] of earthworks.cover) bare[tile] = kind;
      cover.show(bare, !lie.isHomeValley);
    }
    Object.assign(this.has, { RIVER: valley !== null, BOUNDLESS: !lie.isHomeValley, FIELDS: sown !== null });
    land.texels.fill(0);
    traces.texels.fill(0);
    for (const tile of valley?.lawn ?? []) land.texels[tile * 4 + Land.mown] = 255;
    for (const tile of valley?.paved ?? []) land.texels[tile * 4 + Land.path] = 255;
    for (let tile = 0; tile < tiles.length; tile++) {
      if (tiles[tile] !== Tile.wild) land.texels[tile * 4 + Land.mown] = 255;
      if (SURFACES[surfaces[tile]] === 'path') land.texels[tile * 4 + Land.path] = 255;
      if (terrain[tile] === Terrain.rock) land.texels[tile * 4 + Land.worn] = 255;
      land.texels[tile * 4 + Land.water] = cover.water[tile];
      if (sown) traces.texels[tile * 4 + Trace.sown] = sown[tile];
    }
    for (const [tile, wear] of earthworks.worn) land.texels[tile * 4 + Land.worn] = wear;
    for (const tile of earthworks.roads) {
      land.texels[tile * 4 + Land.path] = 255;
      // A road runs dry right up to the water, with no bank of sand across it.
      land.texels[tile * 4 + Land.water] = 0;
    }
    if (!lie.isHomeValley) this.mowUpTo(lie);
    for (const building of buildings) {
      const { x, z, facing } = placementOf(building);
      const metres = FACILITY_LOOKS[building.kind].wornMetres;
      const ahead = isGate(building.kind) ? -2 : metres / 2.5;
      if (metres > 0) land.splash({ x: x + facing.x * ahead, z: z + facing.z * ahead }, metres, 0.4, Land.worn);
      for (const cell of cellsOf(footprintOf(building)))
        traces.texels[tileAt(cell.x, cell.z) * 4 + Trace.builtOn] = 255;
    }
    for (const building of buildings) this.shadeUnder(building);
    this.layTracks(grounds, plan, valley);
    // Nothing grows up through the road or the river.
    for (let z = 0; z < WORLD_TILES; z++) {
      for (const [xAt, metres, isThere] of [
        [plan.roadX, ROAD_HALF_WIDTH, plan.hasRoad],
        [plan.riverX, RIVER_HALF_WIDTH, plan.hasRiver],
      ] as const) {
        const at = { x: xAt(z * TILE_METRES), z: z * TILE_METRES };
        if (isThere && !inGrounds(grounds.owners, Math.floor(at.x / TILE_METRES), z))
          traces.splash(at, metres + 3, 1, Trace.builtOn);
      }
    }
    for (let tile = 0; tile < TILE_COUNT; tile++) this.scuffs[tile] = land.texels[tile * 4 + Land.worn];
  }

  /** Call it after `show`, and whenever the field changes. */
  showTraces({ mud, trodden, litter }: FieldView): void {
    const [land, traces, { scuffs, cover }] = [this.land.texels, this.traces.texels, this];
    let [wear, worn, deepest] = [0, 1, 0];
    for (let tile = 0; tile < TILE_COUNT; tile++) {
      wear += trodden[tile];
      worn += Math.min(1, trodden[tile]);
      deepest = Math.max(deepest, mud[tile], cover.mud[tile]);
    }
    const floor = (TRAIL.aboveMeanShare * wear) / worn;
    for (let tile = 0; tile < TILE_COUNT; tile++) {
      land[tile * 4 + Land.worn] = scuffs[tile] + TRAIL.strength * Math.max(0, trodden[tile] - floor);
      traces[tile * 4 + Trace.mud] = Math.max(mud[tile], cover.mud[tile]);
      traces[tile * 4 + Trace.litter] = litter[tile];
    }
    this.has.MUD = deepest > 0;
    this.land.needsUpdate = this.traces.needsUpdate = true;
  }

  private mixPaints({ look }: Lie, isFlooded: boolean): void {
    const { uWaters, uSand, uPaving, uWorn } = this.uniforms;
    this.greens = look.greens.map((green) => new Color(green));
    uWaters.value = (isFlooded ? FLOOD_WATERS : look.waters).map((water) => new Color(water));
    uSand.value.set(look.sand);
    uPaving.value.set(look.paving);
    uWorn.value.set(look.worn);
  }

  /** Lawn is shaded where it ends, so it is carried on under water and whatever else is in the way, or that would be ringed. */
  private mowUpTo({ terrain, owners, bounds }: Lie): void {
    for (let z = bounds.z; z < bounds.z + bounds.depth; z++) {
      for (let x = bounds.x; x < bounds.x + bounds.width; x++) {
        const tile = tileAt(x, z);
        if (inGrounds(owners, x, z))
          this.land.texels[tile * 4 + Land.mown] = LAND[terrain[tile]].blocksView ? SHADED_LAWN : 255;
      }
    }
  }

  private shadeUnder(building: Building): void {
    if (FACILITY_LOOKS[building.kind].heightMetres < LEAST_SHADING_METRES) return;
    const { texels } = this.land;
    for (const { x, z } of cellsOf(footprintOf(building))) {
      for (const tile of [tileAt(x, z), tileAt(x, z - 1)])
        texels[tile * 4 + Land.mown] = Math.min(texels[tile * 4 + Land.mown], SHADED_LAWN);
    }
  }

  /**
   * A lane runs from the first gate to the road, unless the valley has roads of its own. Any other gate has a paved
   * apron, and then a trail that fades away.
   */
  private layTracks({ buildings, owners, terrain }: Grounds, plan: ValleyPlan, valley: RealValley | null): void {
    for (const gate of buildings.filter(({ kind }) => isGate(kind))) {
      const out = STEPS[gate.facing];
      const isLane =
        !valley && plan.hasRoad && gate.facing === 'west' && Math.abs(gate.z + 1 - plan.stopZ / TILE_METRES) <= 1;
      const trackTiles = valley ? APRON_TILES : VALLEY.roadMetres / TILE_METRES;
      for (const cell of cellsOf(footprintOf(gate))) {
        for (let step = 0; step < trackTiles; step++) {
          const [x, z] = [cell.x + out.x * step, cell.z + out.z * step];
          if (!inWorld(x, z) || (step > 0 && inGrounds(owners, x, z))) break;
          if (!isOpenLand(terrain[tileAt(x, z)]) || valley?.lawn.has(tileAt(x, z))) break;
          if (isLane || step < APRON_TILES) this.land.texels[tileAt(x, z) * 4 + Land.path] = 255;
          else this.land.texels[tileAt(x, z) * 4 + Land.worn] = 170 * (1 - step / trackTiles);
        }
      }
    }
  }
}
