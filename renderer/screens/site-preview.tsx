import { useEffect, useRef } from 'react';
import { groundsFrom } from '#shared/grounds/grounds';
import { startingLayout } from '#shared/grounds/starting-layout';
import { terrainOf } from '#shared/grounds/terrain';
import type { Location } from '#shared/locations';
import { drawPlan, planContext, planImage, planTransform } from '../hud/site-plan';

const FROM_THE_SOUTH_WEST = { x: Math.SQRT1_2, z: Math.SQRT1_2 };

/** The starting grounds as this seed will lay them out. */
export function SitePreview({ location, seed }: { location: Location; seed: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current && planContext(canvas.current);
    if (!context) return;
    const grounds = groundsFrom({ ...startingLayout(), terrain: terrainOf(location, seed) });
    const transform = planTransform(grounds.bounds, FROM_THE_SOUTH_WEST, context.canvas);
    drawPlan(
      context,
      grounds,
      planImage(grounds, () => 0),
      transform,
    );
  }, [location, seed]);
  return <canvas ref={canvas} width={560} height={316} aria-hidden />;
}
