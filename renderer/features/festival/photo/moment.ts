import type { Shutter } from '../../../engine/painter';
import type { Take } from '../../../engine/projector';
import { feed, type Throng } from '../../../link/feed';
import type { Shown } from '../../../link/store';
import { groundsPicture } from '../scene/picture';

/** All that it takes to draw the festival as it was at some time. */
export interface Moment extends Throng {
  shown: Shown;
}

export const momentOf = (shown: Shown): Moment => ({
  shown,
  crowd: feed.crowd,
  outside: feed.outside,
  field: feed.field,
});

export const isHeadlinerHeard = ({ hud: { stages, headliner } }: Shown): boolean =>
  headliner?.set.state === 'performing' &&
  !stages.some(({ id, isInterrupted }) => id === headliner.set.stageId && isInterrupted);

/** The picture reads the feed, so that is lent the moment's crowd for as long as `draw` takes. */
export function during<T>({ shown, ...throng }: Moment, draw: (shown: Shown) => T): T {
  const { crowd, outside, field } = feed;
  Object.assign(feed, throng);
  try {
    return draw(shown);
  } finally {
    Object.assign(feed, { crowd, outside, field });
  }
}

export const drawMoment = (shutter: Shutter, moment: Moment, seconds: number, take?: Take): HTMLCanvasElement =>
  during(moment, (shown) => shutter(groundsPicture, shown, seconds, take));
