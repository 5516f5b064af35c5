/** A plan of the night's worst crowding, with its hotspots numbered and each death marked. */

import { useEffect, useRef } from 'react';
import { isBarrier, isStage } from '#shared/content/facilities';
import { type Area, cellOf, centreOf, centreOfTile, type Point, STEPS, TILE_METRES } from '#shared/grid';
import { footprintOf } from '#shared/grounds/buildings';
import { groundsFrom } from '#shared/grounds/grounds';
import { leastBy } from '#shared/maths';
import type { NightReport } from '#shared/protocol/snapshot';
import { message } from '#shared/text/message';
import { formatCount } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { type ScreenPoint, view } from '../../../engine/camera';
import { spreadOut } from '../../../ui/boxes';
import { Legend } from '../../../ui/legend';
import { fontOf } from '../../../ui/lettering';
import { forecastOverlay } from '../overlays/forecast';
import { drawPlan, planContext, planImage, planTransform } from '../places/site-plan';
import { type Hotspot, hotspotsOf, PLACES_DESCRIBED } from './hotspots';

const MARGIN_TILES = 9;
/** With smaller tiles or more buildings than this, only the stages are named, or the names would pile up. */
const ALL_NAMED_PIXELS = 12;
const ALL_NAMED_BUILDINGS = 12;
const MOST_DEATHS = 60;

function areaAround(spots: readonly Hotspot[]): Area {
  const cells = spots.map(({ tile }) => cellOf(tile));
  const [xs, zs] = [cells.map(({ x }) => x), cells.map(({ z }) => z)];
  const [x, z] = [Math.min(...xs) - MARGIN_TILES, Math.min(...zs) - MARGIN_TILES];
  return { x, z, width: Math.max(...xs) + MARGIN_TILES - x, depth: Math.max(...zs) + MARGIN_TILES - z };
}

const LETTERING = { font: fontOf(500, 25), height: 26 };
const INK = '#14162e';
/** A hotspot's number stands this far off, on the side away from the nearest name. */
const NUMBER_PIXELS = 90;

function write(context: CanvasRenderingContext2D, text: string, { x, y }: ScreenPoint): void {
  Object.assign(context, { fillStyle: '#ffffff', strokeStyle: INK, lineWidth: 6, lineJoin: 'round' });
  Object.assign(context, { font: LETTERING.font, textAlign: 'center', textBaseline: 'middle' });
  context.strokeText(text, x, y);
  context.fillText(text, x, y);
}

function disc(context: CanvasRenderingContext2D, { x, y }: ScreenPoint, radius: number): void {
  Object.assign(context, { fillStyle: INK, strokeStyle: '#ffffff', lineWidth: 2.5 });
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
  context.stroke();
}

function draw(context: CanvasRenderingContext2D, report: NightReport): void {
  const [grounds, { stages }] = [groundsFrom(report.layout), report];
  const pressure = new Map(report.pressure);
  const spots = hotspotsOf(report).slice(0, PLACES_DESCRIBED);
  const transform = planTransform(spots.length > 0 ? areaAround(spots) : grounds.bounds, view.right, context.canvas);
  const pixelOf = ({ x, z }: Point): ScreenPoint => transform.transformPoint({ x, y: z });
  drawPlan(
    context,
    grounds,
    planImage(grounds, (tile) => pressure.get(tile) ?? 0),
    transform,
  );

  const isClose = Math.hypot(transform.a, transform.b) * TILE_METRES > ALL_NAMED_PIXELS;
  const names = grounds.buildings.flatMap((building) => {
    const isNamed = isClose && !isBarrier(building.kind) && grounds.buildings.length < ALL_NAMED_BUILDINGS;
    const { x, z } = centreOf(footprintOf(building));
    // A stage is named at its back, clear of the trouble at its front.
    const [out, back] = [STEPS[building.facing], isStage(building.kind) ? 6 : 0];
    const name =
      stages.find(({ id }) => id === building.id)?.name ?? (isNamed && message(`facility.${building.kind}.title`));
    return name ? [{ name: t(name), at: pixelOf({ x: x - out.x * back, z: z - out.z * back }) }] : [];
  });
  context.font = LETTERING.font;
  const boxes = names.map(({ name, at }) => {
    const [{ width }, { height }] = [context.measureText(name), LETTERING];
    return { x: at.x - width / 2, y: at.y - height / 2, width, height };
  });
  spreadOut(boxes).forEach((box, index) => {
    if (box) write(context, names[index].name, { x: box.x + box.width / 2, y: box.y + box.height / 2 });
  });

  // Many may die on one tile, so their marks are spread in a spiral.
  report.deaths.slice(0, MOST_DEATHS).forEach(({ tile }, index) => {
    const away = 5 * Math.sqrt(report.deaths.slice(0, index).filter((death) => death.tile === tile).length * 3);
    const { x, y } = pixelOf(centreOfTile(tile));
    disc(context, { x: x + away * Math.cos(index * 2.4), y: y + away * Math.sin(index * 2.4) }, 5);
  });
  spots.forEach(({ tile }, index) => {
    const { x, y } = pixelOf(centreOfTile(tile));
    const near = leastBy(names, ({ at }) => Math.hypot(at.x - x, at.y - y))?.at ?? { x, y: y + 1 };
    const angle = Math.atan2(y - near.y, x - near.x);
    const at = { x: x + NUMBER_PIXELS * Math.cos(angle), y: y + NUMBER_PIXELS * Math.sin(angle) };
    disc(context, at, 22);
    write(context, formatCount(index + 1), at);
  });
}

export function PressureMap({ report }: { report: NightReport }) {
  const unmarked = Math.max(0, report.deaths.length - MOST_DEATHS);
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current && planContext(canvas.current);
    if (context) draw(context, report);
  }, [report]);
  return (
    <figure className="pressure-map">
      <canvas ref={canvas} width={860} height={540} />
      <figcaption className="row">
        <Legend entries={forecastOverlay.legend()} />
        {report.deaths.length > 0 && <small>{t('night.deathMark', { unmarked })}</small>}
      </figcaption>
    </figure>
  );
}
