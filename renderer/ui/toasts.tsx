import { useEffect, useReducer } from 'react';
import { liveToasts, opacityOf } from '#shared/hud/toasts';
import { presentation } from '../link/presentation';
import { useStore } from '../link/store';

const toastClockMs = (): number => presentation.toastClockMs();

/** They are faded frame by frame rather than by CSS, so that they keep to whichever clock the toasts live by. */
export function Toasts() {
  const all = useStore((store) => store.toasts);
  const [nowMs, readClock] = useReducer(toastClockMs, 0, toastClockMs);
  useEffect(() => {
    let frame = 0;
    function follow(): void {
      readClock();
      if (liveToasts(all, toastClockMs()).length > 0) frame = requestAnimationFrame(follow);
    }
    follow();
    return () => cancelAnimationFrame(frame);
  }, [all]);

  return (
    <output className="toasts">
      {liveToasts(all, nowMs).map((toast) => (
        <div key={toast.text} className={`toast ${toast.tone}`} style={{ opacity: opacityOf(toast, nowMs) }}>
          {toast.text}
        </div>
      ))}
    </output>
  );
}
