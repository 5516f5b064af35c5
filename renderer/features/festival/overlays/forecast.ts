import { PEOPLE_PER_TILE } from '#shared/content/danger';
import { TILE_COUNT } from '#shared/grid';
import type { NightReport } from '#shared/protocol/snapshot';
import { t } from '#shared/text/translate';
import { type Shown, shownNow } from '../../../link/store';
import type { Overlay } from '../../feature';
import { useFestival } from '../store';
import { densityLegend } from './density-bands';
import { densityMap } from './density-map';

function nightToShow({ report }: Shown): NightReport | null {
  const { rehearsal } = useFestival.getState();
  return report ?? (rehearsal.state === 'done' ? rehearsal.report : null);
}

/** The worst crowding on each tile during a rehearsal, or on the night that the festival was shut down. */
export const forecastOverlay: Overlay = {
  id: 'forecast',
  legend: () => densityLegend(PEOPLE_PER_TILE.warning),
  legendTitle: () => t(shownNow().report ? 'forecast.legendOfLoss' : 'forecast.legend'),
  layer: densityMap,
  inputs: (shown) => [nightToShow(shown), shown.grounds],
  draw(shown) {
    const peopleByTile = new Uint32Array(TILE_COUNT);
    for (const [tile, people] of nightToShow(shown)?.pressure ?? []) peopleByTile[tile] = people;
    densityMap.show(peopleByTile, shown.grounds);
  },
};
