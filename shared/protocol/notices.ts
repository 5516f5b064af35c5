import type { Language } from '../text/languages';
import type { Message } from '../text/message';
import type { NightReport } from './snapshot';
import type { GoalView } from './tour';

export type MenuAction =
  | 'save'
  | 'saveAs'
  | 'load'
  | 'quickSave'
  | 'quickLoad'
  | 'exportReplay'
  | 'settings'
  | 'help'
  | 'handbook';

/** Failures that stay on show until they are over, unlike a failed request, which is reported once. */
export interface Troubles {
  /** Why the last autosave failed, until any save succeeds. */
  autosave: Message | null;
  /** Why the simulation stopped, until the player has answered. */
  simulation: Message | null;
  /** One for each file, such as the settings, that could not be read at the start. */
  unreadFiles: Message[];
}

/** A rehearsed night. In a scenario, `goals` are those that count on that day, as the night would leave them. */
export interface Forecast extends NightReport {
  goals: GoalView[];
}

export type Rehearsal =
  | { state: 'none' }
  | { state: 'running'; percent: number }
  | { state: 'done'; report: Forecast; nightPrint: string }
  | { state: 'failed'; problem: Message };

/** What the main process tells the renderer unasked, other than updates. */
export type Notice =
  | { type: 'menu'; action: MenuAction }
  | { type: 'language'; language: Language }
  | { type: 'troubles'; troubles: Troubles }
  | { type: 'rehearsal'; rehearsal: Rehearsal };
