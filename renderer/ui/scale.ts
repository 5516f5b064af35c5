/** Everything in the interface is in rem, so the root's font size is its scale. */

import { isMotionReduced, systemWantsCalm, useStore } from '../link/store';

/** The least room that the layout needs. */
const LEAST_REMS = { width: 64, height: 36 };
/** The room that it has at 100% in a window of 1280 × 720. */
const USUAL_REMS = { width: 80, height: 45 };
const USUAL_PIXELS = 16;
/** In a larger window the interface grows only this share as fast as the window, which leaves more room for the scene. */
const GROWTH = 0.4;

const pixelsToFit = ({ width, height }: typeof LEAST_REMS): number =>
  Math.min(innerWidth / width, innerHeight / height);

function pixelsAtHundred(): number {
  const filling = pixelsToFit(USUAL_REMS);
  return Math.min(filling, USUAL_PIXELS + GROWTH * (filling - USUAL_PIXELS));
}

export const fittedScalePercent = (wanted: number): number =>
  Math.min(wanted, Math.floor((100 * pixelsToFit(LEAST_REMS)) / pixelsAtHundred() + 1e-6));

export function followDisplaySettings(): void {
  function apply(): void {
    const store = useStore.getState();
    const root = document.documentElement;
    root.style.fontSize = `${(pixelsAtHundred() * fittedScalePercent(store.settings.uiScale)) / 100}px`;
    root.classList.toggle('calm', isMotionReduced(store));
  }
  apply();
  window.addEventListener('resize', apply);
  systemWantsCalm.addEventListener('change', apply);
  useStore.subscribe((now, before) => now.settings !== before.settings && apply());
}
