import { DoorClosed, DoorOpen, OctagonPause } from 'lucide-react';
import { useState } from 'react';
import { isOpenAt } from '#shared/clock';
import { formatCount } from '#shared/text/words';
import { useKey } from '../../../input/prompts';
import { play } from '../../../link/actions';
import { useHud, useShown, useStore } from '../../../link/store';
import { Button } from '../../../ui/controls';
import { stageToStop } from '../measures';

export function Emergency() {
  const currency = useHud('campaign') ? 'coins' : 'score';
  const selectedId = useStore(({ selection }) => (selection?.kind === 'building' ? selection.id : null));
  const stage = useShown((shown) => stageToStop(shown, selectedId));
  const isOpen = useShown(({ hud }) => isOpenAt(hud.time));
  const isAlarmed = useShown(({ hud }) => hud.alerts.some(({ level }) => level !== 'building'));
  const [gatesHeld, showStopped, shutDown] = [useHud('gatesHeld'), useHud('showStopped'), useHud('shutDown')];
  const holdCost = useHud('holdCost');
  // With no alert open, a click is more likely a slip than an emergency, so it takes two.
  const [isArmed, setArmed] = useState(false);
  const hasAlert = useHud('alerts').length > 0;
  const [holdKey, stopKey] = [useKey('holdGates'), useKey('stop')];
  if (shutDown) return null;

  function stop(): void {
    if (stage && (hasAlert || isArmed)) void play({ type: 'stopShow', stageId: stage.id });
    setArmed(!hasAlert && !isArmed);
  }

  const stopNote = showStopped
    ? 'already used tonight'
    : stage
      ? `${stage.name}, −${formatCount(stage.stopCost)} ${currency}`
      : 'nobody is playing';
  return (
    <section className="panel emergency" aria-label="Emergency measures">
      <Button
        icon={gatesHeld ? DoorOpen : DoorClosed}
        disabled={!isOpen}
        title={`Nobody comes in until you reopen them (${holdKey})`}
        look={gatesHeld ? 'primary' : 'quiet'}
        onClick={() => void play({ type: 'holdGates', held: !gatesHeld })}
      >
        <span>
          {gatesHeld ? 'Reopen the gates' : 'Hold the gates'}
          <small>
            {isOpen
              ? `${gatesHeld ? 'holding costs ' : '−'}${formatCount(holdCost)}${gatesHeld ? '' : ` ${currency}`} an hour`
              : 'nobody comes until 10:00'}
          </small>
        </span>
      </Button>
      <Button
        icon={OctagonPause}
        look={(isAlarmed || isArmed) && stage && !showStopped ? 'danger' : 'quiet'}
        title={`Once a night: ends a set at once, which calms its crowd. Click a stage to choose it. (${stopKey})`}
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
