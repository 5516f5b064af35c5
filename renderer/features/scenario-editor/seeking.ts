/** Taking the player to a form, or to the place or the field of a problem. */

import { PLAIN_GATE } from '#shared/content/facilities';
import { areaOfCell, centreOf } from '#shared/grid';
import type { PlanProblem } from '#shared/scenario/problems';
import { view } from '../../engine/camera';
import { chooseTool } from '../../input/workspace';
import { type Page, useDesk } from './store';

/** The view closes in to this height on a problem, if it was further out. */
const CLOSE_METRES = 70;

export const openPage = (page: Page | null): void => useDesk.setState({ page, unfolded: null });

export function goToProblem({ path, cell }: PlanProblem): void {
  const [part, first, list, second] = path;
  const [index, innerIndex] = [first, second].map((step) => (typeof step === 'number' ? step : null));
  if (part === 'days') {
    useDesk.setState({
      page: part,
      dayIndex: index ?? 0,
      unfolded: list === 'lineup' ? innerIndex : null,
      sought: path,
    });
  } else if (part === 'goals') {
    useDesk.setState({ page: part, unfolded: index, sought: path });
  } else if (part === 'cards') {
    useDesk.setState({ page: 'hand', sought: path });
  } else {
    // The keys go back to the map, where the tool that mends it is in hand.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    if (part === 'things') chooseTool(cell ? 'move' : PLAIN_GATE);
    else if (part === 'grounds' || part === 'parade') chooseTool(part);
    if (cell) view.lookAt(centreOf(areaOfCell(cell)), Math.min(view.viewMetres, CLOSE_METRES));
  }
}
