import { BLUEPRINTS, isCivic, type Trade, TRADES } from '#shared/content/town-buildings';
import { groupBy } from '#shared/maths';
import { message } from '#shared/text/message';
import { EDUCATION, levelOf } from '#shared/town/people';
import { isWorking, priorityOf, type TownBuilding } from '#shared/town/town';
import { isJobless, lookUp, postOf, staffOf, tell } from '../lookups';
import type { Town } from '../state';

interface Vacancy {
  building: TownBuilding;
  seat: number;
}

const tradeAt = ({ building, seat }: Vacancy): Trade => BLUEPRINTS[building.kind].jobs[seat];

/**
 * Lower ranks are filled first, if need be by someone from a higher one. Every civic building gets one person, and
 * then every other workplace, before any gets a second; within that, the trades that are hardest to fill come first.
 * The player's priorities move a whole building to just after the first civic posts, or to the very end.
 */
function rankOf(town: Town, vacancy: Vacancy): number {
  const { building, seat } = vacancy;
  const usual = (seat === 0 ? 0 : 3) + (isCivic(building.kind) ? 0 : 2);
  return { high: 1, normal: usual, low: 6 }[priorityOf(town, building)] * 1000 - TRADES[tradeAt(vacancy)].wage;
}

/** Lets go of everyone whose workplace has burnt, closed or gone. */
export function layOff(town: Town): void {
  for (const resident of town.residents) {
    const workplace = resident.job && lookUp(town.buildings, resident.job.buildingId);
    if (!resident.job || (workplace && isWorking(workplace))) continue;
    resident.job = null;
    tell(town, resident, message('story.lostJob'));
  }
}

/** Matches workers to jobs that they qualify for. It also runs when the player builds, so that a school opens at once. */
export function labour(town: Town): void {
  layOff(town);
  const staff = staffOf(town);
  const posts = town.buildings.filter(isWorking).flatMap((building) =>
    BLUEPRINTS[building.kind].jobs.map((_, seat) => ({
      building,
      seat,
      rank: rankOf(town, { building, seat }),
      holder: staff.get(building)?.find(({ worker }) => worker.job?.seat === seat)?.worker,
    })),
  );
  const byRank = [...groupBy(posts, ({ rank }) => rank)].toSorted(([a], [b]) => a - b).map(([, group]) => group);
  // The least educated who will do are taken first, which keeps the rest for the jobs that need them.
  const jobless = groupBy(town.residents.filter(isJobless).toReversed(), levelOf);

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
