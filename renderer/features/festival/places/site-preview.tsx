import { useEffect, useMemo, useRef } from 'react';
import type { Location } from '#shared/content/locations';
import { type Area, cellsOf, tileAt } from '#shared/grid';
import { type Grounds, groundsFrom, type Layout, Tile } from '#shared/grounds/grounds';
import { startingLayout } from '#shared/grounds/starting-layout';
import { landOf } from '#shared/grounds/terrain';
import { TOWN_AREA, valleyArea, valleyTerrain, WORLD_SIZES, type WorldSize } from '#shared/grounds/valley';
import { drawPlan, planContext, planImage, planTransform } from './site-plan';

const FROM_THE_SOUTH_WEST = { x: Math.SQRT1_2, z: Math.SQRT1_2 };

function planOf(place: Location | WorldSize, seed: number): Grounds {
  const size = WORLD_SIZES.find((each) => each === place);
  if (!size) return groundsFrom({ ...startingLayout(), ...landOf(place as Location, seed) });
  const grounds = groundsFrom({ ...startingLayout(), terrain: valleyTerrain(size, seed) });
  const tiles = grounds.tiles.map((tile) => (tile === Tile.wild ? Tile.grass : tile));
  for (const { x, z } of cellsOf(TOWN_AREA)) tiles[tileAt(x, z)] = Tile.path;
  return { ...grounds, tiles, bounds: valleyArea(size) };
}

function Preview({ grounds, frame = grounds.bounds }: { grounds: Grounds; frame?: Area }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current && planContext(canvas.current);
    if (!context) return;
    const image = planImage(grounds, () => 0);
    drawPlan(context, grounds, image, planTransform(frame, FROM_THE_SOUTH_WEST, context.canvas));
  }, [grounds, frame]);
  return <canvas ref={canvas} width={560} height={316} aria-hidden />;
}

/** Valleys share one scale, so that a small one looks small. */
const VALLEY_FRAME = valleyArea('large');

/** The starting grounds, or a campaign's whole valley, as this seed will lay them out. */
export function SitePreview({ place, seed }: { place: Location | WorldSize; seed: number }) {
  const grounds = useMemo(() => planOf(place, seed), [place, seed]);
  return <Preview grounds={grounds} frame={WORLD_SIZES.some((size) => size === place) ? VALLEY_FRAME : undefined} />;
}

/** It must have some grounds. */
export function LayoutPreview({ layout }: { layout: Layout }) {
  return <Preview grounds={useMemo(() => groundsFrom(layout), [layout])} />;
}
