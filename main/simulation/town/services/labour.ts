import { BLUEPRINTS, isCivic, TRADES } from '#shared/town/buildings';
import { levelOf, type Resident } from '#shared/town/people';
import { isWorking, type TownBuilding } from '#shared/town/town';
import { withArticle } from '#shared/words';
import { findById } from '../../find-by-id';
import { isOfWorkingAge, postOf, staffOf, tell } from '../lookups';
import type { Town } from '../state';

const tradeAt = ({ kind }: TownBuilding, seat: number) => TRADES[BLUEPRINTS[kind].jobs[seat]];

/**
 * Lower ranks are filled first, if need be by someone from a higher one. Every civic building gets one person and
 * every business one, before any gets a second; within that, the trades that are hardest to fill come first.
 */
function rankOf(building: TownBuilding, seat: number): number {
  const round = (seat === 0 ? 0 : 2) + (isCivic(building.kind) ? 0 : 1);
  return round * 1000 - tradeAt(building, seat).wage;
}

/** Lets go of everyone whose workplace has burnt, closed or gone. */
export function layOff(town: Town): void {
  for (const resident of town.residents) {
    const workplace = resident.job && findById(town.buildings, resident.job.buildingId);
    if (!resident.job || (workplace && isWorking(workplace))) continue;
    resident.job = null;
    tell(town, resident, 'Lost their job');
  }
}

function vacanciesOf(town: Town, rank: number): { building: TownBuilding; seat: number }[] {
  const staff = staffOf(town);
  return town.buildings.filter(isWorking).flatMap((building) =>
    [...BLUEPRINTS[building.kind].jobs.keys()]
      .filter((seat) => rankOf(building, seat) === rank)
      .filter((seat) => !staff.get(building)?.some(({ worker }) => worker.job?.seat === seat))
      .map((seat) => ({ building, seat })),
  );
}

/** The jobless first, and among them the least educated who will do, which keeps the rest for the jobs that need them. */
function candidatesFor(town: Town, rank: number, level: number): Resident[] {
  const isFree = (resident: Resident): boolean => {
    const post = postOf(town, resident);
    return !post || rankOf(post.workplace, resident.job?.seat ?? 0) > rank;
  };
  return town.residents
    .filter((resident) => isOfWorkingAge(resident) && levelOf(resident) >= level && isFree(resident))
    .toSorted((a, b) => Number(a.job !== null) - Number(b.job !== null) || levelOf(a) - levelOf(b));
}

/** Matches workers to jobs that they qualify for. It also runs when the player builds, so that a school opens at once. */
export function labour(town: Town): void {
  layOff(town);
  const ranks = town.buildings.flatMap((each) => BLUEPRINTS[each.kind].jobs.map((_, seat) => rankOf(each, seat)));
  for (const rank of [...new Set(ranks)].toSorted((a, b) => a - b)) {
    const vacancies = vacanciesOf(town, rank);
    if (vacancies.length === 0) continue;
    const level = Math.max(...new Set(vacancies.map(({ building, seat }) => tradeAt(building, seat).level)));
    const candidates = candidatesFor(town, rank, level);
    vacancies.slice(0, candidates.length).forEach(({ building, seat }, place) => {
      const worker = candidates[place];
      const trade = tradeAt(building, seat);
      if (postOf(town, worker)?.trade !== trade) tell(town, worker, `Became ${withArticle(trade.name)}`);
      if (!worker.job) town.thisYear.tally.hires++;
      worker.job = { buildingId: building.id, seat };
    });
  }
}
