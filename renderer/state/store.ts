import { create } from 'zustand';
import type { Speed } from '#shared/clock';
import type { Location } from '#shared/content/locations';
import type { DayRecord } from '#shared/festival/records';
import type { Cell, Facing } from '#shared/grid';
import type { Mark } from '#shared/grounds/building/draft';
import type { Grounds } from '#shared/grounds/grounds';
import type { Toast } from '#shared/hud/toasts';
import { DEFAULT_SETTINGS, type Settings } from '#shared/player/settings';
import type { Tool } from '#shared/player/tools';
import type { CampaignView } from '#shared/protocol/campaign';
import type { Block } from '#shared/protocol/commands';
import type { Rehearsal, Troubles } from '#shared/protocol/notices';
import type { Selection } from '#shared/protocol/requests';
import type { Hud, ShutDownReport } from '#shared/protocol/snapshot';

/** The latest snapshot, less the crowd, which is far too large and too lively for React. */
export interface Shown {
  worldId: number;
  isShowcase: boolean;
  seed: number;
  location: Location;
  speed: Speed;
  laggingAt: number | null;
  pastDays: DayRecord[];
  hud: Hud;
  grounds: Grounds;
  nextBuildingId: number;
  report: ShutDownReport | null;
  campaign: CampaignView | null;
  fault: string | null;
}

export interface Preview {
  marks: Mark[];
  /** Shown beside the pointer. */
  hint: string | null;
  isRefused: boolean;
}

export type Device = 'mouse' | 'keyboard' | 'gamepad';

export type Menu =
  | 'pause'
  | 'settings'
  | 'credits'
  | 'levels'
  | 'boardMenu'
  | 'help'
  | 'save'
  | 'load'
  | 'bestRuns'
  | 'newGame'
  | 'newCampaign'
  | 'townHall'
  | 'settlement'
  | 'ceremony'
  | 'daySummary'
  | 'forecast';

/** `forecast` is the worst pressure of a rehearsal, or of the night of a shut-down. */
export type Overlay = 'density' | 'flow' | 'queues' | 'forecast';

/** A failure that stays on screen until it has been read. */
export interface Problem {
  text: string;
  offersNewestSave?: boolean;
}

export interface Store {
  /** Null until the first snapshot has come. */
  shown: Shown | null;
  toasts: Toast[];
  settings: Settings;
  /** The last is the one on screen. */
  menus: Menu[];
  problem: Problem | null;
  troubles: Troubles;
  /** The speed to go back to when a pause ends. */
  resumeSpeed: Speed;
  /** The shut-down report has been put aside for a look at the grounds. */
  isReportAside: boolean;
  /** For a clear view of the festival. */
  arePanelsHidden: boolean;
  tool: Tool;
  facing: Facing;
  /** The building that the move tool has picked up. */
  carriedId: number | null;
  clipboard: Block | null;
  preview: Preview | null;
  /** What the player last aimed with, which decides the prompts that they are shown. */
  device: Device;
  /** The tile that the keyboard or gamepad points at. Null while the mouse is in use. */
  cursor: Cell | null;
  /** What is printed on the player's keys, by `KeyboardEvent.code`. */
  keyCaps: ReadonlyMap<string, string>;
  selection: Selection;
  overlay: Overlay | null;
  rehearsal: Rehearsal;
  /** The grounds have changed since it began. */
  isRehearsalStale: boolean;
}

/** What starts afresh with each world. */
export const FRESH_VIEW = {
  toasts: [],
  menus: [],
  resumeSpeed: 1,
  isReportAside: false,
  arePanelsHidden: false,
  tool: 'inspect',
  facing: 'west',
  carriedId: null,
  preview: null,
  cursor: null,
  selection: null,
  overlay: null,
} satisfies Partial<Store>;

export const useStore = create<Store>(() => ({
  ...FRESH_VIEW,
  shown: null,
  settings: DEFAULT_SETTINGS,
  clipboard: null,
  device: 'mouse',
  keyCaps: new Map(),
  rehearsal: { state: 'none' },
  isRehearsalStale: false,
  problem: null,
  troubles: { autosave: null, simulation: null, unreadFiles: [] },
}));

/** For components that are mounted only once there is a snapshot. */
export function useShown<T>(select: (shown: Shown) => T): T {
  return useStore(({ shown }) => {
    if (!shown) throw new Error('Nothing has been shown yet');
    return select(shown);
  });
}

export const useHud = <Key extends keyof Hud>(key: Key): Hud[Key] => useShown(({ hud }) => hud[key]);

/** The player's hands are on the grounds, rather than on a menu or report. */
export const isPlaying = ({ shown, menus, problem }: Store): boolean =>
  shown !== null && !shown.isShowcase && !shown.hud.shutDown && !shown.fault && menus.length === 0 && !problem;

export const systemWantsCalm = matchMedia('(prefers-reduced-motion: reduce)');

export const isMotionReduced = ({ settings }: Store): boolean => settings.reducedMotion ?? systemWantsCalm.matches;
