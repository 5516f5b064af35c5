import { formatTime } from '#shared/clock';
import { centreOf } from '#shared/grid';
import type { Outcome } from '#shared/protocol/requests';
import { PlayerError } from '#shared/text/errors';
import { t } from '#shared/text/translate';
import { metresToFit, view } from '../../../engine/camera';
import { caption } from '../../../engine/sharing/caption';
import { blankSheet, videoOf } from '../../../engine/sharing/encoders';
import { startExport } from '../../../engine/sharing/exporting';
import { feed, shownAfter, throngAfter } from '../../../link/feed';
import { request } from '../../../link/requests';
import { shownNow } from '../../../link/store';
import { drawMoment, type Moment } from './moment';

const FILM = { width: 1280, height: 720, perSecond: 30 };
/** Dancing and lights run this much faster than life. Any faster, and the lights would flash. */
const SHOW_SPEED = 1.25;

function valueOf<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) throw new PlayerError(outcome.problem);
  return outcome.value;
}

/** Films the latest day as the simulation plays it again: from where the view is now, or over the whole grounds. */
export function exportTimeLapse({ softness = 0, isOfWholeGrounds = false }): void {
  startExport({
    ...FILM,
    type: 'webm',
    async make(shutter, goOn) {
      const { day, frames } = valueOf(await request('openReel'));
      const sheet = blankSheet(FILM.width, FILM.height);
      const { bounds } = shownNow().grounds;
      if (isOfWholeGrounds) view.reset(centreOf(bounds), metresToFit(bounds));
      let last: Moment | null = null;
      // Each frame is asked for before the one before it is drawn, so that the two threads work side by side.
      let coming = request('nextFrame');
      async function paint(frame: number): Promise<void> {
        const snapshot = valueOf(await coming);
        if (frame < frames - 1) coming = request('nextFrame');
        await goOn(frame / frames);
        const shown = shownAfter(last?.shown ?? null, snapshot) ?? shownNow();
        last = { shown, ...throngAfter(last ?? feed, snapshot) };
        sheet.drawImage(drawMoment(shutter, last, SHOW_SPEED / FILM.perSecond, { softness }), 0, 0);
        const { time, attendees } = shown.hud;
        caption(sheet, t('timeLapse.caption', { day, time: formatTime(time), attendees }), t('share.credit'));
      }
      try {
        return { title: t('timeLapse.fileName', { day }), bytes: await videoOf(sheet, frames, FILM.perSecond, paint) };
      } finally {
        await request('closeReel');
      }
    },
  });
}
