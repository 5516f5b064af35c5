/** What a feature can contribute. The shell installs a list of these, and nothing else needs to know the list. */

import type { LucideIcon } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { Object3D } from 'three';
import type { Area } from '#shared/grid';
import type { Mode } from '#shared/player/set-up';
import type { GameEvent } from '#shared/protocol/events';
import type { Notice } from '#shared/protocol/notices';
import type { SkipTarget } from '#shared/protocol/skip-target';
import type { Message } from '#shared/text/message';
import type { Cue } from '../audio/cues';
import type { Mixer } from '../audio/mix';
import type { Picture } from '../engine/painter';
import type { KeyHandler } from '../input/actions';
import type { KeyNamer } from '../input/prompts';
import type { Device } from '../input/store';
import type { Controls, Where } from '../input/workspace';
import type { Command } from '../link/command-types';
import type { Menu, Shown } from '../link/store';
import type { LegendEntry } from '../ui/legend';

export interface Feature {
  workspaces?: readonly Workspace[];
  panels?: readonly Panel[];
  overlays?: readonly Overlay[];
  screens?: MenuScreens;
  /** The whole course for a mode, in the order in which it is taught. */
  lessons?: Partial<Record<Mode, readonly Lesson[]>>;
  /** Its part of the handbook. */
  chapters?: readonly Chapter[];
  cues?: readonly Cue[];
  keyHandlers?: readonly KeyHandler[];
  /** Offered each click of the festival's Look tool first. Returns whether it found something of its own to open. */
  inspect?(): boolean;
  /** Called once, before the first snapshot. */
  start?(): void;
  onFrame?(seconds: number): void;
  onEvent?(event: GameEvent): void;
  /** Called for each of the player's commands that has run. */
  onCommand?(command: Command): void;
  onNotice?(notice: Notice): void;
}

export type MenuScreens = Partial<Record<Menu, ComponentType>>;

/** A set of tools and controls, with what the player sees and hears while using them. */
export interface Workspace extends Controls {
  name(): string;
  picture: Picture;
  mix: Mixer;
  /** Lays out the HUD, and leaves regions for panels to fill. */
  Layout: ComponentType;
  /** Its page in “How to play”. */
  guide?(): readonly GuideEntry[];
  /** Screens that stand in for the usual ones here. */
  screens?: MenuScreens;
  /** Saves take their thumbnails from its picture. */
  isPicturedInSaves?: boolean;
}

export interface GuideEntry {
  Icon: LucideIcon;
  title: string;
  text: string;
}

export interface Chapter {
  title(): string;
  /** Made from the content tables each time, so that they are true and in the player's language. */
  entries(): Entry[];
}

/** One page of the handbook. */
export interface Entry {
  /** What a `data-entry`, or another entry's `seeAlso`, knows it by. */
  id: string;
  title: string;
  icon: LucideIcon;
  picture?: ReactNode;
  paragraphs: string[];
  facts?: Fact[];
  /** Each of these links back here too. */
  seeAlso?: string[];
}

export type Fact = [label: string, value: string];

/** `scene` is for labels that hang over the scene, `stats` is in the top bar, and `prompts` is just above the tools. */
export type Region = 'scene' | 'stats' | 'left' | 'middle' | 'prompts' | 'right' | 'bottom';

export interface Panel {
  region: Region;
  /** Within a region, lower comes first. Leave gaps, so that another feature's panel can go between. */
  order: number;
  where: Where;
  /** It reads what it needs from the stores, and renders nothing while it has nothing to say. */
  Component: ComponentType;
}

/** Information that is painted over the grounds. One is on at a time. */
export interface Overlay {
  id: string;
  /** Its button under the map. Without one it is left out of the key's cycle too, and only code turns it on. */
  button?: { icon: LucideIcon; name(): string; about(): string };
  legend(): readonly LegendEntry[];
  /** For an overlay that has no button of its own to say what it is. */
  legendTitle?(): string;
  /** It is in the scene only while the overlay is on. */
  layer: Object3D;
  /** `draw` is called when the overlay comes on, and again whenever one of these changes. */
  inputs(shown: Shown): unknown[];
  draw(shown: Shown): void;
  /** Called when it goes off. */
  clear?(): void;
  /** Shown over the scene in place of the stages' names. */
  Labels?: ComponentType;
}

/** What a lesson looks at to decide whether it has been done. */
export interface Moment {
  shown: Shown;
  /** The command that has just run, if one has. */
  command?: Command;
  /** How far the view has been panned since the hint appeared. */
  pannedPixels: number;
}

/** One hint. The player finishes it by doing what it asks. */
export interface Lesson {
  /** Kept in the settings once it is finished. */
  id: string;
  title: Message;
  why: Message | ((shown: Shown) => Message);
  /** Keys go in square brackets. */
  how: (device: Device, key: KeyNamer, shown: Shown) => string;
  /** Until this is reached, the hint says what it is waiting for, and offers to skip ahead to it. */
  waits?: { until: SkipTarget; text: Message };
  /** While this holds, the lesson cannot be done, so the next one is shown instead. */
  isMoot?: (shown: Shown) => boolean;
  /** While this holds it goes ahead of earlier hints that have been left undone. */
  isUrgent?: (shown: Shown) => boolean;
  /** Called as it comes on screen. */
  begin?: (shown: Shown) => void;
  isDone: (moment: Moment) => boolean;
  /** The control to draw the eye to, by its `data-tool` or `data-control`. */
  control?: string | ((shown: Shown) => string);
  /** It is followed on a screen that hides the tools, where no other hint is shown. */
  isForOnePanel?: boolean;
  /** The tool that it is done with, where that is not its control. */
  tool?: string;
  /** Where on the grounds to do it. */
  place?: (shown: Shown) => Area | undefined;
}
