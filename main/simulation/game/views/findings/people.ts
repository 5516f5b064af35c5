/** The morning report on residents' lives: births, deaths, school, work and hunger. */

import { BUSINESS } from '#main/simulation/town/services/business';
import { PUPILS_PER_TEACHER } from '#main/simulation/town/services/education';
import { vacantHomes } from '#shared/campaign/lots';
import { BLUEPRINTS, isBusiness, isHome } from '#shared/content/town-buildings';
import { countOf, sumOf } from '#shared/maths';
import { message, type Phrase } from '#shared/text/message';
import { nameOf, type Resident, stageAt } from '#shared/town/people';
import { BIRTH_OBSTACLES, deathsIn } from '#shared/town/records';
import { isBeingBuilt } from '#shared/town/town';
import { advise, type Help, NO_HELP, strengthen } from './advice';
import { type Evidence, paragraphOf, type Reading, thoseThatApply } from './reading';

const MOST_HOMES_ADVISED = 4;

/** Up to three people are all named. Of more than that, two are named and the rest are counted. */
const namesOf = (people: readonly Resident[]): Phrase[] =>
  people.length > 3
    ? [...people.slice(0, 2).map(nameOf), message('report.morePeople', { count: people.length - 2 })]
    : people.map(nameOf);

/** More homes, if room holds back at least as many couples as money does and the spare homes will not do. */
function helpForCouples({ town, tally }: Evidence): Help {
  const needHomes = tally.livingApart + tally.noRoom;
  const unfinished = countOf(
    town.buildings,
    (each) => isHome(each.kind) && each.kind !== 'lodge' && isBeingBuilt(each),
  );
  const lacking = needHomes - vacantHomes(town).length - unfinished;
  if (lacking > 0 && needHomes >= tally.notGettingBy) {
    return advise(message('report.births.buildHomes', { count: Math.min(MOST_HOMES_ADVISED, lacking) }), 'cottage');
  }
  return tally.notGettingBy > 0 ? advise(message('report.births.raiseIncomes')) : NO_HELP;
}

export function births(evidence: Evidence): Reading {
  const { town, tally } = evidence;
  const babies = town.residents.filter(({ age }) => age === 0);
  const heldBack = sumOf(BIRTH_OBSTACLES, (obstacle) => tally[obstacle]);
  const obstacles = BIRTH_OBSTACLES.filter((obstacle) => tally[obstacle] > 0).map((obstacle) =>
    message(`report.births.obstacle.${obstacle}`, { count: tally[obstacle] }),
  );
  const isAmiss = 2 * heldBack > tally.couples;
  const born = message('report.births.what', { count: tally.births, names: namesOf(babies) });
  return {
    tone: isAmiss ? 'bad' : tally.births > 0 ? 'good' : 'plain',
    what: isAmiss ? message('report.births.mostHeldBack', { born }) : born,
    residentId: babies.at(0)?.id,
    why: heldBack > 0 ? paragraphOf(obstacles) : message('report.births.unhindered', { count: tally.couples }),
    ...helpForCouples(evidence),
  };
}

export function deaths(evidence: Evidence): Reading | null {
  const { deathsOfAge, deathsOfIllness } = evidence.tally;
  const count = deathsIn(evidence);
  if (count === 0) return null;
  return {
    tone: deathsOfIllness > 0 ? 'bad' : 'plain',
    what: message('report.deaths.what', { count, names: namesOf(evidence.town.departed.slice(-count)) }),
    why: message('report.deaths.why', { ofAge: deathsOfAge, ofIllness: deathsOfIllness }),
    ...(deathsOfIllness > 0 ? strengthen(evidence, 'hospital') : NO_HELP),
    residentId: evidence.town.departed.at(-1)?.id,
  };
}

function helpForStudents(evidence: Evidence): Help {
  const { town, tally, now } = evidence;
  const students = countOf(town.residents, ({ age }) => stageAt(age) === 'student');
  if (students > now.staff.school * PUPILS_PER_TEACHER) return strengthen(evidence, 'school');
  return tally.unschooled > 0 ? advise(message('report.school.enoughNow')) : NO_HELP;
}

export function school(evidence: Evidence): Reading {
  const { pupils, unschooled, levelsGained } = evidence.tally;
  return {
    tone: unschooled > 0 ? 'bad' : 'good',
    what: message('report.school.what', { pupils, students: pupils + unschooled }),
    why:
      unschooled > 0
        ? message('report.school.tooFewPlaces', { pupils: PUPILS_PER_TEACHER })
        : message('report.school.levelsGained', { count: levelsGained }),
    ...helpForStudents(evidence),
  };
}

/** A closed business shows that trade is too thin for a new one. Otherwise shops come first, until all are served. */
function helpForJobless({ town, now }: Evidence): Help {
  const businesses = town.buildings.filter(({ kind }) => isBusiness(kind));
  if (businesses.some(({ isClosed }) => isClosed)) return advise(message('report.work.sellMoreTickets'));
  const shopJobs = countOf(businesses, ({ kind }) => kind === 'shop') * BLUEPRINTS.shop.jobs.length;
  const wanted = shopJobs * BUSINESS.residentsPerShopkeeper < now.population ? 'shop' : 'inn';
  return advise(message(`report.work.build.${wanted}`), wanted);
}

export function work(evidence: Evidence): Reading {
  const { hires, retirements, closures } = evidence.tally;
  const { jobless } = evidence.now;
  const changes = thoseThatApply(
    message('report.work.hired', { count: hires }),
    retirements > 0 && message('report.work.retired', { count: retirements }),
    closures > 0 && message('report.work.closed', { count: closures }),
  );
  return {
    tone: jobless > 3 || closures > 0 ? 'bad' : jobless === 0 ? 'good' : 'plain',
    what: message('report.work.what', { jobless }),
    why: paragraphOf(changes),
    ...(jobless > 1 ? helpForJobless(evidence) : NO_HELP),
  };
}

export function hunger({ now }: Evidence): Reading | null {
  if (now.hungry === 0) return null;
  return {
    tone: 'bad',
    what: message('report.hunger.what', { count: now.hungry }),
    why: message('report.hunger.why'),
    ...advise(message('report.hunger.help')),
  };
}
