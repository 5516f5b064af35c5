/** What the window's tests reach in through. It is loaded only under `--test-mode`. */

import { areaOfCell, type Cell, centreOf } from '#shared/grid';
import { view } from '../engine/camera';
import { useTown } from '../features/campaign';
import { allChapters } from '../features/handbook';
import { currentWorkspace } from '../features/registry';
import { useSupply } from '../features/supply';
import { useInput } from '../input/store';
import { useHand } from '../input/workspace';
import { feed } from '../link/feed';
import { presentation } from '../link/presentation';
import { pending } from '../link/requests';
import { useStore } from '../link/store';
import type { Outputs } from './install';
import { showLanguage } from './language';

const IN_REAL_TIME = { ...presentation };
let isScripted = false;

/**
 * Stops the page's clock at a script's time, or with null lets it run again. Under a script nothing eases or opens by
 * itself, so the same lines always leave the same screen.
 */
function setScriptTime(ms: number | null): void {
  // A toast that was timed by one clock means nothing on the other.
  if (isScripted !== (ms !== null)) useStore.setState({ toasts: [] });
  isScripted = ms !== null;
  Object.assign(presentation, ms === null ? IN_REAL_TIME : { eases: false, interrupts: false, toastClockMs: () => ms });
}

export function exposeProbe({ painter, speakers }: Outputs): void {
  const encoreProbe = {
    view,
    painter,
    speakers,
    feed,
    store: useStore,
    input: useInput,
    hand: useHand,
    supply: useSupply,
    town: useTown,
    setScriptTime,
    showLanguage,
    handbook: allChapters,
    picture: () => currentWorkspace().picture,
    progress: () => ({ revision: feed.revision, frames: painter.frames, isBusy: pending.count > 0 || view.isMoving }),
    screenPointOf: (cell: Cell) => view.screenAt(centreOf(areaOfCell(cell))),
    centreOn: (cell: Cell) => view.jumpTo(centreOf(areaOfCell(cell))),
    drawn: () => ({ ...painter.renderer.info.render }),
  };
  Object.assign(window, { encoreProbe });
}
