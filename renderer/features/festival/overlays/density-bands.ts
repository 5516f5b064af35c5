import { PEOPLE_PER_TILE } from '#shared/content/danger';
import { t } from '#shared/text/translate';
import type { LegendEntry } from '../../../ui/legend';

/**
 * The colours of crowding on the overlay, the minimap and the reports, by people on a tile. Each band is darker than
 * the last, so that they can be told apart without seeing colour.
 */
export const DENSITY_BANDS = [
  { from: 0, id: 'safe', colour: '#eafcff' },
  { from: 10, id: 'busy', colour: '#ffe36e' },
  { from: PEOPLE_PER_TILE.warning, id: 'warning', colour: '#ff9433' },
  { from: PEOPLE_PER_TILE.dangerous, id: 'dangerous', colour: '#e0263c', hatch: 'single' },
  { from: PEOPLE_PER_TILE.crush, id: 'crush', colour: '#5c0a4a', hatch: 'crossed' },
] as const;

export const bandOf = (people: number): (typeof DENSITY_BANDS)[number] =>
  DENSITY_BANDS.findLast(({ from }) => people >= from) ?? DENSITY_BANDS[0];

export const densityLegend = (leastPeople = 0): LegendEntry[] =>
  DENSITY_BANDS.filter(({ from }) => from >= leastPeople).map((band) => ({
    ...band,
    name: t(`overlay.density.${band.id}`, { people: band.from }),
  }));
