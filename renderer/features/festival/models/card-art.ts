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
import { FACILITY_KINDS, type FacilityKind } from '#shared/content/facilities';
import { type CardId, cardOf } from '#shared/content/kit';
import { recordOf } from '#shared/maths';
import { bandModel } from './bands';
import { teamModel } from './crew';
import { FACILITY_LOOKS } from './looks';
import { stallModel } from './stalls';

export type Illustration = [icon: LucideIcon, model: () => BufferGeometry];

/** Made once, since a portrait is drawn again whenever it is given another function. */
const MODELS = recordOf(FACILITY_KINDS, (kind) => () => FACILITY_LOOKS[kind].model(0, [false, false]));

/** A card that gives pieces shows one of them. One that changes a rule has an icon, and shows what the rule is about. */
const RULE_ART: Partial<Record<CardId, Illustration>> = {
  moreCrew: [HardHat, () => teamModel('medics', false)],
  radios: [RadioTower, () => teamModel('diversion', false)],
  booker: [BookUser, () => bandModel('soul')],
  greenRoom: [Sofa, () => bandModel('pop')],
  timedTickets: [Clock, MODELS.gate],
  familyTickets: [Ticket, () => stallModel(3)],
  hawkers: [Popcorn, () => stallModel(1)],
  bigRig: [Volume2, () => bandModel('rock')],
  lineArrays: [AudioLines, () => bandModel('reggae')],
  lasers: [Sparkles, () => bandModel('techno')],
  ponchos: [CloudRain, () => stallModel(4)],
  finale: [PartyPopper, MODELS.stage],
};

export const artOfFacility = (kind: FacilityKind): Illustration => [FACILITY_LOOKS[kind].icon, MODELS[kind]];

export const artOf = (id: CardId): Illustration => RULE_ART[id] ?? artOfFacility(cardOf(id).gives?.kind ?? 'stage');

/** Where the handbook has a card. One that gives pieces shares their entry. */
export function entryOfCard(id: CardId): string {
  const { gives } = cardOf(id);
  return gives ? `facility.${gives.kind}` : `card.${id}`;
}
