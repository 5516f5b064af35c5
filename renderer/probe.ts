import { type Cell, centreOf, areaOfCell } from '#shared/grid';
import type { Speakers } from './audio/speakers';
import { view } from './scene/camera';
import type { Painter } from './scene/painter';
import { feed } from './state/feed';
import { pending } from './state/requests';
import { useStore } from './state/store';
import { useSupply } from './supply/store';
import { useTown } from './town/store';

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
