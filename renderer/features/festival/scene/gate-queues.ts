import { isGate } from '#shared/content/facilities';
import { WORLD_METRES } from '#shared/grid';
import type { Building } from '#shared/grounds/buildings';
import { BYTES_PER_PERSON, PackedCrowd, Pose } from '#shared/protocol/packed-crowd';
import { noise } from '../../../engine/palette';
import { placementOf } from './buildings';

const ABREAST = 6;
const SPACING_METRES = 0.72;
const MOST_SHOWN = 3000;
const MOST_AT_A_GATE = 240;

/** The simulation only counts those who wait outside. This stands them in a line at each gate. */
export function queuesOutside(buildings: readonly Building[], waiting: number): PackedCrowd {
  const gates = buildings.filter(({ kind }) => isGate(kind)).map(placementOf);
  const count = Math.min(waiting, MOST_SHOWN, gates.length * MOST_AT_A_GATE);
  const crowd = new PackedCrowd(new Uint8Array(count * BYTES_PER_PERSON));
  for (let handle = 0; handle < count; handle++) {
    const { x, z, facing } = gates[handle % gates.length];
    const place = Math.floor(handle / gates.length);
    const back = 1.6 + (Math.floor(place / ABREAST) + noise(handle, 1) * 0.7) * SPACING_METRES;
    const aside = ((place % ABREAST) - ABREAST / 2 + 0.2 + noise(handle, 2) * 0.6) * SPACING_METRES;
    const at = [x + facing.x * back - facing.z * aside, z + facing.z * back + facing.x * aside];
    if (at.some((metres) => metres < 0 || metres > 1.5 * WORLD_METRES)) continue;
    crowd.stand(handle, { x: at[0], z: at[1] }, Pose.standing, { x: -facing.x, z: -facing.z });
  }
  return crowd;
}
