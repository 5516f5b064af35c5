import { type Cell, centreOf, areaOfCell } from '#shared/grid';
import type { Speakers } from '../audio/speakers';
import { view } from '../engine/camera';
import type { Painter } from '../engine/painter';
import { useTown } from '../features/campaign/store';
import { useSupply } from '../features/supply/store';
import { feed } from '../link/feed';
import { pending } from '../link/requests';
import { useStore } from '../link/store';

/** What a test needs in order to aim real input, and to know when the window has caught up. Test mode only. */
export function exposeProbe(painter: Painter, speakers: Speakers): void {
  const encoreProbe = {
    view,
    painter,
    speakers,
    feed,
    store: useStore,
    supply: useSupply,
    town: useTown,
    progress: () => ({ revision: feed.revision, frames: painter.frames, isBusy: pending.count > 0 || view.isMoving }),
    screenPointOf: (cell: Cell) => view.screenAt(centreOf(areaOfCell(cell))),
    centreOn: (cell: Cell) => view.jumpTo(centreOf(areaOfCell(cell))),
    drawn: () => ({ ...painter.renderer.info.render }),
  };
  Object.assign(window, { encoreProbe });
}
