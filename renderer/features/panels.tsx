import { appliesIn, useControls } from '../input/workspace';
import type { Region } from './feature';
import { gather } from './registry';

/** Every feature's panels for one region of the HUD, in the workspace that the player is in. */
export function Panels({ region }: { region: Region }) {
  const workspace = useControls();
  // Keyed by its place among all panels, so that one which two workspaces share keeps its state between them.
  return [...gather(({ panels }) => panels).entries()]
    .filter(([, panel]) => panel.region === region && appliesIn(workspace, panel.where))
    .toSorted(([, a], [, b]) => a.order - b.order)
    .map(([key, { Component }]) => <Component key={key} />);
}
