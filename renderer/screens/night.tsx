/** Where and when pressure built on one night, real or rehearsed. */
import { useEffect, useRef } from 'react';
import { dayAt, formatTime } from '#shared/clock';
import type { AlertLevel } from '#shared/danger';
import { type Area, cellOf, centreOfTile, tilesApart } from '#shared/grid';
import { leastBy } from '#shared/maths';
import type { NightReport } from '#shared/snapshot';
import { capitalised } from '#shared/words';
import { Legend } from '../hud/legend';
import { isAtStage, placeName } from '../hud/look-at';
import { drawPlan, planContext, planImage, planTransform } from '../hud/site-plan';
import { view } from '../scene/camera';
import { useShown } from '../state/store';
import { DayChart } from './chart';

const SAME_PLACE_TILES = 10;
const MOST_PLACES = 3;
const MARGIN_TILES = 9;
const LEVELS: Record<AlertLevel, string> = { building: 'building', dangerous: 'dangerous', crush: 'a crush' };

interface Hotspot {
  tile: number;
  /** When each level was first reached. */
  reached: Map<AlertLevel, number>;
  deaths: number;
}

/** The night's trouble by place, worst first. */
function hotspotsOf({ incidents, deaths, day }: NightReport): Hotspot[] {
  const spots: Hotspot[] = [];
  function spotAt(tile: number): Hotspot {
    const near = leastBy(spots, (spot) => tilesApart(spot.tile, tile));
    const spot =
      near && tilesApart(near.tile, tile) <= SAME_PLACE_TILES ? near : { tile, reached: new Map(), deaths: 0 };
    if (spot !== near) spots.push(spot);
    return spot;
  }
  for (const { tile, level, time } of incidents) {
    const { reached } = spotAt(tile);
    // A lesser alert that ended earlier in the day is not how the worst of it began.
    if (!reached.has('crush') && (level === 'building' ? !reached.has('dangerous') : true)) reached.set(level, time);
  }
  for (const { tile, time } of deaths) if (dayAt(time) === day.day) spotAt(tile).deaths++;
  const gravity = (spot: Hotspot): number =>
    spot.deaths * 4 + Number(spot.reached.has('crush')) * 2 + Number(spot.reached.has('dangerous'));
  return spots.toSorted((a, b) => gravity(b) - gravity(a)).slice(0, MOST_PLACES);
}

function areaAround(spots: readonly Hotspot[]): Area {
  const cells = spots.map(({ tile }) => cellOf(tile));
  const [xs, zs] = [cells.map(({ x }) => x), cells.map(({ z }) => z)];
  const [x, z] = [Math.min(...xs) - MARGIN_TILES, Math.min(...zs) - MARGIN_TILES];
  return { x, z, width: Math.max(...xs) + MARGIN_TILES - x, depth: Math.max(...zs) + MARGIN_TILES - z };
}

function PressureMap({ report }: { report: NightReport }) {
  const grounds = useShown((shown) => shown.grounds);
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current && planContext(canvas.current);
    if (!context) return;
    const pressure = new Map(report.pressure);
    const spots = hotspotsOf(report);
    const transform = planTransform(spots.length > 0 ? areaAround(spots) : grounds.bounds, view.right, context.canvas);
    drawPlan(
      context,
      grounds,
      planImage(grounds, (tile) => pressure.get(tile) ?? 0),
      transform,
    );

    const pixelOf = (tile: number): DOMPoint =>
      transform.transformPoint({ x: centreOfTile(tile).x, y: centreOfTile(tile).z });
    function disc(x: number, y: number, radius: number): void {
      if (!context) return;
      Object.assign(context, { fillStyle: '#14162e', strokeStyle: '#ffffff', lineWidth: 2.5 });
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
      context.stroke();
    }
    // Spread in a spiral, since many die on one tile.
    report.deaths.slice(0, 60).forEach(({ tile }, index) => {
      const away = 5 * Math.sqrt(report.deaths.slice(0, index).filter((death) => death.tile === tile).length * 3);
      disc(pixelOf(tile).x + away * Math.cos(index * 2.4), pixelOf(tile).y + away * Math.sin(index * 2.4), 5);
    });
    spots.forEach(({ tile }, index) => {
      const { x, y } = pixelOf(tile);
      disc(x, y - 72, 22);
      Object.assign(context, { fillStyle: '#ffffff', font: '600 28px Fredoka', textAlign: 'center' });
      context.fillText(String(index + 1), x, y - 62);
    });
  }, [grounds, report]);
  return (
    <figure className="pressure-map">
      <canvas ref={canvas} width={860} height={540} />
      <figcaption className="row">
        <Legend overlay="forecast" />
        {report.deaths.length > 0 && <small>○ A death</small>}
      </figcaption>
    </figure>
  );
}

function HotspotRow({ spot: { tile, reached, deaths } }: { spot: Hotspot }) {
  const place = useShown((shown) => placeName(shown, tile));
  const story = [...reached]
    .toSorted((a, b) => a[1] - b[1])
    .map(([level, time]) => `${LEVELS[level]} at ${formatTime(time)}`);
  const advice = isAtStage(place)
    ? 'Lay barriers across the crowd, the first row two tiles from the stage. Another stage would split it.'
    : 'Add gates, and keep the way to them wide and paved.';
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
        <DayChart day={report.day} kind={spots.length > 0 ? 'pressure' : 'people'} />
        <ol className="hotspots">
          {spots.map((spot) => (
            <HotspotRow key={spot.tile} spot={spot} />
          ))}
        </ol>
      </div>
    </div>
  );
}
