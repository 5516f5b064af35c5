/**
 * 2 to 3: a game names its mode, needs are numbered apart from goals, and a step of the undo history says what it did to
 * the line-up. Like every migration, this never changes.
 */

import { z } from 'zod';
import { longList } from '#shared/long-list';
import { storiesAsMessages } from './stories-as-messages';

/** Only what is rewritten here. A state that lacks it is passed on as it is, for the loader to refuse. */
const version2Schema = z.looseObject({
  campaign: z.unknown().optional(),
  history: z.record(z.enum(['done', 'undone']), longList(z.looseObject({}))),
  crowd: z.looseObject({ columns: z.looseObject({ goal: z.instanceof(Uint8Array) }) }),
});
type Version2 = z.infer<typeof version2Schema>;

/** By version 2's goals: roam, stage, bathroom, food, first aid and exit. The three facilities became one errand. */
const GOALS = [0, 1, 2, 2, 2, 3];
const NEEDS = [0, 0, 0, 1, 2, 0];
const UNKNOWN = 255;

function migrateCrowd({ columns, freeSlots, ...crowd }: Version2['crowd']): object {
  const { slot, goal, bathroomInSeconds, foodInSeconds, ...others } = columns;
  return {
    ...crowd,
    freeHandles: freeSlots,
    columns: {
      ...others,
      handle: slot,
      goal: goal.map((old) => GOALS[old] ?? UNKNOWN),
      need: goal.map((old) => NEEDS[old] ?? UNKNOWN),
      toiletInSeconds: bathroomInSeconds,
      hungerInSeconds: foodInSeconds,
    },
  };
}

const withRebookings = (edits: object[]): object[] =>
  edits.map((edit) => ({ ...edit, rebooking: { restaged: [], booked: [] } }));

export function addScenarios(written: unknown): unknown {
  const state = version2Schema.safeParse(written).data;
  if (!state) return written;
  return {
    ...state,
    mode: state.campaign ? 'campaign' : 'endless',
    history: { done: withRebookings(state.history.done), undone: withRebookings(state.history.undone) },
    crowd: migrateCrowd(state.crowd),
    campaign: storiesAsMessages(state.campaign),
  };
}
