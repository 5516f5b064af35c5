/** What the simulation sends to the window: plain data to show, and nothing that a rule reads back. */

import type { Speed } from '../clock';
import type { Location } from '../content/locations';
import { NEED_KINDS, type NeedKind } from '../content/needs';
import type { Alert, Artist, DayRecord, Death, LoggedAlert, ShutDownCause, Spell, StageState } from '../festival/records';
import type { Layout } from '../grounds/grounds';
import type { Message } from '../text/message';
import type { CampaignHud, CampaignView } from './campaign';
import type { GameEvent } from './events';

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
  state: StageState;
}

export interface HeadlinerView {
  set: SetView;
  offers: Artist[];
  /** An index into `offers`. */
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
  doing: Message;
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
  flopsRunning: number;
  gatesHeld: boolean;
  /** What holding the gates would cost now, in score for each hour. */
  holdCost: number;
  showStopped: boolean;
  canSkip: boolean;
  canUndo: boolean;
  canRedo: boolean;
  headliner: HeadlinerView | null;
  timeline: SetView[];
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
  /** A fingerprint of the choices that shape the coming night. A rehearsal of other choices is stale. */
  nightPrint: string;
  shutDown: ShutDownCause | null;
  campaign: CampaignHud | null;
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
  /** The speed that the machine is managing, if it cannot keep up with `speed`. */
  laggingAt: number | null;
  hud: Hud;
  /** Those on the grounds, and those before the gates; see `PackedCrowd`. */
  crowd: Uint8Array;
  outside: Uint8Array;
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
