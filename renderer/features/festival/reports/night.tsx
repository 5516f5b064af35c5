/** Where and when pressure built on one night, real or rehearsed. */

import { formatTime } from '#shared/clock';
import { PEOPLE_PER_GATE } from '#shared/content/facilities';
import type { NightReport } from '#shared/protocol/snapshot';
import { t } from '#shared/text/translate';
import { useHud } from '../../../link/store';
import { placeHeading } from '../places/landmarks';
import { DayChart } from './day-chart';
import { diagnoseHotspot, type Hotspot, hotspotsOf, PLACES_DESCRIBED } from './hotspots';
import { PressureMap } from './pressure-map';

/** How the trouble grew, as in "Building at 21:10 · Dangerous at 21:30". */
const storyOf = ({ reached }: Hotspot): string =>
  [...reached]
    .toSorted((a, b) => a[1] - b[1])
    .map(([level, since]) => t('night.reached', { level, time: formatTime(since) }))
    .join(' · ');

function HotspotRow({ spot, report }: { spot: Hotspot; report: NightReport }) {
  const { place, remedy } = diagnoseHotspot(report, spot, useHud('maxAttendeesEver'));
  return (
    <li>
      <strong className={spot.deaths > 0 ? 'grave' : undefined}>
        {t('night.place', { place: placeHeading(place), deaths: spot.deaths })}
      </strong>
      <span>{t(`remedy.${remedy}.advice`, { perGate: PEOPLE_PER_GATE })}</span>
      <small>{storyOf(spot)}</small>
    </li>
  );
}

export function Night({ report }: { report: NightReport }) {
  const spots = hotspotsOf(report);
  return (
    <div className="columns night">
      <PressureMap report={report} />
      <div className="night-story">
        <ol className="hotspots">
          {spots.slice(0, PLACES_DESCRIBED).map((spot, index) => (
            <HotspotRow key={index} spot={spot} report={report} />
          ))}
        </ol>
        {spots.length > PLACES_DESCRIBED && (
          <small>{t('night.morePlaces', { count: spots.length - PLACES_DESCRIBED })}</small>
        )}
        <DayChart day={report.day} kind="pressure" />
      </div>
    </div>
  );
}
