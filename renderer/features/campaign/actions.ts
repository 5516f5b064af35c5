/** What the town's buttons and keys do. */

import { type Realm, settlementAt } from '#shared/campaign/realm';
import { lotOf, type TownSite } from '#shared/content/town-buildings';
import { areaOfPlots, centreOf, grown, PLOT_TILES } from '#shared/grid';
import { STARTING_GROUNDS } from '#shared/grounds/starting-layout';
import { TOWN_AREA, TOWN_PLOTS } from '#shared/grounds/valley';
import type { GameEvent } from '#shared/protocol/events';
import { metresToFit, view } from '../../engine/camera';
import { cellUnder } from '../../engine/picking';
import { chooseTool } from '../../input/workspace';
import { closeMenu, openMenu, setSpeed, wantsReports } from '../../link/actions';
import { useStore } from '../../link/store';
import { type Desk, DESKS, type HallTab, useTown } from './store';
import type { TownTool } from './tools/guide';

const { getState, setState } = useTown;

/** The height of the view. */
export const CLOSE_UP_METRES = 70;

/** All that has been claimed, and the plots around it. */
function lookAtRealm({ groundsClaims, coveredSettlements }: Realm): void {
  const settled = coveredSettlements.flatMap(({ claimedTerritories }) => claimedTerritories);
  const area = grown(areaOfPlots([...TOWN_PLOTS, ...STARTING_GROUNDS, ...groundsClaims, ...settled]), PLOT_TILES * 1.5);
  view.lookAt(centreOf(area), metresToFit(area));
}

/** Puts down what is in hand, and glides there; but the town's tools can be picked up where an outpost is in view. */
export function goToDesk(desk: Desk): void {
  const { shown } = useStore.getState();
  if (!shown?.campaign) return;
  const isAtOutpost =
    view.viewMetres < 2 * CLOSE_UP_METRES && settlementAt(shown.campaign.realm, cellUnder(view.centre));
  const stays = isAtOutpost && desk !== 'festival' && desk !== getState().desk;
  chooseTool('inspect');
  setState({ desk, tool: 'inspect', ghost: null, buildingId: null });
  useStore.setState({ preview: null });
  if (stays) return;
  if (desk === 'realm') lookAtRealm(shown.campaign.realm);
  else if (desk === 'town') view.lookAt(centreOf(TOWN_AREA), CLOSE_UP_METRES);
  else view.lookAt(centreOf(shown.grounds.bounds), metresToFit(shown.grounds.bounds));
}

export const nextDesk = (): void => goToDesk(DESKS[(DESKS.indexOf(getState().desk) + 1) % DESKS.length]);

export const chooseTownTool = (tool: TownTool): void => setState({ tool, turns: 0, buildingId: null });

export function showBuilding(building: TownSite & { id: number }, glides = true): void {
  const { desk } = getState();
  setState({ desk: desk === 'festival' ? 'town' : desk, tool: 'inspect', buildingId: building.id });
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
export function leaveMenusFor(desk: Desk): void {
  while (useStore.getState().menus.length > 0) closeMenu();
  setSpeed(0);
  goToDesk(desk);
}

export function reportYear(event: GameEvent): void {
  if (event.type === 'yearPassed' && wantsReports(useStore.getState())) openTownHall('report');
}
