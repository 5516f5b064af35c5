/** Questions about what the incidents that have struck are doing just now. */

import { outcomeOf } from '#shared/content/incidents';
import { tilesApart } from '#shared/grid';
import type { Service } from '../grounds/venues';
import type { Festival } from '../state';
import type { FestivalWorld } from '../world';

/** How near a facility is to an incident, for it to be closed with the one concerned. */
const NEARBY_TILES = 10;

export function isHeld({ incidents }: Festival, what: 'gates' | 'coaches'): boolean {
  for (let index = 0; index < incidents.length; index++) {
    if (incidents[index].endsAt !== null && outcomeOf(incidents[index]).holds === what) return true;
  }
  return false;
}

export function isClosed({ festival: { incidents }, grounds, venues }: FestivalWorld, service: Service): boolean {
  for (let index = 0; index < incidents.length; index++) {
    const { endsAt, buildingId, tile } = incidents[index];
    const closes = endsAt === null ? undefined : outcomeOf(incidents[index]).closes;
    if (!closes) continue;
    if (venues.serviceById.get(buildingId) === service) return true;
    if (closes === 'nearby' && tilesApart(service.approach[0], tile) <= NEARBY_TILES) return true;
    const { buildingById } = grounds;
    if (closes === 'itsKind' && buildingById.get(buildingId)?.kind === buildingById.get(service.id)?.kind) return true;
  }
  return false;
}
