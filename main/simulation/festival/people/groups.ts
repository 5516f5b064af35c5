/** Who came with whom. The first of a group to get in leads it, and if they go home another takes over. */

import { NOBODY } from '#main/simulation/crowd/people';
import { scrambledBits } from '#shared/maths';
import type { FestivalWorld } from '../world';

/** A set's fans come in groups of these sizes, over and over. */
const GROUP_SIZES = [2, 1, 4, 2, 3, 5, 2, 1, 3, 2];
const GROUP_OF_FAN = GROUP_SIZES.flatMap((size, group) => Array.from({ length: size }, () => group));
export const MEAN_GROUP_SIZE = GROUP_OF_FAN.length / GROUP_SIZES.length;

/** The group of a set's `fan`th ticket holder, counting from 0; or 0 if they come alone. It draws no random number. */
export function groupOfFan(setId: number, fan: number): number {
  const group = GROUP_OF_FAN[fan % GROUP_OF_FAN.length];
  if (GROUP_SIZES[group] === 1) return 0;
  const round = Math.floor(fan / GROUP_OF_FAN.length);
  return scrambledBits(scrambledBits(setId, 29) + round * GROUP_SIZES.length + group, 30) || 1;
}

/** How many of that group there are from this fan on. */
export function groupSizeFrom(fan: number): number {
  const place = fan % GROUP_OF_FAN.length;
  return GROUP_OF_FAN.lastIndexOf(GROUP_OF_FAN[place]) - place + 1;
}

const TASTE_BITS = 10;
export const TASTES = 1 << TASTE_BITS;

/** A whole number below `TASTES` that a whole group shares, so that they decide alike. Each `salt` gives another. */
export function groupRoll({ crowd }: FestivalWorld, person: number, salt: number): number {
  const { group, identity } = crowd.people.columns;
  return scrambledBits((group[person] || identity[person]) ^ salt, TASTE_BITS);
}

/** A group's answer to a `Question`, which is the same all day. */
export const tasteOf = (world: FestivalWorld, person: number, question: number): number =>
  groupRoll(world, person, question << 26);

export const Question = {
  stayOn: 1,
  sweptUp: 2,
  left: 3,
  right: 4,
  keenness: 5,
  tolerance: 6,
  disco: 7,
  camp: 8,
  crashing: 9,
  drink: 10,
} as const;

/** Makes someone follow their group's leader, or lead it if it has none. Returns the leader. */
export function joinGroup({ crowd: { people }, leaders }: FestivalWorld, person: number): number {
  const { group, handle, leader } = people.columns;
  if (group[person] === 0) return person;
  const leading = leaders.get(group[person]) ?? handle[person];
  leaders.set(group[person], leading);
  leader[person] = leading + 1;
  return people.personByHandle[leading];
}

const isLeader = ({ columns }: FestivalWorld['crowd']['people'], person: number): boolean =>
  columns.leader[person] === columns.handle[person] + 1;

export function leaveGroup({ crowd: { people }, leaders }: FestivalWorld, person: number): void {
  if (isLeader(people, person)) leaders.delete(people.columns.group[person]);
}

/** For a loaded game. */
export function findLeaders({ crowd: { people }, leaders }: FestivalWorld): void {
  const { group, handle } = people.columns;
  for (let person = 0; person < people.count; person++) {
    if (isLeader(people, person)) leaders.set(group[person], handle[person]);
  }
}

/** Someone who leads, or is alone, is their own leader. */
export function leaderOf(world: FestivalWorld, person: number): number {
  const { columns, personByHandle } = world.crowd.people;
  if (columns.leader[person] === 0) return person;
  const leader = personByHandle[columns.leader[person] - 1];
  return leader !== NOBODY && columns.group[leader] === columns.group[person] ? leader : joinGroup(world, person);
}

/** How many of their group are on the grounds, besides themselves. */
export function friendsOf({ crowd: { people } }: FestivalWorld, person: number): number {
  const { group } = people.columns;
  if (group[person] === 0) return 0;
  return group.subarray(0, people.count).reduce((count, other) => count + Number(other === group[person]), -1);
}
