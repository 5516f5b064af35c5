import { useEffect, useEffectEvent } from 'react';

/** Runs `work` every frame while mounted. It is for following the camera, which moves too often to go through React. */
export function useEachFrame(work: () => void): void {
  const latest = useEffectEvent(work);
  useEffect(() => {
    let frame = 0;
    function follow(): void {
      latest();
      frame = requestAnimationFrame(follow);
    }
    follow();
    return () => cancelAnimationFrame(frame);
  }, []);
}
