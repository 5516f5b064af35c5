import { CirclePause, DoorClosed, DoorOpen, LogOut, Megaphone, OctagonPause } from 'lucide-react';
import { useState } from 'react';
import { isOpenAt } from '#shared/clock';
import type { StageView } from '#shared/protocol/snapshot';
import { t } from '#shared/text/translate';
import { KeyCap } from '../../../input/key-cap';
import { useKey } from '../../../input/prompts';
import { enterWorkspace, isAtHome, useHand } from '../../../input/workspace';
import { play } from '../../../link/actions';
import { useHud, useShown } from '../../../link/store';
import { Button } from '../../../ui/controls';
import { useIsIntroduced } from '../introductions';
import { stageToStop, toggleGates } from '../measures';
import { selectedBuildingId, useFestival } from '../store';
import { announceTool } from '../tools/crew';

/** The milder measures, which cost no score of their own. */
function Measures({ stage, isOpen }: { stage: StageView | undefined; isOpen: boolean }) {
  const [exitsOpen, key] = [useHud('exitsOpen'), useKey('announce')];
  const isAnnouncing = useHand(({ toolId }) => toolId === announceTool.id);
  return (
    <div className="measures-row">
      <Button
        look="quiet"
        className="leads-to-scene"
        icon={Megaphone}
        data-entry="festival.announce"
        title={t('announce.tip', { key })}
        aria-pressed={isAnnouncing}
        onClick={() => enterWorkspace('festival', announceTool.id)}
      >
        <span>{t('announce.name')}</span>
      </Button>
      <Button
        look="quiet"
        icon={CirclePause}
        data-entry="emergency.pause"
        title={t('emergency.pause.tip')}
        disabled={!stage?.canPause}
        onClick={() => stage && void play({ type: 'pauseSet', stageId: stage.id })}
      >
        <span>{t('emergency.pause.name')}</span>
      </Button>
      <Button
        look="quiet"
        icon={LogOut}
        data-entry="emergency.exits"
        title={t('emergency.exits.tip')}
        disabled={!isOpen}
        aria-pressed={exitsOpen}
        onClick={() => void play({ type: 'openExits', open: !exitsOpen })}
      >
        <span>{t('emergency.exits.name')}</span>
      </Button>
    </div>
  );
}

export function Emergency() {
  const currency = useHud('campaign') ? 'coins' : 'score';
  const selectedId = useFestival(selectedBuildingId);
  const stage = useShown((shown) => stageToStop(shown, selectedId));
  const isOpen = useShown(({ hud }) => isOpenAt(hud.time));
  const isAlarmed = useShown(({ hud }) => hud.alerts.some(({ level }) => level !== 'building'));
  const [gatesHeld, showStopped, shutDown] = [useHud('gatesHeld'), useHud('showStopped'), useHud('shutDown')];
  const holdCost = useHud('holdCost');
  // With no alert open, a click is more likely a slip than an emergency, so it takes two clicks to stop a show.
  const [isArmed, setArmed] = useState(false);
  const hasAlert = useHud('alerts').length > 0;
  const [holdKey, stopKey] = [useKey('holdGates'), useKey('stop')];
  const [isAtFestival, isIntroduced] = [useHand(isAtHome), useIsIntroduced('measures')];
  // At another desk, it appears only when it is needed.
  if (shutDown || !isIntroduced || !(isAtFestival || hasAlert)) return null;

  function stop(): void {
    if (stage && (hasAlert || isArmed)) void play({ type: 'stopShow', stageId: stage.id });
    setArmed(!hasAlert && !isArmed);
  }

  const stopNote = showStopped
    ? t('emergency.stop.used')
    : stage
      ? t('emergency.stop.cost', { stage: stage.name, cost: Math.round(stage.stopCost), currency })
      : t('emergency.stop.nobody');
  return (
    <section className="panel emergency" aria-label={t('emergency.title')}>
      <Measures stage={stage} isOpen={isOpen} />
      <Button
        icon={gatesHeld ? DoorOpen : DoorClosed}
        disabled={!isOpen}
        data-entry="emergency.hold"
        title={t('control.withKey', { tip: t('emergency.hold.tip'), key: holdKey })}
        look={gatesHeld ? 'primary' : 'quiet'}
        onClick={toggleGates}
      >
        <span>
          {t(gatesHeld ? 'emergency.hold.reopen' : 'emergency.hold.name')} <KeyCap action="holdGates" />
          <small>
            {isOpen
              ? t(gatesHeld ? 'emergency.hold.costing' : 'emergency.hold.cost', { cost: holdCost, currency })
              : t('emergency.hold.closed')}
          </small>
        </span>
      </Button>
      <Button
        icon={OctagonPause}
        look={(isAlarmed || isArmed) && stage && !showStopped ? 'danger' : 'quiet'}
        data-entry="emergency.stop"
        title={t('control.withKey', { tip: t('emergency.stop.tip'), key: stopKey })}
        disabled={!stage || showStopped}
        onClick={stop}
        onPointerLeave={() => setArmed(false)}
        onBlur={() => setArmed(false)}
      >
        <span>
          {t(isArmed ? 'emergency.stop.confirm' : 'emergency.stop.name')} <KeyCap action="stop" />
          <small>{stopNote}</small>
        </span>
      </Button>
    </section>
  );
}
