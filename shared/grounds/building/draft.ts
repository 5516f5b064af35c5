import { PEOPLE_PER_TILE } from '../../content/danger';
import {
  FACILITY_KINDS,
  type FacilityKind,
  isDressing,
  isGate,
  isGiven,
  isKit,
  slotKindOf,
  slotsTaken,
  standsInFence,
} from '../../content/facilities';
import type { Pieces } from '../../content/kit';
import { nextPlotAt, nextSlotAt, plotsEarnedAt, slotsAt, STARTING_PLOTS } from '../../content/progression';
import { LAND } from '../../content/terrain';
import { type Area, areaOfCell, areaOfPlot, type Cell, cellsOf, inWorld, tileAt } from '../../grid';
import { sumOf } from '../../maths';
import { message } from '../../text/message';
import { type Refusal, refuse } from '../../text/refusals';
import { type Building, footprintOf, type Site, siteOf } from '../buildings';
import {
  buildingAt,
  type Buildable,
  checkGateway,
  checkTerrain,
  type Grounds,
  type Surface,
  SURFACES,
} from '../grounds';
import { gateFits, groundsPlots, inGrounds, inInterior, Owner, touchesGrounds } from '../plots';
import { type Edit, emptyEdit } from './edit';

/** All that the building rules may read. The simulation fills it from its state, a preview from a snapshot. */
export interface BuildContext {
  grounds: Grounds;
  nextBuildingId: number;
  maxAttendeesEver: number;
  pieces: Pieces;
  /** People per tile. */
  occupancy: Uint32Array;
  performingStageIds: readonly number[];
  /** The plots that a campaign has claimed for the grounds. In Endless there is no such list: plots are earned. */
  claimedPlots?: readonly number[];
}

/** One piece of a preview: green without a refusal, red with one. */
export interface Mark {
  area: Area;
  site?: Site;
  refusal: Refusal | null;
}

/**
 * An edit in the making, and the only home of the building rules. Each step is judged against the grounds as the
 * steps before it would leave them, and is taken only if it is allowed. The grounds themselves never change.
 */
export class Draft {
  readonly edit: Edit = emptyEdit();
  readonly marks: Mark[] = [];
  readonly owners: Uint8Array;
  // These three overlay the grounds with the steps taken so far. The first two hold only the tiles that have changed.
  private readonly built = new Map<number, boolean>();
  private readonly surfaces = new Map<number, Surface>();
  private readonly counts = new Map<FacilityKind, number>();
  private nextBuildingId: number;

  constructor(readonly context: BuildContext) {
    this.owners = context.grounds.owners.slice();
    this.nextBuildingId = context.nextBuildingId;
    for (const { kind } of context.grounds.buildings) this.counts.set(kind, this.countOf(kind) + 1);
  }

  countOf(kind: FacilityKind): number {
    return this.counts.get(kind) ?? 0;
  }

  get gateCount(): number {
    return sumOf(FACILITY_KINDS.filter(isGate), (kind) => this.countOf(kind));
  }

  isBuiltOn({ x, z }: Cell): boolean {
    return inWorld(x, z) && (this.built.get(tileAt(x, z)) ?? this.context.grounds.buildingIds[tileAt(x, z)] !== 0);
  }

  surfaceAt({ x, z }: Cell): Surface {
    if (!inWorld(x, z)) return 'grass';
    return this.surfaces.get(tileAt(x, z)) ?? SURFACES[this.context.grounds.surfaces[tileAt(x, z)]];
  }

  /** Marks an area as refused, and changes nothing. */
  reject(area: Area, refusal: Refusal): void {
    this.marks.push({ area, refusal });
  }

  /** Adds a new building, or with an `id` puts a known one back. Any dressing that is in its way goes. */
  add(site: Site, id?: number): void {
    const refusal = this.checkSite(site);
    this.marks.push({ area: footprintOf(site), site, refusal });
    if (refusal) return;
    for (const cell of cellsOf(footprintOf(site))) {
      const dressing = this.dressingAt(cell);
      if (dressing) this.lift(dressing);
    }
    this.edit.added.push({ id: id ?? this.nextBuildingId++, ...siteOf(site) });
    this.setBuilt(site, true);
  }

  /** Takes a building away for good. */
  demolish(building: Building): void {
    const isLastGate = isGate(building.kind) && this.gateCount === 1;
    if (isLastGate) this.reject(footprintOf(building), refuse('lastGate'));
    else if (this.lift(building)) this.marks.push({ area: footprintOf(building), refusal: null });
  }

  /** Picks a building up, so that it can be added elsewhere. */
  lift(building: Building): boolean {
    const refusal = this.checkLift(building);
    if (refusal) {
      this.reject(footprintOf(building), refusal);
      return false;
    }
    this.edit.removed.push(building);
    this.setBuilt(building, false);
    return true;
  }

  resurface(cell: Cell, surface: Surface): void {
    const refusal = surface === 'grass' ? null : this.checkLand(cell, surface, surface === 'path');
    this.marks.push({ area: areaOfCell(cell), refusal });
    if (refusal) return;
    const tile = tileAt(cell.x, cell.z);
    this.edit.resurfaced.push([tile, this.surfaceAt(cell), surface]);
    this.surfaces.set(tile, surface);
  }

  /** Lays a path or fence as the player's tools do: a path never takes down a fence. */
  lay(cell: Cell, surface: 'path' | 'fence'): void {
    const before = this.surfaceAt(cell);
    if (before === surface || (surface === 'path' && before === 'grass' && this.isFirmLand(cell))) return;
    if (before === 'fence') this.reject(areaOfCell(cell), refuse('occupied'));
    else this.resurface(cell, surface);
  }

  annex(plot: number): boolean {
    const refusal = this.checkAnnex(plot);
    this.marks.push({ area: areaOfPlot(plot), refusal });
    if (refusal) return false;
    this.owners[plot] = Owner.grounds;
    this.edit.annexed.push(plot);
    return true;
  }

  /** Gives a plot up again, which only undoing an annexation does. */
  release(plot: number): void {
    if (this.isDangerous(areaOfPlot(plot))) return this.reject(areaOfPlot(plot), refuse('dangerousTile'));
    this.owners[plot] = Owner.nobody;
    this.edit.released.push(plot);
  }

  /** Why no more of a kind may be built, wherever that would be. */
  checkSupply(kind: FacilityKind): Refusal | null {
    const { maxAttendeesEver, pieces } = this.context;
    if (isGiven(kind) || (isKit(kind) && this.countOf(kind) >= (pieces[kind] ?? 0))) {
      return refuse('noKit', { facility: message(`facility.${kind}.name`) });
    }
    const slotKind = slotKindOf(kind);
    const countWithIt = (other: FacilityKind): number => this.countOf(other) + Number(other === kind);
    if (!slotKind || slotsTaken(kind, countWithIt) <= slotsAt(maxAttendeesEver)) return null;
    return refuse('noSlots', {
      facility: message(`facility.${slotKind}.name`),
      attendees: nextSlotAt(maxAttendeesEver),
    });
  }

  checkSite(site: Site): Refusal | null {
    const isInFence = standsInFence(site.kind);
    const shortage = this.checkSupply(site.kind);
    if (shortage) return shortage;
    if (isInFence && !gateFits(this.owners, site)) return refuse('gateOffPerimeter');
    for (const cell of cellsOf(footprintOf(site))) {
      const refusal = isInFence
        ? this.checkTile(cell, site.kind, false)
        : this.checkLand(cell, site.kind, !isDressing(site.kind));
      if (refusal) return refusal;
      if (this.surfaceAt(cell) === 'fence') return refuse('occupied');
    }
    return isInFence ? checkGateway(this.context.grounds.terrain, site) : null;
  }

  /** Only that which stood there before this edit. */
  private dressingAt(cell: Cell): Building | undefined {
    const building = this.built.has(tileAt(cell.x, cell.z)) ? undefined : buildingAt(this.context.grounds, cell);
    return building && isDressing(building.kind) && !building.isFixed ? building : undefined;
  }

  /** It is as good as a path already. */
  private isFirmLand({ x, z }: Cell): boolean {
    return inWorld(x, z) && LAND[this.context.grounds.terrain[tileAt(x, z)]].footing === 'firm';
  }

  /** For anything but a gate, which stands in the fence and so needs only `checkTile`. */
  private checkLand(cell: Cell, thing: Buildable, ignoresDressing: boolean): Refusal | null {
    if (!inGrounds(this.owners, cell.x, cell.z)) return refuse('outsideGrounds');
    if (!inInterior(this.owners, cell.x, cell.z)) return refuse('onPerimeter');
    return this.checkTile(cell, thing, ignoresDressing);
  }

  private checkTile(cell: Cell, thing: Buildable, ignoresDressing: boolean): Refusal | null {
    const refusal = checkTerrain(this.context.grounds.terrain, cell, thing);
    if (refusal) return refusal;
    if (this.isBuiltOn(cell) && !(ignoresDressing && this.dressingAt(cell))) return refuse('occupied');
    return this.isDangerous(areaOfCell(cell)) ? refuse('dangerousTile') : null;
  }

  private checkLift(building: Building): Refusal | null {
    if (building.isFixed) return refuse('fixedThing');
    if (this.context.performingStageIds.includes(building.id)) return refuse('stagePerforming');
    // The fence closes over the gap that a gate leaves, and nothing may be built on a dangerously crowded tile.
    return standsInFence(building.kind) && this.isDangerous(footprintOf(building)) ? refuse('dangerousTile') : null;
  }

  private checkAnnex(plot: number): Refusal | null {
    const { maxAttendeesEver, claimedPlots } = this.context;
    if (this.owners[plot] !== Owner.nobody)
      return refuse(this.owners[plot] === Owner.grounds ? 'plotOwned' : 'plotNotYours');
    if (!touchesGrounds(this.owners, plot)) return refuse('plotDetached');
    if (claimedPlots) return claimedPlots.includes(plot) ? null : refuse('plotUnclaimed');
    return sparePlots(this.owners, maxAttendeesEver) > 0
      ? null
      : refuse('noPlots', { attendees: nextPlotAt(maxAttendeesEver) });
  }

  private isDangerous(area: Area): boolean {
    for (const { x, z } of cellsOf(area)) {
      if (this.context.occupancy[tileAt(x, z)] >= PEOPLE_PER_TILE.dangerous) return true;
    }
    return false;
  }

  private setBuilt(site: Site, built: boolean): void {
    for (const { x, z } of cellsOf(footprintOf(site))) this.built.set(tileAt(x, z), built);
    this.counts.set(site.kind, this.countOf(site.kind) + (built ? 1 : -1));
  }
}

/** Plots earned and not yet annexed. */
export function sparePlots(owners: Uint8Array, maxAttendeesEver: number): number {
  const toBeHad = owners.filter((owner) => owner !== Owner.neighbour).length;
  const earned = Math.min(STARTING_PLOTS + plotsEarnedAt(maxAttendeesEver), toBeHad);
  return Math.max(0, earned - groundsPlots(owners).length);
}
