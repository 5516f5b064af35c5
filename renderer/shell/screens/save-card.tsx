import { Tent } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { dayAt, formatTime } from '#shared/clock';
import { type GameSummary, type SaveEntry, titleOfSave } from '#shared/player/saves';
import { nameOfScenario } from '#shared/scenario/wording';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { formatDate } from '../../ui/dates';

export function describeGame({ mode, time, maxAttendeesEver, scenario }: GameSummary): string {
  const name = scenario ? nameOfScenario(scenario.id, scenario.name) : message(`newGame.mode.${mode}.name`);
  if (scenario?.isFinished) return t('saves.finished', { name });
  return t('saves.summary', { mode: name, day: dayAt(time), time: formatTime(time), peak: maxAttendeesEver });
}

function Thumbnail({ jpeg }: { jpeg: Uint8Array }) {
  const source = useMemo(
    () => `data:image/jpeg;base64,${btoa(Array.from(jpeg, (byte) => String.fromCharCode(byte)).join(''))}`,
    [jpeg],
  );
  return (
    <div className="thumbnail">
      {jpeg.length > 0 ? <img src={source} alt="" loading="lazy" /> : <Tent aria-hidden />}
    </div>
  );
}

/** One row of a list of saves. `heading` stands in for the title while that is being edited. */
export function SaveCard({ save, heading, children }: { save: SaveEntry; heading?: ReactNode; children: ReactNode }) {
  const title = t(titleOfSave(save));
  return (
    <li className="save">
      <Thumbnail jpeg={save.thumbnail} />
      <div className="save-text">
        {heading ?? (
          <strong className={save.kind} title={title}>
            {title}
          </strong>
        )}
        <span>{describeGame(save.summary)}</span>
        <small>{formatDate(save.savedAtMs)}</small>
      </div>
      {children}
    </li>
  );
}
