import { type Point, STARTING_CORNER, TILE_METRES } from '#shared/grid';
import { useStore } from '../state/store';
import { view } from './camera';

const fromCorner = (x: number, z: number): Point => ({
  x: (STARTING_CORNER + x) * TILE_METRES,
  z: (STARTING_CORNER + z) * TILE_METRES,
});

/** Keeps the view near the grounds, and gives each world its opening shot. */
export function frameEachWorld(): void {
  useStore.subscribe(({ shown }, before) => {
    if (!shown) return;
    view.keepNear(shown.grounds.bounds);
    if (shown.worldId === before.shown?.worldId) return;
    if (shown.isShowcase) view.reset(fromCorner(22.5, 22.5), 40);
    else view.reset(fromCorner(20, 28.5));
  });
}
