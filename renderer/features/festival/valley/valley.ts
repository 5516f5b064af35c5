import { BufferGeometry, Float32BufferAttribute, Group, type Mesh } from 'three';
import { Terrain } from '#shared/content/terrain';
import { PLOT_COUNT, PLOT_TILES, TILE_METRES, WORLD_PLOTS } from '#shared/grid';
import { Owner } from '#shared/grounds/plots';
import { groundSurface } from '../../../engine/ground-plane';
import { meshOf } from '../../../engine/instances';
import { glslColour } from '../../../engine/light/environment';
import { WATER_GLSL } from '../../../engine/light/water';
import { Coats, Props } from '../../../engine/props';
import { Layer } from '../../../engine/shading';
import type { Lie } from '../land/lie';
import { boatModel, cottageModel, duneModel, hillModel, windmillModel } from '../models/valley';
import { type Countryside, countrysideOf, HILL } from './countryside';
import { suitedTo } from './suiting';
import { RIVER_HALF_WIDTH, ROAD_HALF_WIDTH, VALLEY, type ValleyPlan } from './valley-plan';

const RIBBON_STEP_METRES = 5;

/** The road and the river are flat ribbons. A vertex's y says which edge it is on, as -1 or 1. */
const RIBBON_SHAPE = /* glsl */ `
  varying float vSide;
  Skin shape() {
    vSide = position.y;
    return skinOf(onLand(vec3(position.x, 0.0, position.z)), vec3(0.0, 1.0, 0.0), vec3(0.0));
  }
`;

const uOwners = { value: new Int32Array(PLOT_COUNT) };

/** Where the grounds have grown over a ribbon, it passes beneath them through a stone culvert. */
const ribbonPaint = (paint: string): string => /* glsl */ `
  ${WATER_GLSL}
  uniform int uOwners[${PLOT_COUNT}];
  varying float vSide;
  bool isGrounds(vec2 at) {
    ivec2 plot = ivec2(floor(at / ${PLOT_TILES * TILE_METRES}.0));
    return plot == clamp(plot, 0, ${WORLD_PLOTS - 1}) && uOwners[plot.y * ${WORLD_PLOTS} + plot.x] == ${Owner.grounds};
  }
  bool isNearGrounds(vec2 at, float metres) {
    vec2 across = vec2(metres, -metres);
    return isGrounds(at + metres) || isGrounds(at - metres) || isGrounds(at + across) || isGrounds(at - across);
  }
  void paint(inout Skin skin) {
    vec2 ground = skin.at.xz;
    if (isGrounds(ground)) discard;
    float aside = abs(vSide);
    ${paint}
    if (isNearGrounds(ground, 2.4)) skin.colour = isNearGrounds(ground, 1.6) ? ${glslColour('#b8b3bd')} : skin.colour * 0.3;
  }
`;

const ROAD = /* glsl */ `
  skin.colour = aside > 0.88 ? ${glslColour('#d9cba8')} : ${glslColour('#8b8a9c')} * (0.9 + 0.2 * blotches(ground, 3.0).r) * (1.0 - 0.4 * uRain);
  if (aside < 0.04 && fract(ground.y / 5.0) < 0.5) skin.colour = ${glslColour('#faf2db')};
  skin.gloss = 0.8 * uRain;
`;

const RIVER = /* glsl */ `
  aside += 0.05 * sin(ground.y * 0.35 + vSide * 2.0);
  if (aside > 0.95) discard;
  skin.colour = ${glslColour('#e6d5a8')};
  if (aside < 0.8) flood(skin, 1.0 - aside / 0.8, vec2(0.0, 1.5));
`;

const ribbon = (paint: string): Mesh =>
  meshOf(
    new BufferGeometry(),
    groundSurface({ shape: RIBBON_SHAPE, paint: ribbonPaint(paint), uniforms: { uOwners } }),
    Layer.valley,
  );

function layRibbon(mesh: Mesh, plan: ValleyPlan, xAt: (z: number) => number, halfWidth: number): void {
  const edge = (z: number, side: number): number[] => [xAt(z) + side * halfWidth, side, z];
  const corners = [];
  for (let z = plan.north - VALLEY.furthestMetres; z < plan.south + VALLEY.furthestMetres; z += RIBBON_STEP_METRES) {
    const next = z + RIBBON_STEP_METRES;
    corners.push(edge(z, -1), edge(z, 1), edge(next, -1), edge(z, 1), edge(next, 1), edge(next, -1));
  }
  mesh.geometry.dispose();
  mesh.geometry = new BufferGeometry().setAttribute('position', new Float32BufferAttribute(corners.flat(), 3));
  mesh.geometry.computeVertexNormals();
}

/** The road, the river, a few farms, and the hills that close the valley in. */
export class Valley extends Group {
  private readonly road = ribbon(ROAD);
  private readonly river = ribbon(RIVER);
  private readonly hills = Array.from(
    { length: HILL.kinds },
    (_, kind) => new Props(() => hillModel(kind, HILL.radiusMetres), Coats.solid, HILL.radiusMetres),
  );
  private readonly dunes = new Props(() => duneModel(HILL.radiusMetres), Coats.solid, HILL.radiusMetres);
  private readonly cottages = new Props(cottageModel);
  private readonly windmills = new Props(windmillModel);
  private readonly boats = new Props(boatModel);

  constructor() {
    super();
    this.add(this.road, this.river, ...this.hills, this.dunes, this.cottages, this.windmills, this.boats);
  }

  /** Returns what it has put up, for the trees to keep clear of. A site with lakes has no need of a river. */
  show(plan: ValleyPlan, lie: Lie, terrain: Uint8Array): Countryside {
    uOwners.value.set(lie.owners);
    this.road.visible = plan.hasRoad;
    this.river.visible = plan.hasRiver && !terrain.includes(Terrain.water);
    layRibbon(this.road, plan, plan.roadX, ROAD_HALF_WIDTH);
    layRibbon(this.river, plan, plan.riverX, RIVER_HALF_WIDTH);
    const countryside = suitedTo(
      lie,
      terrain,
      plan.hasRoad,
      countrysideOf(plan, lie.owners, lie.seed, this.river.visible),
    );
    const [hills, dunes] = lie.look.skyline?.kind === 'dunes' ? [[], countryside.hills] : [countryside.hills, []];
    this.hills.forEach((props, kind) => props.show(hills.filter((hill) => hill.kind === kind)));
    this.dunes.show(dunes);
    for (const kind of ['cottages', 'windmills', 'boats'] as const) this[kind].show(countryside[kind]);
    return countryside;
  }
}
