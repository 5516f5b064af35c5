/** What the simulation sends the window about a campaign. */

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
  /** For a condition that is a count: how many there are, and how many are needed. */
  count: { have: Resolved; need: number } | null;
  /** How to meet it. */
  how: Message;
}

/** What one source of supply brings a settlement in a year, and what that costs. */
export interface Haulage {
  crates: number;
  coins: number;
}

export interface SettlementView {
  id: number;
  /**
   * `run` is what its own run gives, once it has been won. `par` is what a run at par would give, and `haulers[n]` what
   * n hired crews would.
   */
  run: Haulage | null;
  par: Haulage;
  haulers: Haulage[];
  /** The yearly output of each of its buildings that makes something, by id. */
  outputs: Record<number, Resolved>;
  /** What most needs doing there. */
  next: Message | null;
  refusals: Record<'sendSettlers' | 'raiseBanner', Refusal | null>;
}

/** The few figures that go with every snapshot. */
export interface CampaignHud {
  act: Act;
  /** The checklist for ending the current act. Empty once the campaign is won. */
  saga: Condition[];
  /**
   * Whether a large enough festival is the last thing that the finale needs, and the coming one has the tickets for it.
   */
  isFinaleNight: boolean;
  population: number;
  treasury: number;
  ticketCap: number;
  /** For the coming festival: the tickets that will be sold, and those that would be with no cap. */
  tickets: number;
  demand: number;
  /** Why "Run it as before" would be refused, or null if it is allowed. */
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

/** The whole campaign, for its screens. It is large, so it is sent only when it may have changed. */
export interface CampaignView extends Omit<Lands, 'terrain'> {
  settlements: SettlementView[];
  /** The years until each site is finished as things stand, by id. A site that would never be finished is left out. */
  yearsToBuild: Record<number, number>;
  rates: Record<
    'crime' | 'illness' | 'fire' | 'healing' | 'pushing' | 'serving' | 'draw' | 'willingness' | 'workDays',
    Resolved
  >;
  report: Finding[];
  /** What the treasury would gain in a year like the last, under today's policies and buildings. */
  outlook: number;
}
