import { RotateCcw, RotateCw, ZoomIn, ZoomOut } from 'lucide-react';
import { type MouseEvent, useEffect, useRef } from 'react';
import type { Grounds } from '#shared/grounds/grounds';
import { clamp } from '#shared/maths';
import { t } from '#shared/text/translate';
import { view } from '../../../engine/camera';
import { useKeyNamer } from '../../../input/prompts';
import { occupancyNow } from '../../../link/feed';
import { useStore } from '../../../link/store';
import { Button, IconButton } from '../../../ui/controls';
import { Legend } from '../../../ui/legend';
import { useIsIntroduced } from '../introductions';
import { allOverlays, toggleOverlay, useOverlay } from '../overlays/choice';
import { densityOverlay } from '../overlays/density';
import { drawPlan, planContext, planImage, planTransform } from '../places/site-plan';

const REDRAW_MS = 200;
const ZOOM_STEP = 1.4;

/** The crowd is redrawn less often than the view's outline, and less often still on large grounds, where it costs more. */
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
  // Nothing is drawn while neither the plan nor the view has changed.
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

/** Clicking or dragging on the map moves the view there. */
function jump({ currentTarget: canvas, clientX, clientY, buttons }: MouseEvent<HTMLCanvasElement>): void {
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

export function Minimap() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [current, isAllIntroduced] = [useOverlay(), useIsIntroduced('overlays')];
  const overlays = allOverlays().filter((each) => isAllIntroduced || each === densityOverlay || each === current);
  const nameKey = useKeyNamer();
  const labelOf = (action: 'turnLeft' | 'turnRight' | 'zoomIn' | 'zoomOut' | 'overlay'): string =>
    t(`minimap.${action}`, { key: nameKey(action) });
  useEffect(() => {
    const timer = setInterval(() => canvas.current && draw(canvas.current), REDRAW_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <section className="panel minimap" aria-label={t('minimap.title')}>
      {current && <Legend title={current.legendTitle?.()} entries={current.legend()} />}
      <div className="plan">
        <canvas ref={canvas} width={464} height={220} onMouseDown={jump} onPointerMove={jump} />
        <div className="camera-buttons">
          <IconButton icon={RotateCcw} label={labelOf('turnLeft')} onClick={() => view.rotate(1)} />
          <IconButton icon={RotateCw} label={labelOf('turnRight')} onClick={() => view.rotate(-1)} />
          <IconButton icon={ZoomOut} label={labelOf('zoomOut')} onClick={() => view.zoomBy(1 / ZOOM_STEP)} />
          <IconButton icon={ZoomIn} label={labelOf('zoomIn')} onClick={() => view.zoomBy(ZOOM_STEP)} />
        </div>
      </div>
      <div className="row">
        {overlays.map(
          ({ id, button }) =>
            button && (
              <Button
                key={id}
                look="quiet"
                icon={button.icon}
                title={labelOf('overlay')}
                data-control={id}
                data-entry={`overlay.${id}`}
                aria-pressed={id === current?.id}
                onClick={() => toggleOverlay(id)}
              >
                <span>{button.name()}</span>
              </Button>
            ),
        )}
      </div>
    </section>
  );
}
