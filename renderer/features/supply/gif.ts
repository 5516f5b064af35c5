/** A run that has been won, as a looping GIF. */

import { centreOf } from '#shared/grid';
import { sumOf } from '#shared/maths';
import { t } from '#shared/text/translate';
import { metresToFit, view } from '../../engine/camera';
import { caption } from '../../engine/sharing/caption';
import { blankSheet, gifOf } from '../../engine/sharing/encoders';
import { startExport } from '../../engine/sharing/exporting';
import { shownNow } from '../../link/store';
import { areaOfBoard } from './board/spots';
import { boardScene } from './board/workspace';
import { nameOfLevel } from './levels/text';
import { PHASE_SECONDS, phasesOf, showing } from './playing';
import type { Play } from './store';

const GIF = { width: 720, height: 450, perSecond: 20 };
/** It plays this much faster than the game, or faster still if that would run over. */
const PACE = { usual: 1.5, mostSeconds: 20 };

/** Each phase of each turn, with those that came before it in its turn. */
const beatsOfRun = () =>
  showing.turns.flatMap(({ before, events }) =>
    phasesOf(events).map((phase, index, phases) => ({
      before,
      events,
      begun: phases.slice(0, index + 1),
      seconds: PHASE_SECONDS[phase.name],
    })),
  );

export function exportGif(play: Play): void {
  const [{ level }, name, beats] = [play.entry, nameOfLevel(play.entry), beatsOfRun()];
  const runSeconds = sumOf(beats, ({ seconds }) => seconds);
  const frames = Math.ceil(Math.min(PACE.mostSeconds, runSeconds / PACE.usual) * GIF.perSecond);

  /** Sets the animation to a frame, and gives the run as it was then. */
  function playAt(frame: number): Play {
    let seconds = (runSeconds * frame) / frames;
    let beat = 0;
    while (seconds >= beats[beat].seconds) seconds -= beats[beat++].seconds;
    const { before, events, begun } = beats[beat];
    Object.assign(showing, { begun, share: seconds / beats[beat].seconds });
    return { ...play, view: before, coming: { view: before, events }, start: null, selected: null, speed: 2 };
  }

  startExport({
    ...GIF,
    type: 'gif',
    async make(shutter, goOn) {
      const [sheet, board] = [blankSheet(GIF.width, GIF.height), areaOfBoard(level)];
      view.reset(centreOf(board), 1.15 * metresToFit(board) + 3);
      let painted = 0;
      async function paint(frame: number): Promise<void> {
        await goOn(painted++ / (frames + 1));
        const then = playAt(frame);
        const picture = { scene: boardScene, framing: () => null, update: () => boardScene.update(level, then, null) };
        // No time passes for the wind, so that only the run differs from one frame to the next.
        sheet.drawImage(shutter(picture, shownNow(), 0), 0, 0);
        caption(
          sheet,
          t('supply.gif.caption', { level: name, turn: then.view.turn + 1, turns: play.view.turn }),
          t('share.credit'),
        );
      }
      return { title: name, bytes: await gifOf(sheet, frames, GIF.perSecond, paint) };
    },
  });
}
