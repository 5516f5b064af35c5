import { Ban } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useStore } from '../state/store';

/** What the preview has to say, beside the pointer. */
export function PointerHint() {
  const hint = useStore(({ preview }) => preview?.hint);
  const isRefused = useStore(({ preview }) => preview?.isRefused);
  const anchor = useRef<HTMLDivElement>(null);
  useEffect(() => {
    function follow({ clientX, clientY }: PointerEvent): void {
      anchor.current?.style.setProperty('translate', `${clientX}px ${clientY}px`);
      anchor.current?.classList.toggle('flipped', clientX > window.innerWidth * 0.6);
    }
    window.addEventListener('pointermove', follow);
    return () => window.removeEventListener('pointermove', follow);
  }, []);
  return (
    <div ref={anchor} className="pointer-anchor">
      {hint && (
        <p className={isRefused ? 'pointer-hint refused' : 'pointer-hint'}>
          {isRefused && <Ban aria-hidden />}
          {hint}
        </p>
      )}
    </div>
  );
}
