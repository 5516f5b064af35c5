/** The emergency measures: stopping a show, and holding the gates. */

import { ALERT_LEVELS } from '#shared/content/danger';
import type { Alert } from '#shared/festival/records';
import { centreOfTile } from '#shared/grid';
import { leastBy } from '#shared/maths';
import type { Hud, StageView } from '#shared/protocol/snapshot';
import { t } from '#shared/text/translate';
import { play } from '../../link/actions';
import { showToast } from '../../link/feed';
import { type Shown, shownNow } from '../../link/store';
import { metresFrom } from './places/landmarks';
import { selectedBuildingId, useFestival } from './store';

export const worstAlert = ({ alerts }: Hud): Alert | undefined =>
  leastBy(alerts, ({ level }) => -ALERT_LEVELS.indexOf(level));

/** The selected stage if it has a show; else the one nearest the worst alert; else the one with the most fans. */
export function stageToStop({ hud, grounds }: Shown, selectedId: number | null): StageView | undefined {
  const live = hud.stages.filter(({ state }) => state !== 'idle');
  const alert = worstAlert(hud);
  return leastBy(live, ({ id, stopCost }) => {
    const stage = grounds.buildingById.get(id);
    if (id === selectedId) return -Number.MAX_VALUE;
    if (!alert || !stage) return -stopCost;
    return metresFrom(stage, centreOfTile(alert.tile));
  });
}

/** For the key, which works only during an alert, since it is too easily pressed by accident. */
export function stopShowInTrouble(): void {
  const shown = shownNow();
  const stage =
    shown.hud.alerts.length > 0 ? stageToStop(shown, selectedBuildingId(useFestival.getState())) : undefined;
  if (stage) void play({ type: 'stopShow', stageId: stage.id });
  else showToast({ text: t('emergency.stop.onlyInAlert'), tone: 'bad' });
}

export const toggleGates = (): void => void play({ type: 'holdGates', held: !shownNow().hud.gatesHeld });
