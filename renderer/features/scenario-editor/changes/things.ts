/** Putting things on a plan and moving them, by the building rules of play with every shortage lifted. */

import { type FacilityKind, isGiven, PLAIN_GATE, KIT_KINDS, standsInFence } from '#shared/content/facilities';
import { MAX_RECORD } from '#shared/content/progression';
import { type Area, areaOfCell, type Cell, grown, overlaps, TILE_COUNT } from '#shared/grid';
import type { BuildContext, Mark } from '#shared/grounds/building/draft';
import { type BuildCommand, planBuild } from '#shared/grounds/building/plan';
import { footprintOf, type Site, siteOf } from '#shared/grounds/buildings';
import { buildingAt } from '#shared/grounds/grounds';
import { gateSitesIn } from '#shared/grounds/plots';
import { leastBy, recordOf } from '#shared/maths';
import { type Plan, SCENARIO_LIMITS, type Thing } from '#shared/scenario/plan';
import { type Refusal, refuse } from '#shared/text/refusals';
import { remembering, surveyed } from './survey';

const GATE_SNAP_TILES = 3;
const NOBODY = new Uint32Array(TILE_COUNT);

/** The rules never build an open way in, but it fits wherever a gate does. */
const standIn = (kind: FacilityKind): Thing['kind'] => (isGiven(kind) ? PLAIN_GATE : (kind as Thing['kind']));

/** Nothing in it is fixed, and each building's id is one more than its place among the plan's things. */
export const contextOf = remembering(
  ({ terrain, grounds, things }: Plan) => [terrain, grounds, things],
  (plan): BuildContext => ({
    grounds: surveyed({
      ...plan,
      parade: undefined,
      things: plan.things.map((thing) => ({ ...thing, kind: standIn(thing.kind), fixed: false })),
    }),
    nextBuildingId: plan.things.length + 1,
    maxAttendeesEver: MAX_RECORD,
    pieces: recordOf(KIT_KINDS, () => Infinity),
    occupancy: NOBODY,
    performingStageIds: [],
  }),
);

export const isFixed = ({ fixed, kind }: Thing): boolean => fixed || isGiven(kind);

/** Its place among the plan's things, or −1. */
export const thingAt = (plan: Plan, cell: Cell): number => (buildingAt(contextOf(plan).grounds, cell)?.id ?? 0) - 1;

export const areaOfThing = (plan: Plan, index: number): Area => footprintOf(contextOf(plan).grounds.buildings[index]);

export const thingsIn = (plan: Plan, area: Area): number[] =>
  [...plan.things.keys()].filter((index) => overlaps(areaOfThing(plan, index), area));

export const withoutThings = ({ things }: Plan, indices: readonly number[]): Partial<Plan> => ({
  things: things.filter((_, index) => !indices.includes(index)),
});

/** A gate only fits the perimeter, which is thin, so the pointer need only come near it. */
function snapped(plan: Plan, kind: FacilityKind, cell: Cell): Cell {
  const near = grown(areaOfCell(cell), GATE_SNAP_TILES);
  const sites = standsInFence(kind) ? gateSitesIn(contextOf(plan).grounds.owners, near) : [];
  const { x, z } = leastBy(sites, (site) => Math.hypot(site.x - cell.x, site.z - cell.z)) ?? cell;
  return { x, z };
}

export const standingAt = (thing: Thing, { x, z, facing }: Site): Thing => ({ ...thing, at: [x, z], facing });

export interface Attempt {
  marks: Mark[];
  /** Set if nothing would change. */
  refusal: Refusal | null;
  things: Thing[];
  added: number;
}

function attempt(plan: Plan, command: BuildCommand, thing: Thing): Attempt {
  const { edit, marks, refusal } = planBuild(contextOf(plan), command);
  const gone = new Set(edit.removed.map(({ id }) => id - 1));
  // Stages are named and billed in the order of the list, so whatever is moved keeps its place in it.
  const kept = plan.things.flatMap((old, index) => {
    const moved = edit.added.find(({ id }) => id === index + 1);
    return moved ? standingAt(thing, moved) : gone.has(index) ? [] : old;
  });
  const fresh = edit.added.filter(({ id }) => id > plan.things.length).map((site) => standingAt(thing, site));
  const things = [...kept, ...fresh];
  const excess =
    things.length > SCENARIO_LIMITS.things ? refuse('tooManyThings', { most: SCENARIO_LIMITS.things }) : null;
  return {
    marks: marks.map((mark) => ({
      area: mark.area,
      site: mark.site && siteOf({ ...mark.site, kind: thing.kind }),
      refusal: excess ?? mark.refusal,
    })),
    refusal: refusal ?? excess,
    things,
    added: edit.added.length,
  };
}

/** A row of things like this one, from one cell towards another. */
export function placing(plan: Plan, like: Omit<Thing, 'at'>, start: Cell, end: Cell): Attempt {
  const [from, to] = [start, end].map((cell) => snapped(plan, like.kind, cell));
  const { facing, colour, style } = like;
  const command: BuildCommand = { type: 'place', kind: standIn(like.kind), facing, from, to, colour, style };
  return attempt(plan, command, { ...like, at: [from.x, from.z] });
}

export function moving(plan: Plan, index: number, to: Cell, facing: Thing['facing']): Attempt {
  const thing = plan.things[index];
  return attempt(plan, { type: 'move', buildingId: index + 1, to: snapped(plan, thing.kind, to), facing }, thing);
}
