/**
 * A workspace is one set of tools with the controls around them, such as the town's or the level editor's.
 * The player is in exactly one at a time, with one of its tools in hand.
 */

import { create } from 'zustand';
import { groupBy } from '#shared/maths';
import { type Menu, onNewWorld } from '../link/store';
import type { Preview, Tool, ToolFace } from './tool';

/** How a workspace answers the mouse, the keyboard and the gamepad. Its handlers read `aim` to learn where they point. */
export interface Controls {
  id: string;
  /** The place that it works on, such as `grounds` or `board`. Workspaces that share one can share panels and keys. */
  setting: string;
  /** In the order of the tool bar. The first is in hand to begin with. */
  tools(): readonly Tool[];
  /** False while a menu or report is in the way of the tools. */
  isActive(): boolean;
  /** It is worked in a panel and not on the scene, so Escape does not stop to leave the panel first. */
  isOnePanel?: boolean;
  /** What Escape opens, once there is nothing left to step back from. */
  menu: Menu;
  /** Called whenever a tool is chosen, to drop whatever the last one had half done. */
  onChoose?(toolId: string): void;
  /** The preview is worked out again as soon as one of these changes. */
  previewInputs?(): unknown[];
  /** What Ctrl or Cmd does with each letter. Unlike bindings, these go by the letter on the key and not by its position. */
  shortcuts(withShift: boolean): Partial<Record<string, () => void>>;
  rightClick(): void;
  doubleClick?(): void;
  /** The gamepad's X. */
  secondary(): void;
  /** Escape, or the gamepad's B. Returns whether there was anything to step back from. */
  stepBack?(): boolean;
}

/** Where something applies, as a list of workspaces' ids and settings. */
export type Where = readonly string[];

interface HandStore {
  workspaceId: string;
  toolId: string;
  preview: Preview | null;
}

export const useHand = create<HandStore>(() => ({ workspaceId: '', toolId: '', preview: null }));

let installed: readonly Controls[] = [];

const controlsOf = (workspaceId: string): Controls => installed.find(({ id }) => id === workspaceId) ?? installed[0];

export const controls = (): Controls => controlsOf(useHand.getState().workspaceId);

export const useControls = (): Controls => useHand(({ workspaceId }) => controlsOf(workspaceId));

export const appliesIn = ({ id, setting }: Controls, where: Where): boolean =>
  where.includes(id) || where.includes(setting);

/** Whether the player is in the workspace that every world opens in. */
export const isAtHome = (): boolean => controls() === installed[0];

export function enterWorkspace(workspaceId: string, toolId = controlsOf(workspaceId).tools()[0].id): void {
  useHand.setState({ workspaceId, toolId, preview: null });
}

/** Every world opens in the first of these. */
export function installWorkspaces(workspaces: readonly Controls[]): void {
  installed = workspaces;
  const goHome = (): void => enterWorkspace(workspaces[0].id);
  goHome();
  onNewWorld(goHome);
}

export function toolInHand(): Tool {
  const tools = controls().tools();
  return tools.find(({ id }) => id === useHand.getState().toolId) ?? tools[0];
}

export const isHolding = (toolId: string): boolean => useHand.getState().toolId === toolId;

export function chooseTool(toolId: string): void {
  useHand.setState({ toolId });
  controls().onChoose?.(toolId);
}

export const entryOfTool = ({ id, entry }: Tool, workspace: Controls = controls()): string =>
  entry ?? `${workspace.id}.${id}`;

export const faceOf = (tool: Tool): ToolFace => tool.family ?? tool;

/** One for each button, which is the first of its family that is not spent. */
export function toolsInBar({ tools }: Controls = controls()): Tool[] {
  const families = groupBy(
    tools().filter(({ isOffBar }) => !isOffBar),
    (tool) => faceOf(tool).id,
  );
  return [...families.values()].map((family) => family.find(({ isSpent }) => !isSpent?.()) ?? family[0]);
}

/** The tools that share a button with this one, itself included. */
export const familyOf = (tool: Tool): Tool[] =>
  controls()
    .tools()
    .filter((other) => faceOf(other).id === faceOf(tool).id);

/** Steps along `tools` from the one in hand, and round again at either end. */
export function stepTool(steps: number, tools = toolsInBar()): void {
  const held = tools.findIndex(({ id }) => isHolding(id));
  const index = held >= 0 ? held : tools.findIndex((tool) => faceOf(tool).id === faceOf(toolInHand()).id);
  chooseTool(tools[(index + steps + tools.length) % tools.length].id);
}
