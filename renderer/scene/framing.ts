import { centreOf, type Point, STARTING_CORNER, TILE_METRES } from '#shared/grid';
import { valleyArea } from '#shared/grounds/valley';
import { useStore } from '../state/store';
import { levelOnShow, useSupply } from '../supply/store';
import { type Reach, view } from './camera';

/** The festival's view may stray far enough to reach a plot to annex. */
const FESTIVAL: Reach = { closest: 14, margin: 130, stray: 40 };
const BOARD: Reach = { closest: 8, margin: 30, stray: 2 };
/** The panels take about a third of the window's height from a board, and more on its left than its right. */
const BOARD_FIT = { factor: 1.35, metres: 2.5, aside: 0.06 };

const fromCorner = (x: number, z: number): Point => ({
  x: (STARTING_CORNER + x) * TILE_METRES,
  z: (STARTING_CORNER + z) * TILE_METRES,
});

let framed = '';
let before: { worldId: number; centre: Point; metres: number } | null = null;

function frame(): void {
  const { shown } = useStore.getState();
  const level = levelOnShow(useSupply.getState());
  if (!shown) return;
  const land = shown.campaign ? valleyArea(shown.campaign.size) : shown.grounds.bounds;
  const bounds = level ? { x: 0, z: 0, width: level.width, depth: level.height } : land;
  view.keepNear(bounds, level ? BOARD : FESTIVAL);

  const subject = level ? `${useSupply.getState().visit} ${level.width} ${level.height}` : String(shown.worldId);
  if (subject === framed) return;
  // Coming back from a settlement's board, the view is as it was left.
  const left = !level && before?.worldId === shown.worldId && shown.campaign ? before : null;
  before =
    level && framed === String(shown.worldId)
      ? { worldId: shown.worldId, centre: { ...view.centre }, metres: view.viewMetres }
      : null;
  framed = subject;
  const [{ x, z }, aside] = [centreOf(bounds), view.fittingMetres * BOARD_FIT.aside];
  if (level) view.reset({ x: x - aside, z: z - aside }, view.fittingMetres * BOARD_FIT.factor + BOARD_FIT.metres);
  else if (left) view.reset(left.centre, left.metres);
  else if (shown.isShowcase) view.reset(fromCorner(22.5, 22.5), 40);
  else if (shown.campaign) view.reset(fromCorner(22, 10), 92);
  else view.reset(fromCorner(20, 28.5), 58);
}

/** Keeps the view near the grounds or the board, and gives each its opening shot. */
export function frameEachScene(): void {
  useStore.subscribe(frame);
  useSupply.subscribe(frame);
}
