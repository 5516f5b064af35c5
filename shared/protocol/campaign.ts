/** What the simulation sends the window about a campaign. */

import type { Stop } from '#shared/campaign/network';
import type { Kind } from '#shared/supply/level';
import type { Act, Pressure } from '../campaign/acts';
import type { Lands } from '../campaign/lands';
import type { Petition } from '../campaign/petitions';
import type { JobKind } from '../content/crew';
import type { RecipeId } from '../content/recipes';
import type { TownKind } from '../content/town-buildings';
import type { Difficulty } from '../content/twists';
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
  /** The months of work on kit that its spare drivers give, if a road joins the settlement to town. */
  benchMonths: number;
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
  /** The pieces of its won run, and the tiles that they drive along, from town to the settlement. */
  cars: Kind[];
  way: number[];
  /** The yearly output of each of its buildings that makes something, by id. */
  outputs: Record<number, Resolved>;
  /** What most needs doing there. */
  next: Message | null;

  refusals: Record<'sendSettlers' | 'raiseBanner', Refusal | null>;
}

export type StopView = Omit<Stop, 'tiles'>;

export interface RecipeView {
  id: RecipeId;
  /** Why it cannot be ordered, or null if it can. */
  refusal: Refusal | null;
}

export interface OrderView {
  id: RecipeId;
  /** The dawns until it is finished as things stand, or null if it never would be. */
  years: number | null;
  /** What it is waiting for, besides its turn. */
  lacks: Message | null;
}

/** A resident of working age, as the crew's roster has them. */
export interface CrewMemberView {
  residentId: number;
  /** Their team's place in `Hud.teams`, or null if they are not on the crew. */
  team: number | null;
  /** Why they cannot work the coming festival, if they cannot. */
  absence: Message | null;
  skills: Record<JobKind, number>;
}

/** The current act's pressure. */
export interface PressureView {
  kind: Pressure;
  /** Whether it bears on the coming festival. For a flood, the river is then over its banks. */
  isOn: boolean;
  what: Message;
  help: Message;
}

/** One line of an act's opening scene or of the ending, with the resident who speaks it or whom it is about. */
export interface StoryLine {
  residentId: number | null;
  text: Message;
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
  | 'realm'
  | 'night'
  | 'pressure'
  | 'sequel'
  | 'grudge'
  | 'crew'
  | 'lives'
  | 'kit'
  | 'limit';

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
  /** Whoever it is about, living or departed. */
  residentId?: number;
}

/** The whole campaign, for its screens. It is large, so it is sent only when it may have changed. */
export interface CampaignView extends Omit<Lands, 'terrain'> {
  settlements: SettlementView[];
  /** The years until each site is finished as things stand, by id. A site that would never be finished is left out. */
  yearsToBuild: Record<number, number>;
  /** `ways` and `licence` each limit the tickets, as the cap does. `bench` is the months of work on kit in a year. */
  rates: Record<
    | 'crime'
    | 'illness'
    | 'fire'
    | 'births'
    | 'serving'
    | 'draw'
    | 'willingness'
    | 'workDays'
    | 'ways'
    | 'licence'
    | 'bench',
    Resolved
  >;
  difficulty: Difficulty;
  stops: StopView[];
  /** The river has closed every bridge for the coming festival. */
  areBridgesClosed: boolean;
  recipes: RecipeView[];
  orders: OrderView[];
  crew: CrewMemberView[];
  /** The hands who will be hired for want of residents, and what they will cost in all. */
  hired: { hands: number; coins: number };
  /** The festival is under way, so the roster cannot be changed until dawn. */
  isRosterSettled: boolean;
  /** Every petition so far, oldest first. */
  petitions: Petition[];
  pressure: PressureView;
  /** The scene that opens the current act, and the story of the run, which is empty until it is won. */
  opening: StoryLine[];
  ending: StoryLine[];
  /** The coming dawn will finish the lodge and so end Act 2. That festival is to be played, like every act's last. */
  isClosingNight: boolean;
  /** The tax that would bring in most next year. */
  bestTaxPercent: number;
  report: Finding[];
  /** What the treasury would gain in a year like the last, under today's policies and buildings. */
  outlook: number;
}
