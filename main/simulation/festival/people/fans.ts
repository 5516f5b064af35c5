/** What kind of fan holds each ticket. */

import { chance } from '#main/simulation/core/random';
import { FAN_KINDS, type FanKind, FANS, minding } from '#shared/content/fans';
import { FOLLOWINGS, GENRES } from '#shared/content/genres';
import { JOY_CAUSES } from '#shared/content/joy';
import { scrambledBits } from '#shared/maths';
import type { StageSet } from '../state';
import type { FestivalWorld } from '../world';
import { MIND_COLUMNS } from './columns';
import { groupOfFan } from './groups';

/** The table of fans by the `fan` column, with every field filled in so that loops over the crowd see one shape. */
export const FAN_TRAITS = FAN_KINDS.map((kind) => {
  const { keenness, hangsBack, roomOnTile, likesToSit, bedtime }: FanKind = FANS[kind];
  return {
    keenness,
    hangsBack,
    roomOnTile,
    likesToSit,
    hasChildren: bedtime !== undefined,
    bedtime: bedtime ?? Infinity,
    minds: Float32Array.from(JOY_CAUSES, (cause) => minding(kind, cause)),
  };
});

/** What friends have in common. */
export interface Ticket {
  setId: number;
  /** 0 for someone who comes alone. */
  group: number;
  isEager: boolean;
  /** As the columns of the same names. */
  fan: number;
  genre: number;
}

/** For someone whom a script or the title screen has put there. */
export const plainTicket = (setId: number, isEager: boolean): Ticket => ({
  setId,
  group: 0,
  isEager,
  fan: MIND_COLUMNS.fan.initial,
  genre: 0,
});

function kindOf({ perks }: FestivalWorld, { artist }: StageSet, salt: number): number {
  const roll = scrambledBits(salt, 20);
  if ((roll >> 10) / 1024 < perks.families) return FAN_KINDS.indexOf('family');
  const { fans } = FOLLOWINGS[artist.genre];
  let tenths = ((roll & 1023) * 10) >> 10;
  let kind = 0;
  while (tenths >= fans[FAN_KINDS[kind]]) tenths -= fans[FAN_KINDS[kind++]];
  return kind;
}

/** The share of an artist's fans who push, before their kind is taken into account. */
export const eagerShareOf = ({ perks }: FestivalWorld, { artist }: StageSet): number =>
  artist.eagerShare * perks.pushing;

/** That of a set's `place`th ticket holder, counting from 0. A guest's fans are all of one kind, as scripts expect. */
export function ticketFor(world: FestivalWorld, set: StageSet, place: number): Ticket {
  const group = groupOfFan(set.id, place);
  const isGuest = set.role === 'guest';
  const fan = isGuest ? MIND_COLUMNS.fan.initial : kindOf(world, set, group || scrambledBits(set.id, 29) + place);
  const keenness = isGuest ? 1 : FAN_TRAITS[fan].keenness;
  const isEager = chance(world.festival.random.attendees, eagerShareOf(world, set) * keenness);
  return { setId: set.id, group, isEager, fan, genre: GENRES.indexOf(set.artist.genre) };
}
