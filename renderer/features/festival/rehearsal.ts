/** A rehearsal plays a copy of tonight ahead of time. This is the window's side of it. */

import { PEOPLE_PER_TILE } from '#shared/content/danger';
import type { Rehearsal } from '#shared/protocol/notices';
import type { NightReport } from '#shared/protocol/snapshot';
import { openMenu } from '../../link/actions';
import { ask } from '../../link/requests';
import { useHud } from '../../link/store';
import { forecastOverlay } from './overlays/forecast';
import { useFestival } from './store';

/** A tile this full is not yet dangerous, but is worth a warning. */
const TIGHT_PEOPLE = 26;

export function verdictOf({ deaths, day }: NightReport): 'deaths' | 'crush' | 'dangerous' | 'tight' | 'safe' {
  const fullest = Math.max(0, ...day.curves.fullestTile);
  if (deaths.length > 0) return 'deaths';
  if (fullest >= PEOPLE_PER_TILE.crush) return 'crush';
  if (fullest >= PEOPLE_PER_TILE.dangerous) return 'dangerous';
  return fullest >= TIGHT_PEOPLE ? 'tight' : 'safe';
}

export function rehearseOrRead(): void {
  const { state } = useFestival.getState().rehearsal;
  if (state === 'done') openMenu('forecast');
  else if (state !== 'running') void ask('rehearse');
}

export function followRehearsal(rehearsal: Rehearsal): void {
  useFestival.setState((before) => ({
    rehearsal,
    // A forecast on the grounds goes away with the rehearsal that it came from.
    overlayId: before.overlayId === forecastOverlay.id ? null : before.overlayId,
  }));
}

/** Whether the finished rehearsal was of another night than the one that is now to come. */
export function useIsRehearsalStale(): boolean {
  const nightPrint = useHud('nightPrint');
  return useFestival(({ rehearsal }) => rehearsal.state === 'done' && rehearsal.nightPrint !== nightPrint);
}
