/** The scenario that is being edited, which stays here while it is test-played, and how the editor's controls are set. */

import { create } from 'zustand';
import type { Colour, DressingStyle } from '#shared/content/facility';
import type { Facing } from '#shared/grid';
import type { Plan } from '#shared/scenario/plan';
import type { PlanProblem } from '#shared/scenario/problems';
import type { Message } from '#shared/text/message';
import type { History } from '../../ui/history';

/** The id of the editor's workspace. */
export const SCENARIO_EDITOR = 'scenarioEditor';

export interface ScenarioDraft extends History<Plan> {
  /** Whether it has a file of its own yet. A new scenario, or a copy, gets one at its first change. */
  hasFile: boolean;
  /** Why the last change is not on disk, if it is not. */
  saveProblem: Message | null;
  /** The id under which it is being test-played, if it is. */
  testId: string | null;
}

interface ScenarioStore {
  draft: ScenarioDraft | null;
  /** Rises whenever a file is added or deleted, so that the list of them is read again. */
  listChanges: number;
}

export const useScenario = create<ScenarioStore>(() => ({ draft: null, listChanges: 0 }));

export const changeDraft = (change: Partial<ScenarioDraft>): void =>
  useScenario.setState(({ draft }) => ({ draft: draft && { ...draft, ...change } }));

export const noteListChange = (): void => useScenario.setState(({ listChanges }) => ({ listChanges: listChanges + 1 }));

/** For code that runs only in the editor, such as a tool. */
export function planNow(): Plan {
  const { draft } = useScenario.getState();
  if (!draft) throw new Error('No scenario is being edited');
  return draft.present;
}

export const SHAPES = ['brush', 'line', 'rectangle', 'fill'] as const;
export const PAGES = ['about', 'place', 'hand', 'days', 'goals', 'picture'] as const;
export type Page = (typeof PAGES)[number];

export interface Desk {
  shape: (typeof SHAPES)[number];
  /** In tiles across. */
  brushSize: number;
  /** How far one stroke raises or lowers the land. */
  stepMetres: number;
  /** These four are of the next thing to be placed. */
  facing: Facing;
  isFixed: boolean;
  colour: Colour;
  style: DressingStyle | undefined;
  /** The thing that the move tool has picked up, as its place in the plan. */
  carried: number | null;
  /** The form that is open, the day that it shows, and the artist or goal whose fields are unfolded. */
  page: Page | null;
  dayIndex: number;
  unfolded: number | null;
  /** The field that is to take the focus as soon as it is on screen. */
  sought: PlanProblem['path'] | null;
  /** Of the picture to trace. */
  opacityPercent: number;
  isFromAbove: boolean;
}

export const FRESH_DESK: Desk = {
  shape: 'brush',
  brushSize: 5,
  stepMetres: 1,
  facing: 'west',
  isFixed: false,
  colour: 'gold',
  style: undefined,
  carried: null,
  page: null,
  dayIndex: 0,
  unfolded: null,
  sought: null,
  opacityPercent: 50,
  isFromAbove: false,
};

export const useDesk = create<Desk>(() => FRESH_DESK);
