/** The buildings as places to go to. All of it follows from the layout. */

import { type Floor, Footing, reachableFrom } from '#main/simulation/crowd/floor';
import {
  type Counter,
  counterOf,
  type Entrance,
  entranceOf,
  FACILITIES,
  isGate,
  isService,
  isStage,
} from '#shared/content/facilities';
import { NEED_KINDS } from '#shared/content/needs';
import {
  type Cell,
  cellsOf,
  centreOf,
  type Facing,
  inWorld,
  type Point,
  STEPS,
  TILE_METRES,
  tileAt,
  turned,
} from '#shared/grid';
import { areaBeside, type Building, footprintOf } from '#shared/grounds/buildings';
import type { Grounds } from '#shared/grounds/grounds';
import { lengthOf, sumOf } from '#shared/maths';
import { LINEUP } from '#shared/festival/timetable';
import { Route } from '../routes';
import type { StageSet } from '../state';
import { type Sight, sightFrom } from '#shared/grounds/sight';

export interface Venue {
  id: number;
  /** The middle of the side that people come to, and the direction in which that side looks. */
  front: Point;
  out: Cell;
  halfWidthMetres: number;
  /** The open tiles along its front, which its route leads to. For a gate, its own tiles. */
  approach: number[];
  /** Nobody can walk to it from a gate. */
  cutOff: boolean;
}

export interface Gate extends Venue, Entrance {}

export interface Stage extends Venue {
  /** As the crow flies, on average. */
  metresFromGates: number;
  /** The line-up books sets for it. Stages past the limit are *open*: anyone may play, and people drop in. */
  billed: boolean;
  route: number;
  /** Scratch space, set by `lightStages` early in each tick. */
  show: StageSet | undefined;
  /** Worked out when it is first needed, to keep an edit quick. */
  sight: Sight | undefined;
}

export interface Service extends Venue {
  counter: Counter;
  /** By need, as a place in `NEED_KINDS`: how long a visit takes, or 0 for a need that is not served here. */
  visitSeconds: number[];
}

export const serves = ({ visitSeconds }: Service, need: number): boolean => visitSeconds[need] > 0;

export interface Venues {
  gates: Gate[];
  gateById: Map<number, Gate>;
  billedStages: Stage[];
  openStages: Stage[];
  /** Scratch space, set by `lightStages`: the billed stages that someone with time to spare would look in on. */
  tempting: Stage[];
  stageById: Map<number, Stage>;
  servicesByNeed: Service[][];
  quickestSecondsByNeed: number[];
  serviceById: Map<number, Service>;
  /** Per tile, 1 where there is a way to a gate. */
  reachable: Uint8Array;
}

const tilesOf = (cells: Iterable<Cell>): number[] =>
  [...cells].filter(({ x, z }) => inWorld(x, z)).map(({ x, z }) => tileAt(x, z));

function sideOf(building: Building, side: Facing, floor: Floor, reachable: Uint8Array): Venue {
  const footprint = footprintOf(building);
  const centre = centreOf(footprint);
  const out = STEPS[side];
  const beside = isGate(building.kind) ? footprint : areaBeside(footprint, side);
  const approach = tilesOf(cellsOf(beside)).filter((tile) => floor.footing[tile] !== Footing.blocked);
  return {
    id: building.id,
    front: {
      x: centre.x + (out.x * footprint.width * TILE_METRES) / 2,
      z: centre.z + (out.z * footprint.depth * TILE_METRES) / 2,
    },
    out,
    halfWidthMetres: (FACILITIES[building.kind].across * TILE_METRES) / 2,
    approach,
    cutOff: !approach.some((tile) => reachable[tile]),
  };
}

const byId = <T extends Venue>(venues: T[]): Map<number, T> => new Map(venues.map((venue) => [venue.id, venue]));

export function venuesOf({ buildings }: Grounds, floor: Floor): Venues {
  const gateBuildings = buildings.filter(({ kind }) => isGate(kind));
  const reachable = reachableFrom(
    floor,
    gateBuildings.flatMap((gate) => tilesOf(cellsOf(footprintOf(gate)))),
  );
  const frontOf = (building: Building): Venue => sideOf(building, building.facing, floor, reachable);

  const gates = buildings.flatMap((building): Gate[] =>
    isGate(building.kind) ? [{ ...frontOf(building), ...entranceOf(building.kind) }] : [],
  );
  const stages = buildings
    .filter(({ kind }) => isStage(kind))
    .map((building, age): Stage => {
      const venue = frontOf(building);
      const metres = sumOf(gates, ({ front }) => lengthOf(front.x - venue.front.x, front.z - venue.front.z));
      const billed = age < LINEUP.billedStages;
      return {
        ...venue,
        metresFromGates: metres / gates.length,
        billed,
        route: billed ? Route.firstStage + age : Route.openStages,
        show: undefined,
        sight: undefined,
      };
    });

  // A facility whose door is blocked serves from any side that is not.
  const services = buildings.flatMap((building): Service[] => {
    if (!isService(building.kind)) return [];
    const door = frontOf(building);
    const others = door.cutOff
      ? [1, 3, 2].map((quarters) => sideOf(building, turned(building.facing, quarters), floor, reachable))
      : [];
    const counter = counterOf(building.kind);
    const visitSeconds = NEED_KINDS.map((need) => counter.visitSeconds[need] ?? 0);
    return [{ ...(others.find((side) => !side.cutOff) ?? door), counter, visitSeconds }];
  });

  const servicesByNeed = NEED_KINDS.map((_, need) => services.filter((service) => serves(service, need)));
  return {
    gates,
    gateById: byId(gates),
    billedStages: stages.filter(({ billed }) => billed),
    openStages: stages.filter(({ billed }) => !billed),
    tempting: [],
    stageById: byId(stages),
    servicesByNeed,
    quickestSecondsByNeed: servicesByNeed.map((some, need) =>
      Math.min(...some.map(({ visitSeconds }) => visitSeconds[need])),
    ),
    serviceById: byId(services),
    reachable,
  };
}

export const sightOf = (stage: Stage, grounds: Grounds): Sight => (stage.sight ??= sightFrom(stage, grounds));

export const routeCount = (venues: Venues): number => Route.firstStage + venues.billedStages.length;

/** How far in front of a venue a point lies; below 0 is behind its front. */
export const metresBefore = ({ front, out }: Venue, x: number, z: number): number =>
  (x - front.x) * out.x + (z - front.z) * out.z;

/** How far a point lies to one side of the middle of a venue's front. */
export const metresAside = ({ front, out }: Venue, x: number, z: number): number =>
  (z - front.z) * out.x - (x - front.x) * out.z;
