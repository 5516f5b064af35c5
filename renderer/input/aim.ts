/** Where the player is pointing: with the cursor if there is one, and otherwise with the mouse. */

import { areaOfCell, type Cell, centreOf } from '#shared/grid';
import { type ScreenPoint, view } from '../scene/camera';
import { useStore } from '../state/store';
import { pickCell } from './picking';

export const aim = {
  /** Null while it is off the scene. */
  mouse: null as ScreenPoint | null,

  get cell(): Cell | null {
    return useStore.getState().cursor ?? (this.mouse && pickCell(this.mouse));
  },

  get screenPoint(): ScreenPoint | null {
    const { cursor } = useStore.getState();
    return cursor ? view.screenAt(centreOf(areaOfCell(cursor))) : this.mouse;
  },
};
