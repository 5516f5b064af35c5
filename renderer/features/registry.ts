/** The installed features, for the parts of the interface that gather from all of them. */

import { useHand } from '../input/workspace';
import type { Feature, Workspace } from './feature';

let installed: readonly Feature[] = [];

export function registerFeatures(features: readonly Feature[]): void {
  installed = features;
}

/** One kind of contribution from every feature, in the order in which they were registered. */
export const gather = <T>(from: (feature: Feature) => readonly T[] | T | undefined): T[] =>
  installed.flatMap((feature) => from(feature) ?? []);

export const allWorkspaces = (): Workspace[] => gather(({ workspaces }) => workspaces);

const workspaceOf = (workspaceId: string): Workspace =>
  allWorkspaces().find(({ id }) => id === workspaceId) ?? allWorkspaces()[0];

export const currentWorkspace = (): Workspace => workspaceOf(useHand.getState().workspaceId);

export const useWorkspace = (): Workspace => useHand(({ workspaceId }) => workspaceOf(workspaceId));
