/** Where and when pressure built on one night, real or rehearsed. */

import { formatTime } from '#shared/clock';
import type { AlertLevel } from '#shared/content/danger';
import type { NightReport } from '#shared/protocol/snapshot';
import { capitalised } from '#shared/text/words';
import { useShown } from '../../../link/store';
import { diagnose } from '../places/diagnosis';
import { DayChart } from './day-chart';
import { type Hotspot, hotspotsOf } from './hotspots';
import { PressureMap } from './pressure-map';

const LEVELS: Record<AlertLevel, string> = { building: 'building', dangerous: 'dangerous', crush: 'a crush' };

function HotspotRow({ spot: { tile, time, reached, deaths } }: { spot: Hotspot }) {
  const { place, advice } = diagnose(
    useShown((shown) => shown),
    tile,
    time,
  );
  const story = [...reached]
    .toSorted((a, b) => a[1] - b[1])
    .map(([level, since]) => `${LEVELS[level]} at ${formatTime(since)}`);
  return (
    <li>
      <strong>
        {capitalised(place)}
        {deaths > 0 && <span className="grave">: {deaths} dead</span>}
      </strong>
      <span>{capitalised(story.join(', '))}</span>
      <small>{advice}</small>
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
