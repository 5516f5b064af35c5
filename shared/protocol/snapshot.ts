/** What the simulation sends to the window: plain data to show, and nothing that a rule reads back. */

import type { Speed } from '../clock';
import type { Fan } from '../content/fans';
import type { Thought } from '../content/joy';
import type { Landscape } from '../content/landscape';
import type { Location } from '../content/locations';
import { NEED_KINDS, type NeedKind } from '../content/needs';
import type {
  Alert,
  Artist,
  DayRecord,
  Death,
  LoggedAlert,
  ShutDownCause,
  Spell,
  StageState,
} from '../festival/records';
import type { Kit } from '../festival/state';
import type { Layout } from '../grounds/grounds';
import type { Variant } from '../player/set-up';
import type { Message } from '../text/message';
import type { CampaignHud, CampaignView } from './campaign';
import type { GameEvent } from './events';
import type { BoardView, ChallengeView, FieldView, IncidentView, TeamView, ThoughtView } from './festival';
import type { SandboxHud, TourHud } from './tour';

export interface SetView {
  id: number;
  artist: Artist;
  /** 0 when there is no stage for it. */
  stageId: number;
  start: number;
  end: number;
  /** Those who hold a ticket for it. */
  crowd: number;
  /** A guess at how many others will look in. */
  onlookers: number;
  isBilled: boolean;
  state: StageState;
}

export interface HeadlinerView {
  set: SetView;
  /** The two biggest names. */
  offers: Artist[];
  /** An index into `offers`, or −1 if someone else headlines. */
  chosen: number;
  canChooseArtist: boolean;
  canChooseStage: boolean;
  /** The time at which the choice of artist closes. */
  chooseBy: number;
}

export interface StageView {
  id: number;
  name: Message;
  /** It has a line-up of its own. The rest are open stages, for passers-by. */
  billed: boolean;
  state: StageState;
  artist: Artist | null;
  /** Its set has been paused, or cut off by an incident. */
  isInterrupted: boolean;
  canPause: boolean;
  /** What stopping its show would cost in score. */
  stopCost: number;
}

export const COMPLAINT_CAUSES = ['cutOff', 'down', 'squeezed', 'heldUp', ...NEED_KINDS] as const;
export type ComplaintCause = (typeof COMPLAINT_CAUSES)[number];

export interface Complaint {
  cause: ComplaintCause;
  count: number;
  tile: number;
}

export interface PersonView {
  name: string;
  age: number;
  fan: Fan | 'gatecrasher';
  doing: Message;
  thought: Thought;
  /** Whoever the thought may be about. */
  artist: string;
  /** From 0 to 100: how they feel now, and over their night so far. */
  mood: number;
  night: number;
  cameFor: string | null;
  sawTheirAct: boolean;
  /** Those of their group who are on the grounds. */
  friends: number;
  eager: boolean;
  /** From 0 to 1, where 1 is urgent. */
  needs: Record<NeedKind, number>;
}

export interface ServiceView {
  serving: number;
  places: number;
  waiting: number;
}

/** A stage's audience. Its mood is the mean so far, from 0 to 100. */
export interface HouseView {
  heads: number;
  mood: number | null;
}

export interface QueueView {
  /** The facility or gate. */
  id: number;
  waiting: number;
  minutes: number;
}

export interface ShutDownReport extends NightReport {
  cause: ShutDownCause;
  days: DayRecord[];
}

export interface NightReport {
  day: DayRecord;
  /** The grounds and their stages as they were that night. The player may have built since a rehearsal. */
  layout: Layout;
  stages: StageView[];
  alertLog: LoggedAlert[];
  deaths: Death[];
  /** The most people on each tile that day, as `[tile, people]`, where that reached the warning level. */
  pressure: [number, number][];
}

/** Everything that the HUD shows. It is small enough to send with every snapshot. */
export interface Hud {
  time: number;
  attendees: number;
  maxAttendeesEver: number;
  waitingOutside: number;
  deaths: number;
  deathTiles: number[];
  score: number;
  /** Today's so far, from 0 to 100. Null until someone has come. */
  joy: number | null;
  thoughts: ThoughtView[];
  campers: number;
  flopsRunning: number;
  gatesHeld: boolean;
  /** What holding the gates would cost now, in score for each hour. */
  holdCost: number;
  showStopped: boolean;
  exitsOpen: boolean;
  /** The share of a crowd that an announcement would move now. */
  announcementShare: number;
  hasFireworks: boolean;
  canSkip: boolean;
  canUndo: boolean;
  canRedo: boolean;
  headliner: HeadlinerView | null;
  timeline: SetView[];
  board: BoardView;
  kit: Kit;
  challenges: ChallengeView[];
  teams: TeamView[];
  /** The gates at which gatecrashers are getting in. */
  uncheckedGateIds: number[];
  incidents: IncidentView[];
  weather: Spell[];
  stages: StageView[];
  alerts: Alert[];
  complaints: Complaint[];
  /** Every queue with someone in it, the longest wait first. */
  queues: QueueView[];
  /** Facilities that nobody can reach from a gate. */
  cutOffBuildingIds: number[];
  person: PersonView | null;
  service: ServiceView | null;
  house: HouseView | null;
  /** A fingerprint of the choices that shape the coming night. A rehearsal of other choices is stale. */
  nightPrint: string;
  shutDown: ShutDownCause | null;
  landscape: Landscape;
  /** Each of these four is null except in its own mode. `variant` is Endless's. */
  campaign: CampaignHud | null;
  variant: Variant | null;
  tour: TourHud | null;
  sandbox: SandboxHud | null;
}

export interface MapView {
  layout: Layout;
  nextBuildingId: number;
}

export interface Snapshot {
  /** Changes whenever the world is replaced: by a new game, a loaded one, or the title screen's. */
  worldId: number;
  /** The festival behind the title screen, which is nobody's game. */
  isShowcase: boolean;
  seed: number;
  location: Location;
  ticks: number;
  speed: Speed;
  /** The game is running flat out, until something happens. */
  isSkipping: boolean;
  /** The speed that the machine is managing, if it cannot keep up with `speed`. */
  laggingAt: number | null;
  hud: Hud;
  /** Those on the grounds, and those before the gates; see `PackedCrowd`. */
  crowd: Uint8Array;
  outside: Uint8Array;
  /** About once a second. */
  field: FieldView | null;
  /** Only when it has changed. */
  map: MapView | null;
  /** Only when a day has been added. */
  pastDays: DayRecord[] | null;
  /** Only in a campaign, and only when it may have changed. */
  campaign: CampaignView | null;
  /** Why the campaign cannot go on, if its state contradicts itself. */
  fault: string | null;
  /** Only once, when the festival is shut down. */
  report: ShutDownReport | null;
}

export interface Update {
  /** Rises whenever the simulation changes, so that a test can wait for the window to catch up. */
  revision: number;
  snapshot: Snapshot;
  /** All that has happened since the last update. */
  events: GameEvent[];
}
