/** Who someone is, and what they have in mind. */

import { choiceColumn, column, type Columns } from '#main/simulation/crowd/columns';
import { FAN_KINDS } from '#shared/content/fans';
import { GENRES } from '#shared/content/genres';
import { MAX_ATTENDEES } from '#shared/content/progression';

/** Why they are on the grounds. A gatecrasher decides as a fan does, but their joy is not scored. */
export const Role = { fan: 0, gatecrasher: 1 } as const;

/** Where a fan is in their day. It only ever moves forwards. */
export const Plan = { awaitingSet: 0, attendingSet: 1, stayingOn: 2, goingHome: 3 } as const;

/** What they are making for. On an errand the `need` column says what for, and for a haunt `placeId` says which. */
export const Goal = { roam: 0, stage: 1, errand: 2, exit: 3, haunt: 4 } as const;

/** The kinds of place that people go to just to be there. `call` is wherever an announcement or a rumour has named. */
export const Haunt = { rest: 0, shelter: 1, disco: 2, camp: 3, call: 4 } as const;

export const Activity = { walking: 0, watching: 1, queueing: 2, beingServed: 3, lingering: 4 } as const;

/** How they hold themselves while they are still. Someone who is `facingStage` dances whenever it plays. */
export const Posture = { standing: 0, facingStage: 1, seated: 2, dancing: 3 } as const;

/** Whether they have been sent somewhere, which comes before whatever else they want. */
export const Summons = { none: 0, calm: 1, hurried: 2 } as const;

/** What someone is doing about their friends. */
export const Company = { content: 0, waiting: 1, seeking: 2 } as const;

export const MIND_COLUMNS = {
  /** Never reused. Their name and age follow from it. */
  identity: column(Uint32Array),
  role: choiceColumn(Role),
  /** Their kind and their favourite genre, as places in `FAN_KINDS` and `GENRES`. */
  fan: { ...choiceColumn(FAN_KINDS), initial: FAN_KINDS.indexOf('dancer') },
  genre: choiceColumn(GENRES),
  /** Shared by those who came together. 0 for someone who came alone. */
  group: column(Uint32Array),
  /** One more than the handle of the friend who leads that group, which may be their own; or 0. */
  leader: column(Uint32Array, { range: [0, MAX_ATTENDEES] }),
  company: choiceColumn(Company),
  /** A friend who is on their way keeps setting this, and a leader stands until it has run out. */
  waitSeconds: column(Uint8Array),
  /** The set that they hold a ticket for, or 0. */
  setId: column(Uint32Array),
  plan: choiceColumn(Plan),
  goal: choiceColumn(Goal),
  activity: choiceColumn(Activity),
  posture: choiceColumn(Posture),
  summons: choiceColumn(Summons),
  /** How long they have been on their feet. */
  tiredSeconds: column(Uint16Array),
  /** The building that they are making for, watching or queueing at. */
  placeId: column(Uint32Array),
  /** 1 for someone who will push to get nearer their act. */
  eager: column(Uint8Array),
  /** How long they have watched their own act. It stops counting once they have seen it. */
  watchedSeconds: column(Uint8Array),
  /** They have had enough of the press, and now stand no nearer a stage than this. */
  backMetres: column(Uint8Array),
  /** How much longer they will run from a scare. */
  frightSeconds: column(Uint8Array),
  /** How much longer their present whim, or their turn at a counter, lasts. */
  secondsLeft: column(Uint16Array),
};

/** Someone has seen their act once they have watched it for this long. */
export const SEEN_AFTER_SECONDS = 10;

export const hasSeenTheirAct = ({ watchedSeconds }: Columns<typeof MIND_COLUMNS>, person: number): boolean =>
  watchedSeconds[person] >= SEEN_AFTER_SECONDS;
