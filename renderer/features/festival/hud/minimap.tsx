import { Flame, Hourglass, Wind, RotateCcw, RotateCw, ZoomIn, ZoomOut } from 'lucide-react';
import { type PointerEvent, useEffect, useRef } from 'react';
import type { Grounds } from '#shared/grounds/grounds';
import { clamp } from '#shared/maths';
import { view } from '../../../engine/camera';
import { useKey } from '../../../input/prompts';
import { toggleOverlay } from '../../../link/actions';
import { occupancyNow } from '../../../link/feed';
import { useStore } from '../../../link/store';
import { Button, IconButton } from '../../../ui/controls';
import { Legend } from '../../../ui/legend';
import { drawPlan, planContext, planImage, planTransform } from '../places/site-plan';

const REDRAW_MS = 200;
const ZOOM_STEP = 1.4;

/** The view's outline keeps up with the hand; the crowd under it can wait, and the longer the more tiles there are. */
const CROWD_EVERY_MS = { least: 700, perTile: 0.03 };

let plan: { grounds: Grounds; image: OffscreenCanvas; atMs: number } | undefined;

function draw(canvas: HTMLCanvasElement): void {
  const grounds = useStore.getState().shown?.grounds;
  const context = planContext(canvas);
  if (!grounds || !context) return;
  const waitMs = Math.max(CROWD_EVERY_MS.least, CROWD_EVERY_MS.perTile * grounds.bounds.width * grounds.bounds.depth);
  if (plan?.grounds !== grounds || performance.now() - plan.atMs > waitMs) {
    const occupancy = occupancyNow();
    plan = { grounds, image: planImage(grounds, (tile) => occupancy[tile]), atMs: performance.now() };
  }
  const subject = [plan.atMs, view.centre.x, view.centre.z, view.yaw, view.viewMetres, view.width].join();
  if (canvas.dataset.drawn === subject) return;
  canvas.dataset.drawn = subject;
  const transform = planTransform(grounds.bounds, view.right, canvas);
  drawPlan(context, grounds, plan.image, transform);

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
  const { x, y } = planTransform(grounds.bounds, view.right, canvas).inverse().transformPoint(pixel);
  view.jumpTo({ x, z: y });
}

const OVERLAYS = [
  { overlay: 'density', name: 'Density', icon: Flame },
  { overlay: 'flow', name: 'Flow', icon: Wind },
  { overlay: 'queues', name: 'Queues', icon: Hourglass },
] as const;

export function Minimap() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const current = useStore((store) => store.overlay);
  const overlayKey = useKey('overlay');
  useEffect(() => {
    const timer = setInterval(() => canvas.current && draw(canvas.current), REDRAW_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <section className="panel minimap" aria-label="Map">
      {current && <Legend overlay={current} />}
      <canvas ref={canvas} width={464} height={220} onPointerDown={jump} onPointerMove={jump} />
      <div className="camera-buttons">
        <IconButton icon={RotateCcw} label={`Turn left (${useKey('turnLeft')})`} onClick={() => view.rotate(1)} />
        <IconButton icon={RotateCw} label={`Turn right (${useKey('turnRight')})`} onClick={() => view.rotate(-1)} />
        <IconButton
          icon={ZoomOut}
          label={`Zoom out (${useKey('zoomOut')})`}
          onClick={() => view.zoomBy(1 / ZOOM_STEP)}
        />
        <IconButton icon={ZoomIn} label={`Zoom in (${useKey('zoomIn')})`} onClick={() => view.zoomBy(ZOOM_STEP)} />
      </div>
      <div className="row">
        {OVERLAYS.map(({ overlay, name, icon }) => (
          <Button
            key={overlay}
            look="quiet"
            icon={icon}
            title={`Overlays (${overlayKey})`}
            data-control={overlay}
            aria-pressed={overlay === current}
            onClick={() => toggleOverlay(overlay)}
          >
            {name}
          </Button>
        ))}
      </div>
    </section>
  );
}
