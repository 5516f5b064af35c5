/** What a campaign shows of itself. */

import type { Act } from '../campaign/acts';
import type { Lands } from '../campaign/lands';
import type { TownKind } from '../content/town-buildings';
import type { Message } from '../text/message';
import type { Refusal } from '../text/refusals';
import type { Resolved } from './channels';

/** One line of a threshold's checklist. */
export interface Condition {
  text: Message;
  isMet: boolean;
  /** For a count: what there is, and what is asked. */
  count: { have: Resolved; need: number } | null;
  /** How to meet it. */
  how: Message;
}

/** What a settlement's supply brings in a day, and costs. */
export interface Haulage {
  crates: number;
  coins: number;
}

export interface SettlementView {
  id: number;
  /** What its run gives, if it has been won; what par would; and what each number of hired crews would, from none. */
  run: Haulage | null;
  par: Haulage;
  haulers: Haulage[];
  /** For each of its buildings that makes something, by id. */
  outputs: Record<number, Resolved>;
  /** What most needs doing there. */
  next: Message | null;
  refusals: Record<'sendSettlers' | 'raiseBanner', Refusal | null>;
}

/** The few figures that go with every snapshot. */
export interface CampaignHud {
  act: Act;
  /** The current threshold's, from the very conditions that it evaluates. Empty once the campaign is won. */
  saga: Condition[];
  /** Nothing but a great enough festival is left of the finale, and the coming one has the tickets for it. */
  isFinaleNight: boolean;
  population: number;
  treasury: number;
  ticketCap: number;
  /** For the coming festival: the tickets that will be sold, and those that would be with no cap. */
  tickets: number;
  demand: number;
  /** Why "Run it as before" is not to be had, if it is not. */
  asBefore: Refusal | null;
  asBeforeVisitors: number;
}

export type Topic =
  | 'births'
  | 'deaths'
  | 'school'
  | 'work'
  | 'hunger'
  | 'festival'
  | 'money'
  | 'crime'
  | 'illness'
  | 'fire'
  | 'realm';

/** One line of the morning report. */
export interface Finding {
  topic: Topic;
  tone: 'good' | 'plain' | 'bad';
  what: Message;
  why: Message | null;
  help: Message | null;
  /** What to build, if that is the help. */
  build: TownKind | null;
  settlementId?: number;
}

/** Sent only when it may have changed. */
export interface CampaignView extends Omit<Lands, 'terrain'> {
  settlements: SettlementView[];
  /** By id, the years until each site is finished as things stand. One that is not here has no end in sight. */
  yearsToBuild: Record<number, number>;
  rates: Record<
    'crime' | 'illness' | 'fire' | 'healing' | 'pushing' | 'serving' | 'draw' | 'willingness' | 'workDays',
    Resolved
  >;
  report: Finding[];
  /** What the treasury would gain in a year like the last, under today's policies and buildings. */
  outlook: number;
}
