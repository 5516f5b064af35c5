/** What can keep someone from the gates at the end of the night: a silent disco, and a tent. */

import { UNREACHED } from '#main/simulation/crowd/marching';
import { dayAt, TICKS_PER_MINUTE, timeOn } from '#shared/clock';
import type { FestivalWorld } from '../world';
import { Haunt } from './columns';
import { FAN_TRAITS } from './fans';
import { Question, tasteOf, TASTES } from './groups';
import { NO_HAUNT, tilesToHaunt } from './haunts';

const LAST_ORDERS = {
  /** How many each holds, and the share of a crowd that would want it. */
  disco: { people: 800, mostShare: 0.5 },
  camp: { people: 1000, mostShare: 0.6 },
  /** Dancers stay after closing for between these times, and the walk there is worth this many tiles. */
  danceMinutes: { least: 40, most: 110 },
  discoTiles: 70,
  campFromHour: 22,
} as const;

function isAmong(world: FestivalWorld, person: number, haunt: 'disco' | 'camp', places: number): boolean {
  const { people, mostShare } = LAST_ORDERS[haunt];
  const share = Math.min(mostShare, (people * places) / Math.max(1, world.festival.today.peak));
  return tasteOf(world, person, Question[haunt]) < share * TASTES;
}

/** Where someone who has had their night goes instead of home; otherwise `NO_HAUNT`. */
export function lastHauntOf(world: FestivalWorld, person: number): number {
  const { venues, time } = world;
  const { fan, setId, isCutShort } = world.crowd.people.columns;
  if (venues.discoCount + venues.camps.length === 0 || setId[person] === 0 || isCutShort[person]) return NO_HAUNT;

  const minutesAfter = (time - timeOn(dayAt(time), 0)) / TICKS_PER_MINUTE;
  const { least, most } = LAST_ORDERS.danceMinutes;
  const isUp =
    minutesAfter >= 0 && minutesAfter < least + ((most - least) * tasteOf(world, person, Question.keenness)) / TASTES;
  if (isUp && !FAN_TRAITS[fan[person]].hasChildren && isAmong(world, person, 'disco', venues.discoCount)) {
    if (tilesToHaunt(world, person, Haunt.disco) < LAST_ORDERS.discoTiles) return Haunt.disco;
  }
  const isCamper =
    time >= timeOn(dayAt(time), LAST_ORDERS.campFromHour) && isAmong(world, person, 'camp', venues.camps.length);
  return isCamper && tilesToHaunt(world, person, Haunt.camp) < UNREACHED ? Haunt.camp : NO_HAUNT;
}
