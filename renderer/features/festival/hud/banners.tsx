import { FileText, Pause, Sunrise } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { bannersFor } from '#shared/hud/banners';
import { play } from '../../../link/actions';
import { isPlaying, useHud, useShown, useStore } from '../../../link/store';
import { Button } from '../../../ui/controls';

/** Its children, which tell of the tool in hand, go at the bottom. */
export function Banners({ children }: { children: ReactNode }) {
  const banners = useShown(useShallow(({ hud }) => bannersFor(hud)));
  const canSkip = useHud('canSkip');
  const isReportAside = useStore((store) => store.isReportAside);
  const isPaused = useStore((store) => store.shown?.speed === 0 && isPlaying(store));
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
          Autosave failed. {autosaveTrouble}.
        </p>
      )}
      {isPaused && (
        <p className="panel row paused">
          <Pause aria-hidden />
          Paused. You can still build
        </p>
      )}
      {canSkip && (
        <Button look="primary" data-control="skip" icon={Sunrise} onClick={() => void play({ type: 'skipToMorning' })}>
          Skip to morning
        </Button>
      )}
      {isReportAside && (
        <Button look="primary" icon={FileText} onClick={() => useStore.setState({ isReportAside: false })}>
          Back to the report
        </Button>
      )}
      {!isReportAside && children}
    </div>
  );
}
