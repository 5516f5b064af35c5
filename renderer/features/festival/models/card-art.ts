/** The icon and the model on each card of kit. */

import {
  AudioLines,
  BookUser,
  Clock,
  CloudRain,
  HardHat,
  type LucideIcon,
  PartyPopper,
  Popcorn,
  RadioTower,
  Sofa,
  Sparkles,
  Ticket,
  Volume2,
} from 'lucide-react';
import type { BufferGeometry } from 'three';
import type { FacilityKind } from '#shared/content/facilities';
import { type CardId, cardOf } from '#shared/content/kit';
import { bandModel } from './bands';
import { teamModel } from './crew';
import { FACILITY_LOOKS } from './looks';
import { stallModel } from './stalls';

const facility = (kind: FacilityKind) => () => FACILITY_LOOKS[kind].model(0, [false, false]);

/** A card that gives pieces shows one of them. One that changes a rule has an icon, and shows what the rule is about. */
const RULE_ART: Partial<Record<CardId, [LucideIcon, () => BufferGeometry]>> = {
  moreCrew: [HardHat, () => teamModel('medics', false)],
  radios: [RadioTower, () => teamModel('diversion', false)],
  booker: [BookUser, () => bandModel('soul')],
  greenRoom: [Sofa, () => bandModel('pop')],
  timedTickets: [Clock, facility('gate')],
  familyTickets: [Ticket, () => stallModel(3)],
  hawkers: [Popcorn, () => stallModel(1)],
  bigRig: [Volume2, () => bandModel('rock')],
  lineArrays: [AudioLines, () => bandModel('reggae')],
  lasers: [Sparkles, () => bandModel('techno')],
  ponchos: [CloudRain, () => stallModel(4)],
  finale: [PartyPopper, facility('stage')],
};

export function artOf(id: CardId): [LucideIcon, () => BufferGeometry] {
  const kind = cardOf(id).gives?.kind ?? 'stage';
  return RULE_ART[id] ?? [FACILITY_LOOKS[kind].icon, facility(kind)];
}
