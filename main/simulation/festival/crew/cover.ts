/** Where the crew's work reaches. */

import { JOB_KINDS, type JobKind } from '#shared/content/crew';
import { areaOfCell, cellOf } from '#shared/grid';
import { around } from '#shared/grounds/surroundings';
import { recordOf } from '#shared/maths';
import type { Gate } from '../grounds/venues';
import type { FestivalWorld } from '../world';
import { reachOfTeam } from './hands';

/** Each job's bit in `world.cover`. */
export const CoverBit: Record<JobKind, number> = { ...recordOf(JOB_KINDS, (job) => 1 << JOB_KINDS.indexOf(job)) };

/** With no team, each person takes this many more ticks to get through a gate. */
const UNSTAFFED_TICKS = 1;

export function markCover(world: FestivalWorld): void {
  const { festival, cover } = world;
  cover.fill(0);
  for (const team of festival.teams.filter(({ isAtWork }) => isAtWork)) {
    around(areaOfCell(cellOf(team.post)), reachOfTeam(world, team), (tile) => (cover[tile] |= CoverBit[team.job]));
  }
}

export const isStaffed = ({ cover }: FestivalWorld, gate: Gate): boolean =>
  gate.isOpen === true || (cover[gate.approach[0]] & CoverBit.tickets) !== 0;

export const admitEveryTicksAt = (world: FestivalWorld, gate: Gate): number =>
  gate.admitEveryTicks + (isStaffed(world, gate) ? 0 : UNSTAFFED_TICKS);
