import { BufferGeometry, DoubleSide, Float32BufferAttribute, Group, type Mesh } from 'three';
import { PLOT_COUNT, PLOT_TILES, TILE_METRES, WORLD_PLOTS } from '#shared/grid';
import { Owner } from '#shared/grounds/plots';
import { meshOf } from '../../../engine/instances';
import { FESTIVE, noise, oneOf } from '../../../engine/palette';
import { Passes, Props } from '../../../engine/props';
import { Layer, material } from '../../../engine/shading';
import { boatModel, busModel, cottageModel, hillModel, windmillModel } from '../models/valley';
import { CLEARANCE_METRES, clearOfGrounds, type Countryside, countrysideOf, HILL } from './countryside';
import { RIVER_HALF_WIDTH, ROAD_HALF_WIDTH, VALLEY, ValleyPlan } from './valley-plan';

const RIBBON_STEP_METRES = 5;
const BUS = { gapMetres: 120, seconds: 16, laneMetres: 1.8 };

/** The road and the river are flat ribbons. A vertex's y says which edge it is on, as -1 or 1. */
const RIBBON_VERTEX = /* glsl */ `
  varying vec3 vAt;
  void main() {
    vAt = position;
    gl_Position = project(vec3(position.x, 0.0, position.z));
  }
`;

const uOwners = { value: new Int32Array(PLOT_COUNT) };

/** Where the grounds have grown over a ribbon, it passes beneath them through a stone culvert. */
const ribbonFragment = (paint: string): string => /* glsl */ `
  uniform int uOwners[${PLOT_COUNT}];
  varying vec3 vAt;
  bool isGrounds(vec2 at) {
    ivec2 plot = ivec2(floor(at / ${PLOT_TILES * TILE_METRES}.0));
    return plot == clamp(plot, 0, ${WORLD_PLOTS - 1}) && uOwners[plot.y * ${WORLD_PLOTS} + plot.x] == ${Owner.grounds};
  }
  bool isNearGrounds(float metres) {
    vec2 across = vec2(metres, -metres);
    return isGrounds(vAt.xz + metres) || isGrounds(vAt.xz - metres) || isGrounds(vAt.xz + across) || isGrounds(vAt.xz - across);
  }
  void main() {
    if (isGrounds(vAt.xz)) discard;
    float aside = abs(vAt.y);
    vec3 colour;
    ${paint}
    if (isNearGrounds(2.4)) colour = isNearGrounds(1.6) ? vec3(0.72, 0.7, 0.74) : colour * 0.55;
    gl_FragColor = vec4(colour * lightOn(vAt.xz, vec3(0.0, 1.0, 0.0)), 1.0);
  }
`;

const ROAD = /* glsl */ `
  colour = aside > 0.88 ? vec3(0.86, 0.8, 0.66) : vec3(0.5, 0.52, 0.62);
  if (aside < 0.04 && fract(vAt.z / 5.0) < 0.5) colour = vec3(0.98, 0.95, 0.86);
`;

const RIVER = /* glsl */ `
  float flow = vAt.z - uShowSeconds * uMotion * 1.5;
  aside += 0.05 * sin(vAt.z * 0.35 + vAt.y * 2.0);
  if (aside > 0.95) discard;
  colour = mix(vec3(0.38, 0.68, 0.86), vec3(0.62, 0.86, 0.88), smoothstep(0.3, 0.78, aside));
  colour += 0.09 * step(0.9, sin(vAt.y * 21.0 + sin(flow * 0.2) * 2.0) * sin(flow * 0.6 + vAt.y * 9.0));
  if (aside > 0.78) colour = vec3(0.93, 0.87, 0.68);
`;

function ribbon(paint: string): Mesh {
  const fragmentShader = ribbonFragment(paint);
  const flat = { depthTest: false, depthWrite: false, side: DoubleSide };
  return meshOf(
    new BufferGeometry(),
    material({ vertexShader: RIBBON_VERTEX, fragmentShader, uniforms: { uOwners }, ...flat }),
    Layer.valley,
  );
}

function layRibbon(mesh: Mesh, plan: ValleyPlan, xAt: (z: number) => number, halfWidth: number): void {
  const edge = (z: number, side: number): number[] => [xAt(z) + side * halfWidth, side, z];
  const corners = [];
  for (let z = plan.north - VALLEY.furthestMetres; z < plan.south + VALLEY.furthestMetres; z += RIBBON_STEP_METRES) {
    const next = z + RIBBON_STEP_METRES;
    corners.push(edge(z, -1), edge(z, 1), edge(next, -1), edge(z, 1), edge(next, 1), edge(next, -1));
  }
  mesh.geometry.dispose();
  mesh.geometry = new BufferGeometry().setAttribute('position', new Float32BufferAttribute(corners.flat(), 3));
}

/** The road with its coaches, the river, a few farms, and the hills that close the valley in. */
export class Valley extends Group {
  private readonly road = ribbon(ROAD);
  private readonly river = ribbon(RIVER);
  private readonly hills = Array.from(
    { length: HILL.kinds },
    (_, kind) => new Props(hillModel(kind, HILL.radiusMetres), Passes.plain, 2 * HILL.radiusMetres),
  );
  private readonly cottages = new Props(cottageModel());
  private readonly windmills = new Props(windmillModel());
  private readonly boats = new Props(boatModel(), Passes.plain);
  private readonly buses = new Props(busModel());
  private plan = new ValleyPlan({ x: 0, z: 0, width: 0, depth: 0 });

  private isClear = clearOfGrounds(new Uint8Array());

  constructor() {
    super();
    this.add(this.road, this.river, ...this.hills, this.cottages, this.windmills, this.boats, this.buses);
  }

  /** Returns what it has put up, for the trees to keep clear of. A site with lakes has no need of a river. */
  show(plan: ValleyPlan, owners: Uint8Array, seed: number, hasLakes: boolean): Countryside {
    [this.plan, this.isClear] = [plan, clearOfGrounds(owners)];
    uOwners.value.set(owners);
    this.river.visible = !hasLakes;
    layRibbon(this.road, plan, plan.roadX, ROAD_HALF_WIDTH);
    layRibbon(this.river, plan, plan.riverX, RIVER_HALF_WIDTH);
    const countryside = countrysideOf(plan, owners, seed, !hasLakes);
    this.hills.forEach((props, kind) => props.show(countryside.hills.filter((hill) => hill.kind === kind)));
    for (const kind of ['cottages', 'windmills', 'boats'] as const) this[kind].show(countryside[kind]);
    return countryside;
  }

  /** Coaches come both ways, and each draws up for a moment near the middle of the grounds. */
  drive(seconds: number): void {
    const { plan } = this;
    const [middle, reach] = [(plan.north + plan.south) / 2, Math.ceil(VALLEY.furthestMetres / BUS.gapMetres)];
    const buses = [];
    for (const way of [-1, 1]) {
      const turns = seconds / BUS.seconds + (way + 1) / 4;
      for (let place = -reach; place < reach; place++) {
        const along = place + (turns % 1);
        // The tanh flattens the curve near the middle, which is where a coach slows to a stop.
        const z = middle + way * BUS.gapMetres * (along + 0.12 - 0.3 * Math.tanh(along / 0.3));
        const facing = { x: way * (plan.roadX(z + 0.5) - plan.roadX(z - 0.5)), z: way };
        const tint = oneOf(FESTIVE, noise(place - Math.floor(turns), way));
        buses.push({ x: plan.roadX(z) + way * BUS.laneMetres, z, facing, tint });
      }
    }
    this.buses.show(buses.filter((bus) => this.isClear(bus, CLEARANCE_METRES)));
  }
}
