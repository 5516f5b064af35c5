/** Where the player is pointing: with the cursor if there is one, and otherwise with the mouse. */

import { areaOfCell, type Cell, centreOf } from '#shared/grid';
import { type ScreenPoint, view } from '../engine/camera';
import { CHEST_METRES, pickCell } from '../engine/picking';
import { useInput } from './store';

export const aim = {
  /** Null while it is off the scene. */
  mouse: null as ScreenPoint | null,

  /** The cursor or the mouse, as an object that is replaced whenever it moves. */
  get pointer(): Cell | ScreenPoint | null {
    return useInput.getState().cursor ?? this.mouse;
  },

  get cell(): Cell | null {
    return useInput.getState().cursor ?? (this.mouse && pickCell(this.mouse));
  },

  /** Where on the screen a person who is being aimed at would be drawn. */
  get chestPoint(): ScreenPoint | null {
    const { cursor } = useInput.getState();
    return cursor ? view.screenAt(centreOf(areaOfCell(cursor)), CHEST_METRES) : this.mouse;
  },

  get screenPoint(): ScreenPoint | null {
    const { cursor } = useInput.getState();
    return cursor ? view.screenAt(centreOf(areaOfCell(cursor))) : this.mouse;
  },
};
