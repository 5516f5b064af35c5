/** The buildings as places to go to. All of it follows from the layout. */

import { type Floor, Footing, reachableFrom } from '#main/simulation/crowd/floor';
import { Pushing } from '#main/simulation/crowd/people';
import {
  counterOf,
  entranceOf,
  facilityOf,
  hasRole,
  isGate,
  isService,
  standsInFence,
} from '#shared/content/facilities';
import type { Aura, Counter, Entrance } from '#shared/content/facility';
import { NEED_KINDS } from '#shared/content/needs';
import { LINEUP } from '#shared/festival/timetable';
import { type Area, type Facing, tilesIn, turned } from '#shared/grid';
import { blocksOf } from '#shared/grounds/blocks';
import { areaBeside, type Building, footprintOf, type Frontage, frontageOf } from '#shared/grounds/buildings';
import type { Grounds } from '#shared/grounds/grounds';
import { type Rig, rigsOf } from '#shared/grounds/rigs';
import { countOf, lengthOf, sumOf } from '#shared/maths';
import { Route } from '../routes';
import type { StageSet } from '../state';

/** Its frontage is that of the side that people come to. */
export interface Venue extends Frontage {
  id: number;
  /** The open tiles along its front, which its route leads to. For a gate or an exit, its own tiles. */
  approach: number[];
  /** Nobody can walk to it from a gate. */
  cutOff: boolean;
}

export interface Gate extends Venue, Entrance {}

/** What is happening on a stage. It is scratch space, set by `lightStages` early in each tick. */
export interface Performance {
  show: StageSet | undefined;
  /** How far its sound carries, as against the usual. 0 while nobody is playing. */
  reachPercent: number;
  /** It is silent when it should not be. */
  isInterrupted: boolean;
  stars: number;
  /** For a billed artist: by genre, how many in `TASTES` of that genre's fans love them. */
  lovedBy: Uint16Array | undefined;
  /** How hard its eager fans push, and how many in `TASTES` of the others a surge carries along. */
  fervour: number;
  sweptTastes: number;
  /** A hit song is playing, or a pit is open. */
  isPeaking: boolean;
  hasPit: boolean;
  isSeated: boolean;
}

const NO_PERFORMANCE: Performance = {
  show: undefined,
  reachPercent: 0,
  isInterrupted: false,
  stars: 1,
  lovedBy: undefined,
  fervour: Pushing.no,
  sweptTastes: 0,
  isPeaking: false,
  hasPit: false,
  isSeated: false,
};

export interface Stage extends Venue, Performance {
  rig: Rig;
  /** As the crow flies, on average. */
  metresFromGates: number;
  /** The line-up books sets for it. Stages past the limit are *open*: anyone may play, and people drop in. */
  billed: boolean;
  route: number;
}

/** One facility, or a block of them with one queue. */
export interface Service extends Venue {
  counter: Counter;
  /** By need, as a place in `NEED_KINDS`: how long a visit takes, or 0 for a need that is not served here. */
  visitSeconds: number[];
}

export const serves = ({ visitSeconds }: Service, need: number): boolean => visitSeconds[need] > 0;

export interface Venues {
  gates: Gate[];
  gateById: Map<number, Gate>;
  exits: Venue[];
  exitById: Map<number, Venue>;
  billedStages: Stage[];
  openStages: Stage[];
  /**
   * Scratch space, set by `lightStages`: the stages that someone with time to spare would look in on, and those on which a
   * billed artist is on or about to be.
   */
  tempting: Stage[];
  billing: Stage[];
  stageById: Map<number, Stage>;
  servicesByNeed: Service[][];
  quickestSecondsByNeed: number[];
  /** By the id of any building in its block. */
  serviceById: Map<number, Service>;
  /** The tiles of each campsite and each shuttle stop, of those that have a way to a gate. */
  camps: number[][];
  stops: number[][];
  discoCount: number;
  hasPlayground: boolean;
  /** Per tile, 1 where there is a way to a gate. */
  reachable: Uint8Array;
}

const byId = <T extends Venue>(venues: T[]): Map<number, T> => new Map(venues.map((venue) => [venue.id, venue]));

type SideOf = (building: Building, side?: Facing, area?: Area) => Venue;

function stagesOf(grounds: Grounds, gates: readonly Gate[], sideOf: SideOf): Stage[] {
  return rigsOf(grounds).flatMap((rig, age): Stage[] => {
    const building = grounds.buildingById.get(rig.id);
    if (!building) return [];
    const metres = sumOf(gates, ({ front }) => lengthOf(front.x - rig.front.x, front.z - rig.front.z));
    const billed = age < LINEUP.billedStages;
    const route = billed ? Route.firstStage + age : Route.openStages;
    return [{ ...sideOf(building), ...NO_PERFORMANCE, rig, metresFromGates: metres / gates.length, billed, route }];
  });
}

/** A facility whose door is blocked serves from any side that is not. */
function servicesOf({ buildings }: Grounds, sideOf: SideOf): Map<number, Service> {
  const entries = blocksOf(buildings).flatMap(({ members, area }) => {
    const [first] = members;
    if (!isService(first.kind)) return [];
    const sides = [0, 1, 3, 2].map((quarters) => () => sideOf(first, turned(first.facing, quarters), area));
    const door = (sides.find((side) => !side().cutOff) ?? sides[0])();
    const counter = { ...counterOf(first.kind), places: counterOf(first.kind).places * members.length };
    const service = { ...door, counter, visitSeconds: NEED_KINDS.map((need) => counter.visitSeconds[need] ?? 0) };
    return members.map(({ id }) => [id, service] as const);
  });
  return new Map(entries);
}

export function venuesOf(grounds: Grounds, floor: Floor): Venues {
  const { buildings } = grounds;
  const withRole = (role: 'entrance' | 'exit' | 'camp' | 'stop'): Building[] =>
    buildings.filter(({ kind }) => hasRole(role)(kind));
  const reachable = reachableFrom(
    floor,
    withRole('entrance').flatMap((gate) => tilesIn(footprintOf(gate))),
  );
  const sideOf: SideOf = (building, side = building.facing, area = footprintOf(building)) => {
    const beside = standsInFence(building.kind) ? area : areaBeside(area, side);
    const approach = tilesIn(beside).filter((tile) => floor.footing[tile] !== Footing.blocked);
    return { id: building.id, ...frontageOf(area, side), approach, cutOff: !approach.some((tile) => reachable[tile]) };
  };
  const groundOf = (role: 'camp' | 'stop'): number[][] =>
    withRole(role)
      .map((building) => tilesIn(footprintOf(building)))
      .filter(([tile]) => reachable[tile]);
  const countWith = (aura: Aura): number =>
    countOf(buildings, ({ kind }) => facilityOf(kind).auras?.[aura] !== undefined);

  const gates = buildings.flatMap((building): Gate[] =>
    isGate(building.kind) ? [{ ...sideOf(building), ...entranceOf(building.kind) }] : [],
  );
  const exits = withRole('exit').map((building) => sideOf(building));
  const stages = stagesOf(grounds, gates, sideOf);
  const serviceById = servicesOf(grounds, sideOf);
  const services = [...new Set(serviceById.values())];
  const servicesByNeed = NEED_KINDS.map((_, need) => services.filter((service) => serves(service, need)));
  return {
    gates,
    gateById: byId(gates),
    exits,
    exitById: byId(exits),
    billedStages: stages.filter(({ billed }) => billed),
    openStages: stages.filter(({ billed }) => !billed),
    tempting: [],
    billing: [],
    stageById: byId(stages),
    servicesByNeed,
    quickestSecondsByNeed: servicesByNeed.map((some, need) =>
      Math.min(...some.map(({ visitSeconds }) => visitSeconds[need])),
    ),
    serviceById,
    camps: groundOf('camp'),
    stops: groundOf('stop'),
    discoCount: countWith('danceFloor'),
    hasPlayground: countWith('play') > 0,
    reachable,
  };
}

export const routeCount = (venues: Venues): number => Route.firstStage + venues.billedStages.length;

/** How far in front of a venue a point lies; below 0 is behind its front. */
export const metresBefore = ({ front, out }: Venue, x: number, z: number): number =>
  (x - front.x) * out.x + (z - front.z) * out.z;

/** How far a point lies to one side of the middle of a venue's front. */
export const metresAside = ({ front, out }: Venue, x: number, z: number): number =>
  (z - front.z) * out.x - (x - front.x) * out.z;
