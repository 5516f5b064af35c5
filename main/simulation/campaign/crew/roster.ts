/** Which residents work the coming festival, and in which team. Hired hands fill the places that are left. */

import type { FestivalWorld } from '#main/simulation/festival/world';
import { homeOf, householdOf, isOfWorkingAge, lookUp, staffOf } from '#main/simulation/town/lookups';
import { type Hands, HANDS_PER_TEAM, JOB_KINDS, type JobKind, MOST_TEAMS, teamsAt } from '#shared/content/crew';
import { HARDSHIPS } from '#shared/content/hardships';
import { perksOf } from '#shared/content/kit';
import type { TownKind } from '#shared/content/town-buildings';
import { DIFFICULTIES } from '#shared/content/twists';
import { clamp, countOf, recordOf, sumOf } from '#shared/maths';
import { message, type Message } from '#shared/text/message';
import { nameOf, type Resident } from '#shared/town/people';
import type { FestivalSummary } from '#shared/town/records';
import type { TownRecords } from '#shared/town/town';
import { lastingTotal } from '../petitions/lasting';
import type { Campaign } from '../state';
import { HIRED_SKILL, skillsOf } from './skill';

const ROSTER = {
  leastTeams: 2,
  /** Nobody is called who is this exhausted. */
  wornOut: 0.8,
  /** Each of these that has staff fields a team of its own, besides those that the record brings. */
  fieldedBy: ['hospital', 'police', 'fireStation'] satisfies TownKind[] as TownKind[],
  /** What each team in turn is picked for, round and round. The first two are the festival's own defaults. */
  callings: ['tickets', 'pit', 'medics', 'stewards', 'tickets', 'stewards'] satisfies JobKind[],
} as const;

const callingOf = (rank: number): JobKind => ROSTER.callings[rank % ROSTER.callings.length];

/** Why a resident of working age will not be called, or null if they can be. */
export function absenceOf(town: TownRecords, resident: Resident): Message | null {
  const household = householdOf(town, resident);
  if (household.grudge) return household.grudge.about;
  if (homeOf(town, household).cutOffIn) return message('crew.absence.cutOff');
  if (resident.isIll) return message('crew.absence.ill');
  if (resident.exhaustion >= ROSTER.wornOut) return message('crew.absence.wornOut');
  return resident.isExcused ? message('crew.absence.excused') : null;
}

export function teamsDue({ festival }: FestivalWorld, campaign: Campaign): number {
  const fielded = countOf([...staffOf(campaign.town).keys()], ({ kind }) => ROSTER.fieldedBy.includes(kind));
  const more = perksOf(festival.kit.cards, [DIFFICULTIES[campaign.difficulty].perks ?? {}]).teams;
  const teams = teamsAt(festival.maxAttendeesEver) + fielded + more + lastingTotal(campaign, 'teams');
  return clamp(teams, ROSTER.leastTeams, MOST_TEAMS);
}

/** Once the first fan is in, those who are on the crew stay on it until dawn. */
export const isRosterSettled = ({ festival }: FestivalWorld, { town }: Campaign): boolean =>
  town.year < festival.today.day && festival.today.admitted > 0;

/** Each team takes whoever is best at its calling, but leaves those who are better still at another. */
export function musterCrew(world: FestivalWorld, campaign: Campaign): void {
  const { town } = campaign;
  const roster = isRosterSettled(world, campaign) ? campaign.roster : [];
  const called = new Set(roster.flat());
  let free = town.residents
    .filter((each) => isOfWorkingAge(each) && !called.has(each.id) && !absenceOf(town, each))
    .map((each) => ({ id: each.id, skills: skillsOf(town, each) }));
  for (const due = teamsDue(world, campaign); roster.length < due;) {
    const calling = callingOf(roster.length);
    const fitOf = ({ skills }: (typeof free)[number]): number =>
      3 * skills[calling] - 2 * Math.max(...Object.values(skills));
    free = free.toSorted((a, b) => fitOf(b) - fitOf(a));
    roster.push(free.splice(0, HANDS_PER_TEAM).map(({ id }) => id));
  }
  campaign.roster = roster;
}

export const teamsOf = ({ roster, town }: Campaign): Resident[][] =>
  roster.map((ids) => ids.flatMap((id) => lookUp(town.residents, id) ?? []));

export const handsOfTeams = (campaign: Campaign): Hands[] =>
  teamsOf(campaign).map((members, rank) => {
    const skills = members.map((member) => skillsOf(campaign.town, member));
    const hired = (HANDS_PER_TEAM - members.length) * HIRED_SKILL;
    return {
      names: members.map(nameOf),
      calling: callingOf(rank),
      skills: recordOf(JOB_KINDS, (job) => (hired + sumOf(skills, (each) => each[job])) / HANDS_PER_TEAM),
    };
  });

export function headCountOf(campaign: Campaign): Pick<FestivalSummary, 'crewFromTown' | 'crewHired'> {
  const crewFromTown = teamsOf(campaign).flat().length;
  return { crewFromTown, crewHired: campaign.roster.length * HANDS_PER_TEAM - crewFromTown };
}

export const hiredCoinsOf = (campaign: Campaign): number =>
  headCountOf(campaign).crewHired * HARDSHIPS[campaign.difficulty].hiredHandCoins;
