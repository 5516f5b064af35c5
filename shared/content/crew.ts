/** What a crew team can be posted to do. Each job has its text under `job.` in each language's `crew.json`. */

import type { Perks } from './kit';

interface Job {
  /** What its post has to be at. With null, it can be anywhere. */
  postedAt: 'entrance' | 'performance' | null;
  /** How far from its post it works. */
  reachTiles: number;
}

export const JOBS = {
  /** Admits faster, and keeps gatecrashers out. */
  tickets: { postedAt: 'entrance', reachTiles: 9 },
  /** Pulls out whoever is worst off, and makes the press easier to bear. */
  pit: { postedAt: 'performance', reachTiles: 8 },
  /** Goes to the fallen and the injured. */
  medics: { postedAt: null, reachTiles: 22 },
  /** Meters a flow: nobody who is passing pushes, walks are easier, queues move faster and trouble is calmed. */
  stewards: { postedAt: null, reachTiles: 10 },
  /** Turns a flow: routes go round by another way, if there is one. */
  diversion: { postedAt: null, reachTiles: 4 },
} as const satisfies Record<string, Job>;

export type JobKind = keyof typeof JOBS;
export const JOB_KINDS = Object.keys(JOBS) as JobKind[];

/** The people in a team, where a festival's crew are somebody in particular. */
export interface Hands {
  /** Those who have a name, the leader first. */
  names: string[];
  /** The job that they take if they are given none. */
  calling: JobKind;
  /** How fast they work at each job, where 1 is usual. It changes their reach by half as much. */
  skills: Record<JobKind, number>;
}

/** How far from its post a team works, in tiles. */
export const reachOfJob = (job: JobKind, { crewReach }: Perks, hands?: Hands | null): number =>
  Math.round((JOBS[job].reachTiles * crewReach * (1 + (hands?.skills[job] ?? 1))) / 2);

/** A team can have one post for the day, and another for the night. */
export const SHIFTS = ['day', 'night'] as const;
export type Shift = (typeof SHIFTS)[number];
export const NIGHT_SHIFT_FROM = { hour: 20, minute: 30 } as const;

const FIRST_TEAMS = 3;
/** The records at which another team joins. */
const JOINING_AT = [800, 1400, 2400, 4000, 6500, 10_000, 20_000, 40_000];

export const MOST_TEAMS = 16;
/** In a campaign, whose teams are made up of residents and hired hands. */
export const HANDS_PER_TEAM = 2;

export const teamsAt = (maxAttendeesEver: number): number =>
  FIRST_TEAMS + JOINING_AT.filter((record) => maxAttendeesEver >= record).length;

export const nextTeamAt = (maxAttendeesEver: number): number | undefined =>
  JOINING_AT.find((record) => maxAttendeesEver < record);
