/** The emergency measures and the rehearsal, as their keys work them. */

import { ALERT_LEVELS } from '#shared/content/danger';
import { centreOf, centreOfTile } from '#shared/grid';
import { footprintOf } from '#shared/grounds/buildings';
import { leastBy } from '#shared/maths';
import type { StageView } from '#shared/protocol/snapshot';
import { openMenu, play } from '../../link/actions';
import { showToast } from '../../link/feed';
import { ask } from '../../link/requests';
import { type Shown, useStore } from '../../link/store';

/** The selected stage if it has a show; else the one nearest the worst alert; else the one with the most fans. */
export function stageToStop({ hud, grounds }: Shown, selectedId: number | null): StageView | undefined {
  const live = hud.stages.filter(({ state }) => state !== 'idle');
  const alert = leastBy(hud.alerts, ({ level }) => -ALERT_LEVELS.indexOf(level));
  return leastBy(live, ({ id, stopCost }) => {
    const stage = grounds.buildingById.get(id);
    if (id === selectedId) return -Number.MAX_VALUE;
    if (!alert || !stage) return -stopCost;
    const [from, to] = [centreOfTile(alert.tile), centreOf(footprintOf(stage))];
    return Math.hypot(from.x - to.x, from.z - to.z);
  });
}

/** A key is too easily pressed by accident to stop a show that is going well. */
export function stopShowInTrouble(): void {
  const { shown, selection } = useStore.getState();
  const stage = shown?.hud.alerts.length
    ? stageToStop(shown, selection?.kind === 'building' ? selection.id : null)
    : undefined;
  if (stage) void play({ type: 'stopShow', stageId: stage.id });
  else showToast({ text: 'This key stops a show only during an alert', tone: 'bad' });
}

export const toggleGates = (): void =>
  void play({ type: 'holdGates', held: !useStore.getState().shown?.hud.gatesHeld });

export function rehearseOrRead(): void {
  const { state } = useStore.getState().rehearsal;
  if (state === 'done') openMenu('forecast');
  else if (state !== 'running') void ask('rehearse');
}
