import { FACILITIES, type FacilityKind, facilityOf, isBarrier, standsInFence } from '#shared/content/facilities';
import { areaOfCell, cellsOf, centreOf, grown, STEPS, TILE_METRES, tileAt } from '#shared/grid';
import { type Building, footprintOf, type Site } from '#shared/grounds/buildings';
import { Assortment, type Item } from '../../../engine/assortment';
import { environment } from '../../../engine/light/environment';
import { SIDES } from '../../../engine/models/kit';
import { colourOfBuilding } from '../../../engine/palette';
import type { Placement } from '../../../engine/props';
import { relief } from '../../../engine/relief';
import { DRESSING_COLOURS } from '../models/dressing';
import { styledModel } from '../models/dressing-styles';
import { FACILITY_LOOKS } from '../models/looks';

/** Whatever is walked on, or joins up into a line, bends with the land instead. */
const isRigid = (kind: FacilityKind): boolean =>
  !facilityOf(kind).underfoot && !isBarrier(kind) && !standsInFence(kind);

export const placementOf = (site: Site): Placement => ({
  ...centreOf(footprintOf(site)),
  facing: STEPS[site.facing],
  ...(!relief.isLevel && isRigid(site.kind) && { floorMetres: relief.floorOver(footprintOf(site)) }),
});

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

/** Names a place in a row, for finding whether anything stands there. */
const placeInRow = (row: string, { x, z, facing }: Placement): string => [row, x, z, facing.x, facing.z].join();

/** Each site's model: its variant goes by where it stands, and its ends by what stands beside it. */
export function itemsOf(sites: readonly Site[]): Item[] {
  const links = sites.filter(({ kind }) => isLink(kind));
  const inLine = new Map(placementsInLine(links).map((placement, index) => [links[index], placement]));
  const taken = new Set(sites.map((site) => placeInRow(FACILITY_LOOKS[site.kind].row ?? '', placementOf(site))));
  return sites.map((site) => {
    const { model, variants = 1, row } = FACILITY_LOOKS[site.kind];
    const placement = inLine.get(site) ?? placementOf(site);
    const [{ x, z, facing }, { across }] = [placement, FACILITIES[site.kind]];
    const joins = SIDES.map((side) => {
      const metres = side * across * TILE_METRES;
      return (
        row !== undefined && taken.has(placeInRow(row, { x: x + facing.z * metres, z: z - facing.x * metres, facing }))
      );
    });
    // Dressing is laid at even spacings, so its turns are counted in threes.
    const step = across > 1 ? across : 3;
    const variant = Math.abs(Math.floor(site.x / step) + Math.floor(site.z / step)) % variants;
    const { kind, style } = site;
    const name = (style ? [kind, style] : [kind, variant, ...joins]).join();
    return { ...placement, name, model: () => (style && styledModel(kind, style)) ?? model(variant, joins) };
  });
}

export class Buildings extends Assortment {
  /** `fresh` are the ones that have just been built or moved, and pop in. */
  showBuildings(buildings: readonly Building[], fresh: ReadonlySet<number>): void {
    this.show(
      itemsOf(buildings).map((item, index) => {
        const { id, colour } = buildings[index];
        const tint = colour ? DRESSING_COLOURS[colour] : colourOfBuilding(id);
        return { ...item, tint, bornAt: fresh.has(id) ? environment.uSeconds.value : undefined };
      }),
    );
  }
}
