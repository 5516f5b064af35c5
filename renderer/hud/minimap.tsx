import { Flame, RotateCcw, RotateCw, ZoomIn, ZoomOut } from 'lucide-react';
import { type PointerEvent, useEffect, useRef } from 'react';
import { clamp } from '#shared/maths';
import { DENSITY_BANDS } from '../density-bands';
import { view } from '../scene/camera';
import { toggleDensity } from '../state/actions';
import { occupancyNow } from '../state/feed';
import { useStore } from '../state/store';
import { Button, IconButton } from './controls';
import { drawPlan, planContext, planImage, planTransform } from './site-plan';

const REDRAW_MS = 120;
const ZOOM_STEP = 1.4;

function draw(canvas: HTMLCanvasElement): void {
  const grounds = useStore.getState().shown?.grounds;
  const context = planContext(canvas);
  if (!grounds || !context) return;
  const occupancy = occupancyNow();
  const transform = planTransform(grounds, view.right, canvas);
  drawPlan(
    context,
    grounds,
    planImage(grounds, (tile) => occupancy[tile]),
    transform,
  );

  const [from, to] = [view.groundAt({ x: 0, y: 0 }), view.groundAt({ x: view.width, y: view.height })].map(({ x, z }) =>
    transform.transformPoint({ x, y: z }),
  );
  context.strokeStyle = '#ffffff';
  context.lineWidth = 3;
  const [left, right] = [from.x, to.x].map((x) => clamp(x, 2, canvas.width - 2));
  const [top, bottom] = [from.y, to.y].map((y) => clamp(y, 2, canvas.height - 2));
  context.strokeRect(left, top, right - left, bottom - top);
}

function jump({ currentTarget: canvas, clientX, clientY, buttons }: PointerEvent<HTMLCanvasElement>): void {
  const grounds = useStore.getState().shown?.grounds;
  if (!grounds || buttons !== 1) return;
  const box = canvas.getBoundingClientRect();
  const pixel = {
    x: ((clientX - box.x) * canvas.width) / box.width,
    y: ((clientY - box.y) * canvas.height) / box.height,
  };
  const { x, y } = planTransform(grounds, view.right, canvas).inverse().transformPoint(pixel);
  view.jumpTo({ x, z: y });
}

export function DensityLegend({ from = 0 }: { from?: number }) {
  return (
    <ul className="legend" aria-label="People on a tile">
      {DENSITY_BANDS.filter((band) => band.from >= from).map((band) => (
        <li key={band.name}>
          <i className={band.name.toLowerCase()} style={{ backgroundColor: band.colour }} />
          {band.name} {band.from > 0 && `${band.from}+`}
        </li>
      ))}
    </ul>
  );
}

export function Minimap() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const showDensity = useStore((store) => store.showDensity);
  useEffect(() => {
    const timer = setInterval(() => canvas.current && draw(canvas.current), REDRAW_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <section className="panel minimap" aria-label="Map">
      {showDensity && <DensityLegend />}
      <canvas ref={canvas} width={464} height={220} onPointerDown={jump} onPointerMove={jump} />
      <div className="row">
        <Button
          look="quiet"
          icon={Flame}
          title="Density overlay (O)"
          aria-pressed={showDensity}
          onClick={toggleDensity}
        >
          Density
        </Button>
        <IconButton icon={RotateCcw} label="Turn left (Q)" onClick={() => view.rotate(1)} />
        <IconButton icon={RotateCw} label="Turn right (E)" onClick={() => view.rotate(-1)} />
        <IconButton icon={ZoomOut} label="Zoom out (−)" onClick={() => view.zoomBy(1 / ZOOM_STEP)} />
        <IconButton icon={ZoomIn} label="Zoom in (+)" onClick={() => view.zoomBy(ZOOM_STEP)} />
      </div>
    </section>
  );
}
