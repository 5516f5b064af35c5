import { Group } from 'three';
import { FACILITY_KINDS, type FacilityKind } from '#shared/content/facilities';
import { centreOf, STEPS } from '#shared/grid';
import { type Building, footprintOf, type Site } from '#shared/grounds/buildings';
import { colourOfBuilding } from '../../../engine/palette';
import { Passes, type Placement, Props } from '../../../engine/props';
import { environment } from '../../../engine/shading';
import { DRESSING_COLOURS } from '../models/dressing';
import { FACILITY_LOOKS } from '../models/looks';

export const placementOf = (site: Site): Placement => ({ ...centreOf(footprintOf(site)), facing: STEPS[site.facing] });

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
      props.show(sites.filter((site) => site.kind === kind).map((site) => ({ ...placementOf(site), ...lookOf(site) })));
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
