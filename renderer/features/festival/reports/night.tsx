/** Where and when pressure built on one night, real or rehearsed. */

import { formatTime } from '#shared/clock';
import type { NightReport } from '#shared/protocol/snapshot';
import { t } from '#shared/text/translate';
import { useShown } from '../../../link/store';
import { diagnose } from '../places/diagnosis';
import { placeHeading } from '../places/landmarks';
import { DayChart } from './day-chart';
import { type Hotspot, hotspotsOf } from './hotspots';
import { PressureMap } from './pressure-map';

/** How the trouble grew, as in "Building at 21:10, dangerous at 21:30". */
const storyOf = ({ reached }: Hotspot): string =>
  [...reached]
    .toSorted((a, b) => a[1] - b[1])
    .map(([level, since], index) => t(index === 0 ? 'night.began' : 'night.grew', { level, time: formatTime(since) }))
    .reduce((start, next) => (start ? t('list.comma', { start, next }) : next), '');

function HotspotRow({ spot }: { spot: Hotspot }) {
  const shown = useShown((all) => all);
  const { place, remedy } = diagnose(shown, spot.tile, spot.time);
  return (
    <li>
      <strong>
        {t(placeHeading(place))}
        {spot.deaths > 0 && <span className="grave">{t('night.dead', { deaths: spot.deaths })}</span>}
      </strong>
      <span>{storyOf(spot)}</span>
      <small>{t(`remedy.${remedy}.advice`)}</small>
    </li>
  );
}

export function Night({ report }: { report: NightReport }) {
  const spots = hotspotsOf(report);
  return (
    <div className="columns night">
      <PressureMap report={report} />
      <div className="night-story">
        <DayChart day={report.day} kind="pressure" />
        <ol className="hotspots">
          {spots.map((spot) => (
            <HotspotRow key={spot.tile} spot={spot} />
          ))}
        </ol>
      </div>
    </div>
  );
}
