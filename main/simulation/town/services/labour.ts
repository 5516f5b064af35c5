import { BLUEPRINTS, isCivic, type Trade, TRADES } from '#shared/content/town-buildings';
import { groupBy } from '#shared/maths';
import { message } from '#shared/text/message';
import { EDUCATION, levelOf, type Resident } from '#shared/town/people';
import { isWorking, priorityOf, type TownBuilding } from '#shared/town/town';
import { homeOfResident, isJobless, lookUp, postOf, staffOf, tell } from '../lookups';
import type { Town } from '../state';

interface Vacancy {
  building: TownBuilding;
  seat: number;
}

const tradeAt = ({ building, seat }: Vacancy): Trade => BLUEPRINTS[building.kind].jobs[seat];

/**
 * The order in which jobs are filled, lowest first. The first seat of every civic building comes first, then the first
 * seat of every other workplace, and then their remaining seats in the same order. Within each step, better paid trades
 * come first, being the hardest to fill. A high priority moves all of a building's seats to just after the civic first
 * seats, and a low one moves them to the end.
 */
function rankOf(town: Town, vacancy: Vacancy): number {
  const { building, seat } = vacancy;
  const usual = (seat === 0 ? 0 : 3) + (isCivic(building.kind) ? 0 : 2);
  return { high: 1, normal: usual, low: 6 }[priorityOf(town, building)] * 1000 - TRADES[tradeAt(vacancy)].wage;
}

const cutOffInOf = (town: Town, resident: Resident): number => homeOfResident(town, resident).cutOffIn;

/** Lets go of everyone whose workplace has burnt, closed or gone, or who has no way to get there. */
export function layOff(town: Town): void {
  for (const resident of town.residents) {
    const workplace = resident.job && lookUp(town.buildings, resident.job.buildingId);
    if (!resident.job || (workplace && isWorking(workplace) && workplace.cutOffIn === cutOffInOf(town, resident)))
      continue;
    resident.job = null;
    tell(town, resident, message('story.lostJob'));
  }
}

/**
 * Fills jobs in order of rank with workers who qualify. When no jobless person does, it takes someone from a job that
 * ranks later.
 */
function hire(town: Town, workplaces: readonly TownBuilding[], seekers: readonly Resident[]): void {
  const staff = staffOf(town);
  const posts = workplaces.flatMap((building) =>
    BLUEPRINTS[building.kind].jobs.map((_, seat) => ({
      building,
      seat,
      rank: rankOf(town, { building, seat }),
      holder: staff.get(building)?.find(({ worker }) => worker.job?.seat === seat)?.worker,
    })),
  );
  const byRank = [...groupBy(posts, ({ rank }) => rank)].toSorted(([a], [b]) => a - b).map(([, group]) => group);
  // The least educated who will do are taken first, which keeps the rest for the jobs that need them.
  const jobless = groupBy(seekers.toReversed(), levelOf);

  byRank.forEach((group, place) => {
    const leastLevel = TRADES[tradeAt(group[0])].level;
    const pools = [...EDUCATION.keys()].slice(leastLevel).map((level) => jobless.get(level) ?? []);
    let poachable: typeof posts | undefined;
    for (const post of group.filter(({ holder }) => !holder)) {
      let worker = pools.find((pool) => pool.length > 0)?.pop();
      if (worker) town.thisYear.tally.hires++;
      else {
        poachable ??= byRank
          .slice(place + 1)
          .flat()
          .filter(({ holder }) => holder && levelOf(holder) >= leastLevel);
        const from = poachable.pop();
        if (!from?.holder) return;
        [worker, from.holder] = [from.holder, undefined];
      }
      if (postOf(town, worker)?.trade !== tradeAt(post)) tell(town, worker, message(`story.became.${tradeAt(post)}`));
      worker.job = { buildingId: post.building.id, seat: post.seat };
    }
  });
}

/**
 * The town and the outposts that have a road to it are one market for work, and each outpost without one is another.
 * This also runs when the player builds, so that a new school opens at once.
 */
export function labour(town: Town): void {
  layOff(town);
  const seekers = groupBy(town.residents.filter(isJobless), (each) => cutOffInOf(town, each));
  for (const [cutOffIn, workplaces] of groupBy(town.buildings.filter(isWorking), (each) => each.cutOffIn)) {
    hire(town, workplaces, seekers.get(cutOffIn) ?? []);
  }
}
