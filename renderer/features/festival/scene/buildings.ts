import { Group } from 'three';
import { FACILITIES, FACILITY_KINDS, type FacilityKind, isBarrier } from '#shared/content/facilities';
import { areaOfCell, cellsOf, centreOf, grown, STEPS, tileAt } from '#shared/grid';
import { type Building, footprintOf, type Site } from '#shared/grounds/buildings';
import { colourOfBuilding } from '../../../engine/palette';
import { Passes, type Placement, Props } from '../../../engine/props';
import { environment } from '../../../engine/shading';
import { DRESSING_COLOURS } from '../models/dressing';
import { FACILITY_LOOKS } from '../models/looks';

export const placementOf = (site: Site): Placement => ({ ...centreOf(footprintOf(site)), facing: STEPS[site.facing] });

const isLink = (kind: FacilityKind): boolean =>
  isBarrier(kind) && FACILITIES[kind].across * FACILITIES[kind].deep === 1;

/** The links of a barrier line each turn to lie along it. */
function placementsInLine(links: readonly Site[]): Placement[] {
  const taken = new Set(links.map(({ x, z }) => tileAt(x, z)));
  return links.map((link) => {
    const beside = [...cellsOf(grown(areaOfCell(link), 1))].filter(({ x, z }) => taken.has(tileAt(x, z)));
    const [first, last] = [beside[0], beside[beside.length - 1]];
    const length = Math.hypot(last.x - first.x, last.z - first.z);
    const facing = length > 0 ? { x: (first.z - last.z) / length, z: (last.x - first.x) / length } : STEPS[link.facing];
    return { ...placementOf(link), facing };
  });
}

/** One set of props for each kind of building. */
export class SiteProps extends Group {
  private readonly byKind: [FacilityKind, Props][];

  constructor(passes = Passes.shadowed) {
    super();
    this.byKind = FACILITY_KINDS.map((kind) => [kind, new Props(FACILITY_LOOKS[kind].model(), passes)]);
    this.add(...this.byKind.map(([, props]) => props));
  }

  show<T extends Site>(sites: readonly T[], lookOf: (site: T) => Partial<Placement>): void {
    for (const [kind, props] of this.byKind) {
      const alike = sites.filter((site) => site.kind === kind);
      const placements = isLink(kind) ? placementsInLine(alike) : alike.map(placementOf);
      props.show(alike.map((site, index) => ({ ...placements[index], ...lookOf(site) })));
    }
  }
}

export class Buildings extends SiteProps {
  /** `fresh` are the ones that have just been built or moved, and pop in. */
  showBuildings(buildings: readonly Building[], fresh: ReadonlySet<number>): void {
    this.show(buildings, ({ id, colour }) => ({
      tint: colour ? DRESSING_COLOURS[colour] : colourOfBuilding(id),
      bornAt: fresh.has(id) ? environment.uSeconds.value : undefined,
    }));
  }
}
