/** What would help after a bad day, given what stands on the grounds. The bots build by the same figures. */

import {
  counterOf,
  type FacilityKind,
  isGate,
  kindsServing,
  PEOPLE_PER_GATE,
  type ServiceKind,
  slotsTaken,
} from '../content/facilities';
import { PRESSING_NEEDS } from '../content/needs';
import { slotsAt } from '../content/progression';
import { countOf } from '../maths';
import { message, type Message } from '../text/message';
import type { DayRecord } from './records';

/** Advice is given when fewer than the first share get in, or more than the second give up on the queues. */
const WELL_ADMITTED_SHARE = 0.95;
const NOTABLE_LEAVING_SHARE = 0.03;
/** A need was short if it sent home this share of all those who gave up. */
const SHORT_NEED_SHARE = 0.2;

/** What stands, and the record that says how much more may. */
export interface Built {
  buildings: readonly { kind: FacilityKind }[];
  maxAttendeesEver: number;
}

const standing = ({ buildings }: Built, kind: FacilityKind): number =>
  countOf(buildings, (building) => building.kind === kind);

export const spareSlots = (built: Built, kind: FacilityKind): number =>
  slotsAt(built.maxAttendeesEver) - slotsTaken(kind, (other) => standing(built, other));

export const gatesFor = (people: number): number => Math.ceil(people / PEOPLE_PER_GATE);

export const servicesFor = (people: number, kind: ServiceKind): number =>
  Math.ceil(people / counterOf(kind).suitsPeople);

export const gatesLacking = ({ buildings }: Built, people: number): number =>
  Math.max(0, gatesFor(people) - countOf(buildings, ({ kind }) => isGate(kind)));

/** Null if nearly everyone got in. */
export function adviceOnGates({ peak, ticketHolders, admitted }: DayRecord, built: Built): Message | null {
  if (admitted >= WELL_ADMITTED_SHARE * ticketHolders) return null;
  const count = gatesLacking(built, peak + ticketHolders - admitted);
  return count > 0 ? message('advice.addGates', { count, people: PEOPLE_PER_GATE }) : message('advice.enoughGates');
}

/** The facilities that would have kept people. A day from an older save does not say why they left, so it may be any. */
function servicesMissed({ wentHomeEarly, gaveUpFor }: DayRecord): ServiceKind[] {
  const short = PRESSING_NEEDS.filter((need) => (gaveUpFor[need] ?? 0) >= SHORT_NEED_SHARE * wentHomeEarly);
  return [...new Set((short.length > 0 ? short : PRESSING_NEEDS).map((need) => kindsServing(need)[0]))];
}

/** Null if hardly anyone gave up on the queues. */
export function adviceOnQueues(day: DayRecord, built: Built): Message | null {
  if (day.wentHomeEarly <= NOTABLE_LEAVING_SHARE * day.admitted) return null;
  const lackOf = (kind: ServiceKind): number => servicesFor(day.peak, kind) - standing(built, kind);
  const missed = servicesMissed(day);
  const lacking = missed.filter((kind) => lackOf(kind) > 0);
  if (lacking.length === 0) {
    const facilities = missed.map((kind) => message(`facility.${kind}.count`, { count: standing(built, kind) }));
    return message('advice.enoughServices', { facilities });
  }
  return message('advice.addServices', {
    facilities: lacking.map((kind) => message(`facility.${kind}.count`, { count: lackOf(kind) })),
    hasSlots: lacking.every((kind) => lackOf(kind) <= spareSlots(built, kind)),
  });
}
