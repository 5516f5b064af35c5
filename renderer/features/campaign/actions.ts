/** Moving about a campaign: between its desks, to a building, and into the town hall. */

import { festivalPlots, type Realm, settledPlots, settlementAt } from '#shared/campaign/realm';
import { lotOf, type TownKind } from '#shared/content/town-buildings';
import { areaOfPlots, centreOf, centreOfTile, grown, PLOT_TILES } from '#shared/grid';
import { TOWN_AREA } from '#shared/grounds/valley';
import type { GameEvent } from '#shared/protocol/events';
import type { TownBuilding } from '#shared/town/town';
import { metresToFit, view } from '../../engine/camera';
import { cellUnder } from '../../engine/picking';
import { chooseTool, enterWorkspace } from '../../input/workspace';
import { closeMenu, openMenu, setSpeed, wantsReports } from '../../link/actions';
import { dropToastOf } from '../../link/feed';
import { ask } from '../../link/requests';
import { useStore } from '../../link/store';
import { type Desk, DESKS, type HallTab, isAtDesk, useTown } from './store';
import type { TownTool } from './tools/table';

const { getState, setState } = useTown;

/** How much ground the view spans from top to bottom when it is on the town, or on one settlement. */
export const CLOSE_UP_METRES = 70;

/** Frames all the land that has been claimed, and the plots around it. */
function lookAtRealm(realm: Realm): void {
  const area = grown(areaOfPlots([...festivalPlots(realm), ...settledPlots(realm)]), PLOT_TILES * 1.5);
  view.lookAt(centreOf(area), metresToFit(area));
}

/** Puts down the tool in hand, and glides to what the desk is about. */
export function goToDesk(desk: Desk): void {
  const { shown } = useStore.getState();
  if (!shown?.campaign) return;
  // An outpost is built with the tools of both the town and the realm, so the view stays on one that it is close to.
  const isAtOutpost =
    view.viewMetres < 2 * CLOSE_UP_METRES && settlementAt(shown.campaign.realm, cellUnder(view.centre));
  const stays = isAtOutpost && desk !== 'festival' && !isAtDesk(desk);
  chooseTownTool('inspect');
  enterWorkspace(desk);
  if (stays) return;
  if (desk === 'realm') lookAtRealm(shown.campaign.realm);
  else if (desk === 'town') view.lookAt(centreOf(TOWN_AREA), CLOSE_UP_METRES);
  else view.lookAt(centreOf(shown.grounds.bounds), metresToFit(shown.grounds.bounds));
}

export const nextDesk = (): void => goToDesk(DESKS[(DESKS.findIndex(isAtDesk) + 1) % DESKS.length]);

export const chooseTownTool: (tool: TownTool) => void = chooseTool;

/** Opens a building's card. The festival's desk has no place for one, so from there the player goes to the town's. */
export function selectBuilding({ id }: TownBuilding): void {
  if (isAtDesk('festival')) enterWorkspace('town');
  setState({ buildingId: id });
}

/** From a menu to a building, with its card open. */
export function showBuilding(building: TownBuilding): void {
  leaveMenusFor('town');
  selectBuilding(building);
  view.lookAt(centreOf(lotOf(building)), CLOSE_UP_METRES);
}

export function openTownHall(hallTab: HallTab = getState().hallTab): void {
  if (!useStore.getState().shown?.campaign) return;
  setState({ hallTab, isReportBrief: false });
  openMenu('townHall');
}

export function openResident(residentId: number): void {
  setState({ residentId });
  openTownHall('residents');
}

/** Closes every menu but leaves the game paused, so that the festival does not start while the player is busy in town. */
export function leaveMenusFor(desk: Desk): void {
  while (useStore.getState().menus.length > 0) closeMenu();
  setSpeed(0);
  goToDesk(desk);
}

/** From a menu to the town, with a building in hand. */
export function buildInTown(kind: TownKind): void {
  leaveMenusFor('town');
  chooseTownTool(kind);
}

/** From a menu to the tile at which a way in is narrowest, with the road tool in hand. */
export function showNarrows(tile: number): void {
  leaveMenusFor('realm');
  chooseTownTool('road');
  view.lookAt(centreOfTile(tile), CLOSE_UP_METRES);
}

/** When a year has passed, opens the morning's report, and discards any rehearsal, which was of the year before. */
export function greetNewYear(event: GameEvent): void {
  // Both happen at dawn, and the report tells of them.
  const isReported = event.type === 'kitMade' || event.type === 'milestoneChanged';
  if (isReported && wantsReports(useStore.getState())) dropToastOf(event);
  if (event.type !== 'yearPassed') return;
  void ask('cancelRehearsal');
  if (!wantsReports(useStore.getState())) return;
  openTownHall('report');
  setState({ isReportBrief: true });
}
