import type { Message } from '../text/message';
import type { NightReport } from './snapshot';

export type MenuAction = 'save' | 'saveAs' | 'load' | 'quickSave' | 'quickLoad' | 'exportReplay' | 'settings' | 'help';

/** What the main process has to report for as long as it is true. */
export interface Troubles {
  /** Why the last autosave failed, until any save succeeds. */
  autosave: Message | null;
  /** Why the simulation stopped, until the player has answered. */
  simulation: Message | null;
  /** The small files that could not be read at the start, each with why. */
  unreadFiles: Message[];
}

export type Rehearsal =
  | { state: 'none' }
  | { state: 'running'; percent: number }
  | { state: 'done'; report: NightReport }
  | { state: 'failed'; problem: Message };

/** What the main process tells the renderer unasked, other than updates. */
export type Notice =
  | { type: 'menu'; action: MenuAction }
  | { type: 'troubles'; troubles: Troubles }
  | { type: 'rehearsal'; rehearsal: Rehearsal };
