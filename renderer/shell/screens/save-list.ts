import { useCallback, useEffect, useState } from 'react';
import type { SaveList } from '#shared/player/saves';
import type { Message } from '#shared/text/message';
import { request } from '../../link/requests';

interface Listing extends SaveList {
  isRead: boolean;
  /** Why the folder could not be read, if it could not. */
  problem: Message | null;
}

const UNREAD: Listing = { saves: [], damaged: [], isRead: false, problem: null };

/** The saves folder, read on mounting, on `refresh`, and whenever the player comes back from another window. */
export function useSaveList(): Listing & { refresh: () => void } {
  const [listing, setListing] = useState(UNREAD);
  const refresh = useCallback(() => {
    void request('listSaves').then((list) =>
      setListing({ ...UNREAD, isRead: true, ...(list.ok ? list.value : { problem: list.problem }) }),
    );
  }, []);
  useEffect(() => {
    refresh();
    window.addEventListener('focus', refresh);
    return () => window.removeEventListener('focus', refresh);
  }, [refresh]);
  return { ...listing, refresh };
}
