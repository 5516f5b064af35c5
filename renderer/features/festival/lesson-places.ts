/** Where on the grounds a hint can be followed. Each place is put to the rules of building, since maps differ. */

import { FACILITIES, type FacilityKind, isGate, isStage } from '#shared/content/facilities';
import { type Area, areaBetween, type Cell, grown, overlaps, STEPS, turned } from '#shared/grid';
import { type BuildCommand, planBuild } from '#shared/grounds/building/plan';
import { areaBeside, type Building, footprintOf } from '#shared/grounds/buildings';
import type { Grounds } from '#shared/grounds/grounds';
import { gateSitesIn } from '#shared/grounds/plots';
import type { Shown } from '../../link/store';
import { buildContextOf } from './tools/previews';

type Place = (shown: Shown) => Area | undefined;

/** A place is asked for on every frame, and worked out again only when the grounds change. */
function remembered(find: Place): Place {
  const found = new WeakMap<Grounds, Area | undefined>();
  return (shown) => {
    if (!found.has(shown.grounds)) found.set(shown.grounds, find(shown));
    return found.get(shown.grounds);
  };
}

const canBuild = (shown: Shown, command: BuildCommand): boolean =>
  planBuild(buildContextOf(shown), command).refusal === null;

const endsOf = ({ x, z, width, depth }: Area): { from: Cell; to: Cell } => ({
  from: { x, z },
  to: { x: x + width - 1, z: z + depth - 1 },
});

const oldest = ({ grounds }: Shown, isWanted: (kind: FacilityKind) => boolean): Building | undefined =>
  grounds.buildings.find(({ kind }) => isWanted(kind));

/** A strip along a building's front, `from` to `to` tiles out, and `margin` tiles wider on each side. */
function stripBefore(building: Building, from: number, to: number, margin: number): Area {
  const { x, z, width, depth } = areaBeside(footprintOf(building), building.facing);
  const out = STEPS[building.facing];
  const [acrossX, acrossZ] = [Math.abs(out.z) * margin, Math.abs(out.x) * margin];
  return areaBetween(
    { x: x + out.x * from - acrossX, z: z + out.z * from - acrossZ },
    { x: x + width - 1 + out.x * to + acrossX, z: z + depth - 1 + out.z * to + acrossZ },
  );
}

export const guardsAStage = ({ grounds }: Shown, area: Area): boolean =>
  grounds.buildings.some((stage) => isStage(stage.kind) && overlaps(stripBefore(stage, 0, 6, 3), area));

export const wayIn = remembered((shown) => {
  const gate = oldest(shown, isGate);
  const strip = gate && stripBefore({ ...gate, facing: turned(gate.facing, 2) }, 0, 11, 0);
  return strip && canBuild(shown, { type: 'drawPath', ...endsOf(strip) }) ? strip : undefined;
});

/** A strip as long as three of these barriers, before the headliner's stage. */
export const frontOfStage = (barrier: FacilityKind): Place =>
  remembered((shown) => {
    const stage = shown.grounds.buildingById.get(shown.hud.headliner?.set.stageId ?? 0) ?? oldest(shown, isStage);
    if (!stage) return undefined;
    const tiles = 3 * FACILITIES[barrier].across;
    const strip = stripBefore(stage, 1, 1, Math.max(0, Math.floor((tiles - FACILITIES[stage.kind].across) / 2)));
    const length = Math.max(tiles, strip.width, strip.depth);
    const row = strip.width > 1 ? { ...strip, width: length } : { ...strip, depth: length };
    return canBuild(shown, { type: 'place', kind: barrier, facing: stage.facing, ...endsOf(row) }) ? row : undefined;
  });

/** A new way through the fence is marked this many tiles along from the first gate, or as near to there as it fits. */
const APART_TILES = 6;

export const inTheFence = (kind: FacilityKind): Place =>
  remembered((shown) => {
    const gate = oldest(shown, isGate);
    if (!gate) return undefined;
    const along = STEPS[turned(gate.facing, 3)];
    const tilesOff = ({ x, z }: Cell): number =>
      Math.hypot(x - gate.x - APART_TILES * along.x, z - gate.z - APART_TILES * along.z);
    const taken = shown.grounds.buildings.map(footprintOf);
    const site = gateSitesIn(shown.grounds.owners, grown(shown.grounds.bounds, 1))
      .toSorted((a, b) => tilesOff(a) - tilesOff(b))
      .filter((each) => !taken.some((area) => overlaps(area, footprintOf(each))))
      .find(({ x, z, facing }) => canBuild(shown, { type: 'place', kind, facing, from: { x, z }, to: { x, z } }));
    return site && footprintOf(site);
  });

export const uncheckedGate: Place = ({ hud, grounds }) => {
  const gate = grounds.buildingById.get(hud.uncheckedGateIds[0]);
  return gate && footprintOf(gate);
};

/** The first gate, if this kind can be built over it. */
export const overFirstGate = (kind: FacilityKind): Place =>
  remembered((shown) => {
    const gate = oldest(shown, isGate);
    if (!gate) return undefined;
    const cell = { x: gate.x, z: gate.z };
    return canBuild(shown, { type: 'place', kind, facing: gate.facing, from: cell, to: cell })
      ? footprintOf(gate)
      : undefined;
  });
