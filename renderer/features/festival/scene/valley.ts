import { BufferGeometry, DoubleSide, Float32BufferAttribute, Group, type Mesh } from 'three';
import { type Area, STEPS } from '#shared/grid';
import { meshOf } from '../../../engine/instances';
import { facingOf, FESTIVE, noise, oneOf } from '../../../engine/palette';
import { Passes, type Placement, Props } from '../../../engine/props';
import { Layer, material } from '../../../engine/shading';
import { boatModel, busModel, cottageModel, hillModel, windmillModel } from '../models/valley';
import { RIVER_HALF_WIDTH, ROAD_HALF_WIDTH, VALLEY, ValleyPlan } from './valley-plan';

const RIBBON_STEP_METRES = 5;
const HILL = { spacingMetres: 52, radiusMetres: 40, kinds: 3 };
const HILL_GREENS = ['#8cc272', '#80bc74', '#9cc876', '#78b678'];
const ROOFS = ['#e0705c', '#c95f52', '#6a74a8'];
const BUS = { gapMetres: 120, seconds: 16, laneMetres: 1.8 };

/** The road and the river are flat ribbons. A vertex's y says which edge it is on, as -1 or 1. */
const RIBBON_VERTEX = /* glsl */ `
  varying vec3 vAt;
  void main() {
    vAt = position;
    gl_Position = project(vec3(position.x, 0.0, position.z));
  }
`;

const ribbonFragment = (paint: string): string => /* glsl */ `
  varying vec3 vAt;
  void main() {
    float aside = abs(vAt.y);
    vec3 colour;
    ${paint}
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
  return meshOf(new BufferGeometry(), material({ vertexShader: RIBBON_VERTEX, fragmentShader, ...flat }), Layer.valley);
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

/** Hills rise with their distance from the fence, and shrink to keep clear of the road and the river. */
function hillsOf(plan: ValleyPlan, seed: number): Placement[] {
  const hills = [];
  for (let z = plan.north - VALLEY.furthestMetres; z < plan.south + VALLEY.furthestMetres; z += HILL.spacingMetres) {
    for (let x = plan.west - VALLEY.furthestMetres; x < plan.east + VALLEY.furthestMetres; x += HILL.spacingMetres) {
      const roll = (what: number): number => noise(seed, x, z, what);
      const at = { x: x + roll(1) * 30, z: z + roll(2) * 30 };
      const rise = plan.metresFromFence(at) - VALLEY.hillsMetres;
      const scale = Math.min(0.55 + 0.4 * roll(3) + rise / 160, 1.7, plan.roomAt(at) / HILL.radiusMetres - 0.1);
      if (rise > 0 && scale > 0.4)
        hills.push({ ...at, facing: facingOf(roll(4), scale), tint: oneOf(HILL_GREENS, roll(5)) });
    }
  }
  return hills;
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

  constructor() {
    super();
    this.add(this.road, this.river, ...this.hills, this.cottages, this.windmills, this.boats, this.buses);
  }

  /** Returns where it has put buildings, for the trees to keep clear of. A site with lakes has no need of a river. */
  show(bounds: Area, seed: number, hasLakes: boolean): Placement[] {
    this.river.visible = !hasLakes;
    const plan = (this.plan = new ValleyPlan(bounds));
    layRibbon(this.road, plan, plan.roadX, ROAD_HALF_WIDTH);
    layRibbon(this.river, plan, plan.riverX, RIVER_HALF_WIDTH);
    const hills = hillsOf(plan, seed);
    this.hills.forEach((props, kind) => props.show(hills.filter((_, index) => index % HILL.kinds === kind)));

    // Places along the road or the river, roughly this far apart.
    const every = (metres: number): number[] =>
      Array.from(
        { length: (plan.south - plan.north + 80) / metres },
        (_, step) => plan.north - 30 + metres * (step + 0.4 * noise(seed, step)),
      );
    const cottages = every(17)
      .filter((z) => noise(seed, z) < 0.6)
      .map((z) => ({ x: plan.roadX(z) - 11, z, facing: STEPS.east, tint: oneOf(ROOFS, noise(seed, z, 1)) }));
    const windmills = every(150).map((z) => ({ x: plan.riverX(z + 60) + 18, z: z + 60, facing: STEPS.west }));
    this.cottages.show(cottages);
    this.windmills.show(hasLakes ? [] : windmills);
    this.boats.show(
      (hasLakes ? [] : every(55)).map((z) => ({
        x: plan.riverX(z),
        z,
        facing: facingOf(noise(z) * 0.2, 1),
        tint: oneOf(FESTIVE, noise(z, 1)),
      })),
    );
    return [...cottages, ...windmills];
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
    this.buses.show(buses);
  }
}
