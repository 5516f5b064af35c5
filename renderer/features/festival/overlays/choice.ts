/** Which overlay is on, out of those that all the features offer. */

import type { Overlay } from '../../feature';
import { gather } from '../../registry';
import { useFestival } from '../store';

export const allOverlays = (): Overlay[] => gather(({ overlays }) => overlays);

export const overlayById = (overlayId: string | null): Overlay | undefined =>
  allOverlays().find(({ id }) => id === overlayId);

export const useOverlay = (): Overlay | undefined => useFestival(({ overlayId }) => overlayById(overlayId));

export const toggleOverlay = (id: string): void =>
  useFestival.setState(({ overlayId }) => ({ overlayId: overlayId === id ? null : id }));

/** Goes through those that have a button, and then to none. From one that has no button, it goes to none. */
export function cycleOverlay(isBackwards: boolean): void {
  const cycle = [null, ...allOverlays().flatMap(({ id, button }) => (button ? [id] : []))];
  const here = cycle.indexOf(useFestival.getState().overlayId);
  const next = here < 0 ? 0 : (here + (isBackwards ? -1 : 1)) % cycle.length;
  useFestival.setState({ overlayId: cycle.at(next) });
}
