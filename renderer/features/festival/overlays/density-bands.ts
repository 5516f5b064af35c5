import { PEOPLE_PER_TILE } from '#shared/content/danger';

/** The density ramp of the overlay, the minimap and the report. Each band is darker than the last, so it reads in grey. */
export const DENSITY_BANDS = [
  { from: 0, name: 'Safe', colour: '#eafcff' },
  { from: 10, name: 'Busy', colour: '#ffe36e' },
  { from: PEOPLE_PER_TILE.warning, name: 'Warning', colour: '#ff9433' },
  { from: PEOPLE_PER_TILE.dangerous, name: 'Dangerous', colour: '#e0263c' },
  { from: PEOPLE_PER_TILE.crush, name: 'Crush', colour: '#5c0a4a' },
] as const;

export const bandOf = (people: number): (typeof DENSITY_BANDS)[number] =>
  DENSITY_BANDS.findLast(({ from }) => people >= from) ?? DENSITY_BANDS[0];
