/** What changed in town last year and why, with what would help as the town stands now. */

import { type Conditions, conditionsOf } from '#main/simulation/town/conditions';
import { staffOf } from '#main/simulation/town/lookups';
import { coverOf, crimePressure, fireIgnition, illnessOnset } from '#main/simulation/town/rates';
import { BUSINESS } from '#main/simulation/town/services/business';
import { PUPILS_PER_TEACHER } from '#main/simulation/town/services/education';
import type { Town } from '#main/simulation/town/state';
import { vacantHomes } from '#shared/campaign/lots';
import { BLUEPRINTS, type CivicKind, isBusiness, isHome, type TownKind, TRADES } from '#shared/content/town-buildings';
import { countOf, leastBy, sumOf } from '#shared/maths';
import type { Finding } from '#shared/protocol/campaign';
import type { Resolved } from '#shared/protocol/channels';
import { capitalised, counted, formatCount, formatSigned, listed, withArticle } from '#shared/text/words';
import { EDUCATION, nameOf, type Resident, stageAt } from '#shared/town/people';
import { BUDGET_KEYS, BUDGET_LINES, deathsIn, type Year } from '#shared/town/records';
import { isBeingBuilt, isInDeficit, isRuin } from '#shared/town/town';

interface Evidence extends Year {
  town: Town;
  now: Conditions;
}

type Help = Pick<Finding, 'help' | 'build'>;
type Reading = Omit<Finding, 'topic'>;

/** The treasury's share of the takings is about a quarter, so bills above this leave little of it. */
const DEAR_SHARE = 0.22;

const NO_HELP: Help = { help: null, build: null };
const advise = (help: string, build: TownKind | null = null): Help => ({ help, build });
const sentence = (...parts: (string | false)[]): string =>
  `${capitalised(listed(parts.filter((part) => part !== false)))}.`;

const namesOf = (people: readonly Resident[]): string =>
  listed(people.length > 3 ? [...people.slice(0, 2).map(nameOf), `${people.length - 2} more`] : people.map(nameOf));

/** Another building, unless one that stands is burnt, short of staff or held back by a deficit. */
function strengthen({ town }: Evidence, kind: CivicKind): Help {
  const { name, jobs } = BLUEPRINTS[kind];
  const standing = town.buildings.filter((building) => building.kind === kind);
  const staff = staffOf(town);
  if (standing.some(isRuin)) return advise(`Repair the ${name}.`);
  if (standing.some(isBeingBuilt)) return advise(`A new ${name} is being built.`);
  if (standing.some((building) => (staff.get(building)?.length ?? 0) < jobs.length)) {
    const { level } = TRADES[jobs[0]];
    return advise(
      `The ${name} is short of ${level > 0 ? `workers with ${EDUCATION[level].name} education` : 'workers'}.`,
    );
  }
  return advise(`Build ${standing.length > 0 ? `another ${name}` : withArticle(name)}.`, kind);
}

/** The two causes that do most to raise a rate. */
function causesOf({ working }: Resolved): string {
  const total = sumOf(working, ({ phase, amount }) => (phase === 'base' || phase === 'flat' ? amount : 0));
  const weights = { base: 0, flat: 1 / total, percent: 0.01, multiplier: 0, override: 0, clamp: 0 };
  const causes = working
    .filter(({ phase }) => weights[phase] > 0)
    .toSorted((a, b) => b.amount * weights[b.phase] - a.amount * weights[a.phase])
    .map(({ cause }) => cause.charAt(0).toLowerCase() + cause.slice(1));
  return `Driven most by ${listed(causes.slice(0, 2))}.`;
}

function births({ town, tally }: Evidence): Reading {
  const babies = town.residents.filter(({ age }) => age === 0);
  const needHomes = tally.livingApart + tally.noRoom;
  const held = needHomes + tally.notGettingBy;
  const rising = countOf(town.buildings, (each) => isHome(each.kind) && each.kind !== 'lodge' && isBeingBuilt(each));
  const vacant = vacantHomes(town).length + rising;
  const obstacles = sentence(
    tally.livingApart > 0 && `${counted(tally.livingApart, 'couple lives', 'couples live')} apart`,
    tally.noRoom > 0 && `${counted(tally.noRoom, 'couple has', 'couples have')} no bed to spare`,
    tally.notGettingBy > 0 && `${counted(tally.notGettingBy, 'couple is', 'couples are')} not getting by`,
  );
  let help = NO_HELP;
  if (needHomes > vacant && needHomes >= tally.notGettingBy) {
    help = advise(
      `Build ${counted(Math.min(4, needHomes - vacant), 'home')}: a cottage, or a house for a large family.`,
      'cottage',
    );
  } else if (tally.notGettingBy > 0) help = advise('More jobs, or a higher basic income.');
  return {
    tone: 2 * held > tally.couples ? 'bad' : tally.births > 0 ? 'good' : 'plain',
    what: tally.births > 0 ? `${counted(tally.births, 'birth')}: ${namesOf(babies)}` : 'No births',
    why: held > 0 ? obstacles : `${counted(tally.couples, 'young couple')}, and nothing holding them back.`,
    ...help,
  };
}

function deaths(evidence: Evidence): Reading | null {
  const { town, tally } = evidence;
  const count = deathsIn(evidence);
  if (count === 0) return null;
  return {
    tone: tally.deathsOfIllness > 0 ? 'bad' : 'plain',
    what: `${counted(count, 'death')}: ${namesOf(town.departed.slice(-count))}`,
    why: sentence(
      tally.deathsOfAge > 0 && `${tally.deathsOfAge} of old age`,
      tally.deathsOfIllness > 0 && `${tally.deathsOfIllness} of untreated illness`,
    ),
    ...NO_HELP,
  };
}

function school(evidence: Evidence): Reading {
  const { pupils, unschooled, levelsGained } = evidence.tally;
  const students = countOf(evidence.town.residents, ({ age }) => stageAt(age) === 'student');
  return {
    tone: unschooled > 0 ? 'bad' : 'good',
    what: `${pupils} of ${counted(pupils + unschooled, 'student')} at school`,
    why:
      unschooled > 0
        ? `A teacher takes ${PUPILS_PER_TEACHER}. Without school, nobody becomes an engineer, a doctor or a teacher.`
        : `${counted(levelsGained, 'student')} went up a level.`,
    ...(students > evidence.now.staff.school * PUPILS_PER_TEACHER
      ? strengthen(evidence, 'school')
      : unschooled > 0
        ? advise('There are places for them all now.')
        : NO_HELP),
  };
}

function work({ town, tally, now }: Evidence): Reading {
  const businesses = town.buildings.filter(({ kind }) => isBusiness(kind));
  const isTradeThin = businesses.some(({ isClosed }) => isClosed);
  const shopJobs = sumOf(businesses, ({ kind }) => (kind === 'shop' ? BLUEPRINTS.shop.jobs.length : 0));
  const wanted = shopJobs * BUSINESS.residentsPerShopkeeper < now.population ? 'shop' : 'inn';
  const help = isTradeThin
    ? advise('Closed businesses open again when trade picks up: sell more tickets.')
    : advise(`Build ${withArticle(wanted)}, or an engineering works for the schooled.`, wanted);
  return {
    tone: now.jobless > 3 || tally.closures > 0 ? 'bad' : now.jobless === 0 ? 'good' : 'plain',
    what: now.jobless > 0 ? `${counted(now.jobless, 'worker')} without a job` : 'Every worker has a job',
    why: sentence(
      `${tally.hires || 'nobody'} hired`,
      tally.retirements > 0 && `${tally.retirements} retired`,
      tally.closures > 0 && `${counted(tally.closures, 'business', 'businesses')} closed for want of trade`,
    ),
    ...(now.jobless > 1 ? help : NO_HELP),
  };
}

function hunger({ now }: Evidence): Reading | null {
  if (now.hungry === 0) return null;
  return {
    tone: 'bad',
    what: `${counted(now.hungry, 'person goes', 'people go')} hungry`,
    why: 'Their households have run out of credit. Hunger brings illness, and stops births.',
    ...advise('Raise the basic income, or find them work.'),
  };
}

function festival({ festival: night, tally, budget, now }: Evidence): Reading {
  const bills = -(budget.artistsFees + budget.cleanUp + budget.refunds);
  const isCostly = night.refunds > night.attendance / 4;
  return {
    tone: isCostly ? 'bad' : 'plain',
    what: `${counted(night.attendance, 'visitor')} spent ${formatCount(tally.visitorTrade)} in town`,
    why: sentence(
      `${night.refunds > 0 ? 'refunds, fees' : 'fees'} and clean-up cost ${formatCount(bills)}`,
      `residents are ${Math.round(now.exhaustion * 100)}% exhausted`,
    ),
    ...(isCostly
      ? advise('Fans who miss their act, or give up on the queues, are refunded: add gates, bathrooms and food.')
      : bills > DEAR_SHARE * tally.visitorTrade
        ? advise('Fees grow faster than the crowd: a lower ticket cap may earn more.')
        : NO_HELP),
  };
}

/** Apart from building, which the player has already seen leave the treasury. */
function money({ town, budget }: Evidence): Reading {
  const lines = BUDGET_KEYS.filter((line) => line !== 'building');
  const balance = sumOf(lines, (line) => budget[line]);
  const [most, least] = [-1, 1].map((sign) => leastBy(lines, (line) => sign * budget[line]) ?? 'upkeep');
  const describe = (line: typeof most): string =>
    `${BUDGET_LINES[line].toLowerCase()}, ${formatCount(Math.abs(budget[line]))}`;
  const remedies = [
    town.taxPercent === 40 ? false : `${town.taxPercent < 40 ? 'raise' : 'lower'} the tax towards 40%`,
    town.basicIncome > 0 && 'lower the basic income',
    'try another ticket cap in the budget',
  ].filter((remedy) => remedy !== false);
  const relief = isInDeficit(town) ? ' Creditors forgive a tenth of a deficit each year.' : '';
  return {
    tone: isInDeficit(town) || balance < 0 ? 'bad' : 'good',
    what: `The year’s balance was ${formatSigned(balance, '+')}${budget.building < 0 ? ', before building' : ''}`,
    why: `Most in: ${describe(most)}. Most out: ${describe(least)}.${relief}`,
    ...(isInDeficit(town) || balance < 0 ? advise(`${capitalised(remedies.join(', or '))}.`) : NO_HELP),
  };
}

function crime(evidence: Evidence): Reading | null {
  const { tally, now } = evidence;
  if (tally.crimes === 0) return null;
  const isCovered = coverOf(now, 'police') > 0.75 || tally.crimes === tally.crimesResolved;
  return {
    tone: tally.stolen > 0 ? 'bad' : 'plain',
    what: `${counted(tally.crimes, 'theft')}, ${tally.crimesResolved} resolved`,
    why: causesOf(crimePressure(now, evidence.festival.attendance)),
    ...(isCovered
      ? now.jobless + now.poor > 3
        ? advise('Jobs and a basic income ease it.')
        : NO_HELP
      : strengthen(evidence, 'police')),
  };
}

function illness(evidence: Evidence): Reading | null {
  const { tally, now } = evidence;
  if (tally.illnesses + tally.untreated === 0) return null;
  return {
    tone: tally.untreated > 0 ? 'bad' : 'plain',
    what: `${tally.illnesses} fell ill, ${tally.untreated > 0 ? `${tally.untreated} untreated` : 'all treated'}`,
    why: causesOf(illnessOnset(now)),
    ...(tally.untreated > 0 && coverOf(now, 'hospital') < 1 ? strengthen(evidence, 'hospital') : NO_HELP),
  };
}

function fire(evidence: Evidence): Reading | null {
  const { town, tally, now } = evidence;
  const ruins = town.buildings.filter(isRuin);
  if (tally.fires + ruins.length === 0) return null;
  const names = listed([...new Set(ruins.map(({ kind }) => `the ${BLUEPRINTS[kind].name}`))]);
  const lacksCover = coverOf(now, 'fireStation') < 0.75 && !ruins.some(({ kind }) => kind === 'fireStation');
  const prevention = lacksCover ? strengthen(evidence, 'fireStation') : NO_HELP;
  return {
    tone: ruins.length > 0 ? 'bad' : 'plain',
    what:
      tally.fires > 0
        ? `${counted(tally.fires, 'fire')}, ${tally.fires - tally.burntDown} put out`
        : `${counted(ruins.length, 'ruin')} still standing`,
    why: `${causesOf(fireIgnition(now))} Fire spreads between buildings that touch.`,
    ...prevention,
    ...(ruins.length > 0 && { help: `Repair ${names}. ${prevention.help ?? ''}`.trim() }),
  };
}

const TOPICS = { births, deaths, school, work, hunger, festival, money, crime, illness, fire };

/** What needs an answer comes first. Empty until a year has passed, and once nobody is left. */
export function morningReport(town: Town): Finding[] {
  if (town.year === 0 || town.residents.length === 0) return [];
  const evidence = { ...town.pastYears[town.year], town, now: conditionsOf(town) };
  return (Object.keys(TOPICS) as (keyof typeof TOPICS)[])
    .flatMap((topic) => {
      const reading = TOPICS[topic](evidence);
      // In a deficit, nothing can be built.
      return reading ? [{ topic, ...reading, ...(reading.build && isInDeficit(town) && NO_HELP) }] : [];
    })
    .toSorted((a, b) => Number(b.tone === 'bad') - Number(a.tone === 'bad'));
}
