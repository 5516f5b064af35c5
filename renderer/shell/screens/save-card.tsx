import { Tent } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useMemo, useState } from 'react';
import { dayAt, formatTime } from '#shared/clock';
import type { GameSummary, SaveEntry, SaveList } from '#shared/player/saves';
import { capitalised, formatCount } from '#shared/text/words';
import { request } from '../../link/requests';

export const describeGame = ({ mode, time, maxAttendeesEver }: GameSummary): string =>
  `${capitalised(mode)}, day ${dayAt(time)}, ${formatTime(time)}, peak ${formatCount(maxAttendeesEver)}`;

export const formatDate = (ms: number): string =>
  new Date(ms).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** The saves folder, read on mounting, on `refresh`, and whenever the player comes back from another window. */
export function useSaveList(): SaveList & { isRead: boolean; problem: string | null; refresh: () => void } {
  const [state, setState] = useState({ saves: [], damaged: [], isRead: false, problem: null } as SaveList & {
    isRead: boolean;
    problem: string | null;
  });
  const refresh = useCallback(() => {
    void request('listSaves').then((list) =>
      setState(
        list.ok
          ? { ...list.value, isRead: true, problem: null }
          : { saves: [], damaged: [], isRead: true, problem: list.problem },
      ),
    );
  }, []);
  useEffect(() => {
    refresh();
    window.addEventListener('focus', refresh);
    return () => window.removeEventListener('focus', refresh);
  }, [refresh]);
  return { ...state, refresh };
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
  return (
    <li className="save">
      <Thumbnail jpeg={save.thumbnail} />
      <div className="save-text">
        {heading ?? (
          <strong className={save.kind} title={save.title}>
            {save.title}
          </strong>
        )}
        <span>{describeGame(save.summary)}</span>
        <small>
          {formatDate(save.savedAtMs)}, festival {save.runId.slice(0, 4).toUpperCase()}
        </small>
      </div>
      {children}
    </li>
  );
}
