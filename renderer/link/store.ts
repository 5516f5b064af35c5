/** What the simulation shows, and the little state that belongs to the window as a whole. */

import { create } from 'zustand';
import type { Speed } from '#shared/clock';
import type { Location } from '#shared/content/locations';
import type { DayRecord } from '#shared/festival/records';
import type { Grounds } from '#shared/grounds/grounds';
import type { Toast } from '#shared/hud/toasts';
import { DEFAULT_SETTINGS, type Settings } from '#shared/player/settings';
import type { CampaignView } from '#shared/protocol/campaign';
import type { Troubles } from '#shared/protocol/notices';
import type { Hud, ShutDownReport } from '#shared/protocol/snapshot';
import type { Message } from '#shared/text/message';

/** The latest snapshot without its crowd, which is too large and changes too often for React. See `feed.crowd`. */
export interface Shown {
  worldId: number;
  isShowcase: boolean;
  seed: number;
  location: Location;
  speed: Speed;
  isSkipping: boolean;
  laggingAt: number | null;
  pastDays: DayRecord[];
  hud: Hud;
  grounds: Grounds;
  nextBuildingId: number;
  report: ShutDownReport | null;
  campaign: CampaignView | null;
  fault: string | null;
}

/** The screens that can be opened by name. A feature adds its own to this interface, beside its `screens`. */
export interface Menus {
  pause: true;
  settings: true;
  credits: true;
  levels: true;
  help: true;
  handbook: true;
  save: true;
  load: true;
  bestRuns: true;
  newGame: true;
  newCampaign: true;
  newSandbox: true;
  today: true;
  tour: true;
  exporting: true;
}

export type Menu = keyof Menus;

/** A failure that stays on screen until it has been read. */
export interface Problem {
  said: Message;
  offersNewestSave?: boolean;
}

export interface Store {
  /** Null until the first snapshot has come. */
  shown: Shown | null;
  toasts: Toast[];
  settings: Settings;
  /** The open menus. Only the last is on screen. */
  menus: Menu[];
  problem: Problem | null;
  troubles: Troubles;
  /** The speed to go back to when a pause ends. */
  resumeSpeed: Speed;
  /** Rises whenever the picture cuts to another scene within one world, as on opening a board. */
  cuts: number;
}

/** What starts afresh with each world. */
export const FRESH_VIEW = { toasts: [], menus: [], resumeSpeed: 1 } satisfies Partial<Store>;

export const useStore = create<Store>(() => ({
  ...FRESH_VIEW,
  shown: null,
  settings: DEFAULT_SETTINGS,
  cuts: 0,
  problem: null,
  troubles: { autosave: null, simulation: null, unreadFiles: [] },
}));

/** Calls back when a new game, a loaded one or the title's festival replaces the world on show. */
export function onNewWorld(listener: () => void): void {
  useStore.subscribe((now, before) => now.shown?.worldId !== before.shown?.worldId && listener());
}

function shownIn({ shown }: Store): Shown {
  if (!shown) throw new Error('Nothing has been shown yet');
  return shown;
}

/** For code that runs only once there is a snapshot, such as a tool. */
export const shownNow = (): Shown => shownIn(useStore.getState());

/** For components that are mounted only once there is a snapshot. */
export const useShown = <T>(select: (shown: Shown) => T): T => useStore((store) => select(shownIn(store)));

export const useHud = <Key extends keyof Hud>(key: Key): Hud[Key] => useShown(({ hud }) => hud[key]);

/** A game is under way, and no menu, report or problem is in front of it. */
export const isPlaying = ({ shown, menus, problem }: Store): boolean =>
  shown !== null && !shown.isShowcase && !shown.hud.shutDown && !shown.fault && menus.length === 0 && !problem;

export const systemWantsCalm = matchMedia('(prefers-reduced-motion: reduce)');

export const isMotionReduced = ({ settings }: Store): boolean => settings.reducedMotion ?? systemWantsCalm.matches;
