/** What the window is told of scenarios, and of the sandbox. */

import type { LessonId, MeasureId, Star } from '../content/goals';
import type { Best } from '../player/tour-results';
import type { Move, Parade, Plan } from '../scenario/plan';
import type { Message } from '../text/message';

export interface GoalView {
  id: string;
  star: Star;
  measure: MeasureId;
  /** One of its measure's `of`, or ''. */
  subject: string;
  target: number;
  /** Null if it must hold on every day. */
  day: number | null;
  /** Today's figure so far, if there is one yet. Once the goal is settled, the worst day's. */
  standing: number | null;
  isOnTarget: boolean;
  /** Null until it is settled. */
  isMet: boolean | null;
  /** The first day on which it was missed. */
  missedOn: number | null;
}

export interface TourHud {
  /** A number from `1` for the game's own, and otherwise the name of its file. */
  id: string;
  name: string;
  brief: string;
  days: number;
  lessons: LessonId[];
  parade: Parade | null;
  goals: GoalView[];
  /** Which stars have been earned. None are until it has ended, which `Hud.shutDown` says. */
  stars: Star[];
}

export interface SandboxHud {
  /** For each day from the next one on, and for whatever is left of today. */
  tickets: number;
  /** How many more could be summoned onto the grounds as they are now. */
  room: number;
}

/** How a scenario ended. */
export interface TourResult {
  id: string;
  /** As it was played. Its file may have changed since. */
  plan: Plan;
  stars: Star[];
  score: number;
  /** Every command since its first morning. Null if the game was loaded since. */
  moves: Move[] | null;
}

export interface ListedScenario {
  id: string;
  isOwn: boolean;
  /** Without its solution or its picture. */
  plan: Plan;
  best: Best | null;
  /** Why it cannot be played yet. */
  problem: Message | null;
}

export interface ScenarioList {
  /** The game's own in order, and then the player's by name. */
  scenarios: ListedScenario[];
  /** One for each file that could not be read. */
  problems: Message[];
}
