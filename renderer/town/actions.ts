/** What the town's buttons and keys do. */
import type { GameEvent } from '#shared/events';
import { centreOf } from '#shared/grid';
import { TOWN_AREA } from '#shared/grounds/valley';
import { lotOf, type TownSite } from '#shared/town/buildings';
import { view } from '../scene/camera';
import { chooseTool, closeMenu, openMenu, setSpeed, wantsReports } from '../state/actions';
import { useStore } from '../state/store';
import { type Desk, DESKS, type HallTab, useTown } from './store';
import type { TownTool } from './tools';

const { getState, setState } = useTown;

/** The height of the view, in metres. */
const CLOSE_UP_METRES = 70;

/** Puts down what is in hand, and glides there. */
export function goToDesk(desk: Desk): void {
  const { shown } = useStore.getState();
  if (!shown?.campaign) return;
  chooseTool('inspect');
  setState({ desk, tool: 'inspect', ghost: null, buildingId: null });
  useStore.setState({ preview: null });
  view.lookAt(centreOf(desk === 'town' ? TOWN_AREA : shown.grounds.bounds), CLOSE_UP_METRES);
}

export const nextDesk = (): void => goToDesk(DESKS[(DESKS.indexOf(getState().desk) + 1) % DESKS.length]);

export const chooseTownTool = (tool: TownTool): void => setState({ tool, turns: 0, buildingId: null });

export function showBuilding(building: TownSite & { id: number }, glides = true): void {
  setState({ desk: 'town', tool: 'inspect', buildingId: building.id });
  if (glides) view.lookAt(centreOf(lotOf(building)), CLOSE_UP_METRES);
}

export function openTownHall(hallTab: HallTab = getState().hallTab): void {
  if (!useStore.getState().shown?.campaign) return;
  setState({ hallTab });
  openMenu('townHall');
}

export function openResident(residentId: number): void {
  setState({ residentId });
  openTownHall('residents');
}

/** Stays paused, so that the festival does not start while the player is busy in town. */
export function leaveHallForTown(): void {
  closeMenu();
  setSpeed(0);
  goToDesk('town');
}

export function reportYear(event: GameEvent): void {
  if (event.type === 'yearPassed' && wantsReports(useStore.getState())) openTownHall('report');
}
