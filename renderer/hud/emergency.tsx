import { DoorClosed, DoorOpen, OctagonPause } from 'lucide-react';
import { useState } from 'react';
import { isOpenAt } from '#shared/clock';
import { ALERT_LEVELS } from '#shared/danger';
import { centreOf, centreOfTile } from '#shared/grid';
import { footprintOf } from '#shared/grounds/buildings';
import { leastBy } from '#shared/maths';
import type { StageView } from '#shared/snapshot';
import { formatCount } from '#shared/words';
import { play } from '../state/actions';
import { type Shown, useHud, useShown, useStore } from '../state/store';
import { Button } from './controls';

/** The selected stage if it has a show; else the one nearest the worst alert; else the one with the most fans. */
function stageToStop({ hud, grounds }: Shown, selectedId: number | null): StageView | undefined {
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

export function Emergency() {
  const selectedId = useStore(({ selection }) => (selection?.kind === 'building' ? selection.id : null));
  const stage = useShown((shown) => stageToStop(shown, selectedId));
  const isOpen = useShown(({ hud }) => isOpenAt(hud.time));
  const isAlarmed = useShown(({ hud }) => hud.alerts.some(({ level }) => level !== 'building'));
  const [gatesHeld, showStopped, shutDown] = [useHud('gatesHeld'), useHud('showStopped'), useHud('shutDown')];
  const holdCost = useHud('holdCost');
  // With no alert open, a click is more likely a slip than an emergency, so it takes two.
  const [isArmed, setArmed] = useState(false);
  const hasAlert = useHud('alerts').length > 0;
  if (shutDown) return null;

  function stop(): void {
    if (stage && (hasAlert || isArmed)) void play({ type: 'stopShow', stageId: stage.id });
    setArmed(!hasAlert && !isArmed);
  }

  const stopNote = showStopped
    ? 'already used tonight'
    : stage
      ? `${stage.name}, −${formatCount(stage.stopCost)} score`
      : 'nobody is playing';
  return (
    <section className="panel emergency" aria-label="Emergency measures">
      <Button
        icon={gatesHeld ? DoorOpen : DoorClosed}
        disabled={!isOpen}
        look={gatesHeld ? 'primary' : 'quiet'}
        onClick={() => void play({ type: 'holdGates', held: !gatesHeld })}
      >
        <span>
          {gatesHeld ? 'Reopen the gates' : 'Hold the gates'}
          <small>{isOpen ? `−${formatCount(holdCost)} score an hour` : 'nobody comes until 10:00'}</small>
        </span>
      </Button>
      <Button
        icon={OctagonPause}
        look={(isAlarmed || isArmed) && stage && !showStopped ? 'danger' : 'quiet'}
        title="Once a night: ends a set at once, which calms its crowd. Click a stage to choose it."
        disabled={!stage || showStopped}
        onClick={stop}
        onPointerLeave={() => setArmed(false)}
      >
        <span>
          {isArmed ? 'Really stop it?' : 'Stop the show'}
          <small>{stopNote}</small>
        </span>
      </Button>
    </section>
  );
}
