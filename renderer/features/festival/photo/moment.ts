import type { Shutter } from '../../../engine/painter';
import type { Take } from '../../../engine/projector';
import { feed, type Throng } from '../../../link/feed';
import type { Shown } from '../../../link/store';
import { groundsPicture } from '../scene/picture';

/** All that it takes to draw the festival as it was at some time. */
export interface Moment extends Throng {
  shown: Shown;
}

/** The picture reads the feed, so that is lent the moment's crowd for as long as the frame takes. */
export function drawMoment(
  shutter: Shutter,
  { shown, ...throng }: Moment,
  seconds: number,
  take?: Take,
): HTMLCanvasElement {
  const { crowd, outside, field } = feed;
  Object.assign(feed, throng);
  try {
    return shutter(groundsPicture, shown, seconds, take);
  } finally {
    Object.assign(feed, { crowd, outside, field });
  }
}
