import { FileText, Gift, Pause, Sunrise } from 'lucide-react';
import { useShallow } from 'zustand/react/shallow';
import { bannersFor } from '#shared/hud/banners';
import { t } from '#shared/text/translate';
import { useControls, useHand } from '../../../input/workspace';
import { openMenu, play } from '../../../link/actions';
import { isPlaying, useHud, useShown, useStore } from '../../../link/store';
import { Button } from '../../../ui/controls';
import { Panels } from '../../panels';
import { useFestival } from '../store';
import { isLooking } from '../tools/look';

/** What stands just above the tool bar: lasting notices, the next thing to press, and the tip for the tool in hand. */
export function Banners() {
  const banners = useShown(useShallow(({ hud }) => bannersFor(hud)));
  const canSkip = useHud('canSkip');
  const isReportAside = useFestival((store) => store.isReportAside);
  const { id: workspaceId } = useControls();
  const isPaused = useStore((store) => store.shown?.speed === 0 && isPlaying(store)) && workspaceId !== 'lineup';
  const hasPick = useShown(({ hud }) => hud.kit.picksOwed > 0 && !hud.shutDown) && workspaceId === 'festival';
  // The lit pause button says as much, so this notice gives way to anything else that needs its place.
  const isCrowdedOut = !useHand(isLooking) || hasPick || canSkip;
  const autosaveTrouble = useStore(({ troubles }) => troubles.autosave);
  return (
    <div className="banners">
      {banners.map((text) => (
        <p key={text} className="panel banner">
          {text}
        </p>
      ))}
      {autosaveTrouble && (
        <p className="panel banner" role="alert">
          {t('banner.autosaveFailed', { why: autosaveTrouble })}
        </p>
      )}
      {isPaused && (
        <p className={isCrowdedOut ? 'paused unseen' : 'panel row paused'}>
          <Pause aria-hidden />
          {t('banner.paused')}
        </p>
      )}
      {hasPick && (
        <Button look="primary" data-control="pickKit" data-call icon={Gift} onClick={() => openMenu('kit')}>
          {t('kit.pick')}
        </Button>
      )}
      {canSkip && (
        <Button
          look="primary"
          data-control="skip"
          data-call
          icon={Sunrise}
          onClick={() => void play({ type: 'skipToMorning' })}
        >
          {t('banner.skipToMorning')}
        </Button>
      )}
      {isReportAside && (
        <Button look="primary" icon={FileText} onClick={() => useFestival.setState({ isReportAside: false })}>
          {t('banner.backToReport')}
        </Button>
      )}
      {!isReportAside && <Panels region="prompts" />}
    </div>
  );
}
