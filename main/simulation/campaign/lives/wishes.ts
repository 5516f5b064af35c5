/** Everyone has one wish in each stage of life. When it comes true, their household forgives any grudge. */

import type { FestivalWorld } from '#main/simulation/festival/world';
import { civicStaff } from '#main/simulation/town/conditions';
import { familiesOf, homeOfResident, tell } from '#main/simulation/town/lookups';
import { isInOutpost } from '#shared/campaign/lots';
import { facilityOf } from '#shared/content/facilities';
import { scramble } from '#shared/maths';
import { message } from '#shared/text/message';
import { likenessOf, traitOf, type Wish } from '#shared/town/character';
import { grandparentIdsOf, levelOf, type LifeStage, type Resident, stageAt } from '#shared/town/people';
import type { TownRecords } from '#shared/town/town';
import type { Campaign } from '../state';

interface Life {
  town: TownRecords;
  resident: Resident;
  housemates: readonly Resident[];
  /** The ids of everyone who has a living child, and of everyone who has a living grandchild. */
  parents: ReadonlySet<number>;
  grandparents: ReadonlySet<number>;
  hasDoctor: boolean;
  hasPlayground: boolean;
}

/** A festival that sent fewer than this through town was a quiet one. */
const QUIET_PASSERS_BY = 100;

const COMES_TRUE: Record<Wish, (life: Life) => boolean> = {
  playmate: ({ resident, housemates }) => housemates.some(({ age }) => age < resident.age),
  playground: ({ hasPlayground }) => hasPlayground,
  schooling: ({ resident }) => levelOf(resident) >= 2,
  work: ({ resident }) => resident.job !== null,
  ownHome: ({ resident, housemates }) => !housemates.some(({ id }) => resident.parentIds.includes(id)),
  child: ({ resident, parents }) => parents.has(resident.id),
  crew: ({ resident }) => resident.nights > 0,
  frontier: ({ town, resident }) => isInOutpost(homeOfResident(town, resident)),
  spotlight: ({ resident }) => resident.fame > 0,
  grandchild: ({ resident, grandparents }) => grandparents.has(resident.id),
  doctor: ({ hasDoctor }) => hasDoctor,
  quiet: ({ town }) => town.year > 0 && town.pastYears[town.year].festival.passersBy < QUIET_PASSERS_BY,
};

const WISHED_IN: Record<LifeStage, readonly Wish[]> = {
  child: ['playmate', 'playground'],
  student: ['schooling', 'playmate'],
  worker: ['work', 'ownHome', 'child', 'crew', 'frontier'],
  retiree: ['grandchild', 'doctor', 'quiet'],
};

/** Something that they do not have yet. Whoever has everything is given a wish that has already come true. */
function wishFor(life: Life): NonNullable<Resident['wish']> {
  const { resident } = life;
  const stage = stageAt(resident.age);
  const all = stage === 'worker' && traitOf(resident) === 'musical' ? (['spotlight'] as const) : WISHED_IN[stage];
  const unmet = all.filter((kind) => !COMES_TRUE[kind](life));
  const among = unmet.length > 0 ? unmet : all;
  return { kind: among[scramble(likenessOf(resident) + 1) % among.length], stage, isGranted: unmet.length === 0 };
}

export function tendWishes({ grounds }: FestivalWorld, { town }: Campaign): void {
  const valley = {
    town,
    parents: new Set(town.residents.flatMap(({ parentIds }) => parentIds)),
    grandparents: new Set(town.residents.flatMap(grandparentIdsOf)),
    hasDoctor: civicStaff(town).hospital > 0,
    hasPlayground: grounds.buildings.some(({ kind }) => facilityOf(kind).auras?.play !== undefined),
  };
  for (const [household, housemates] of familiesOf(town)) {
    for (const resident of housemates) {
      const [life, { wish }] = [{ ...valley, resident, housemates }, resident];
      if (wish?.stage !== stageAt(resident.age)) resident.wish = wishFor(life);
      else if (!wish.isGranted && COMES_TRUE[wish.kind](life)) {
        wish.isGranted = true;
        tell(town, resident, message('story.wishGranted', { wish: message(`wish.${wish.kind}`) }));
        household.grudge = null;
      }
    }
  }
}
